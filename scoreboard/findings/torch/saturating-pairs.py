"""Without VNNI, the sum of two neighbouring 8-bit products saturates at 16 bits.

The documentation of the observers offers `reduce_range` for this, which narrows the activations by one bit.
"""

import torch
from torch.ao.nn.quantized.functional import linear

x = torch.quantize_per_tensor(torch.full((1, 2), 255.0), 1.0, 0, torch.quint8)
w = torch.quantize_per_tensor(torch.full((1, 2), 127.0), 1.0, 0, torch.qint8)
print("PyTorch", torch.__version__)
print("wanted", 254)
print("got   ", linear(x, w, None, 255.0, 0).int_repr().item())
