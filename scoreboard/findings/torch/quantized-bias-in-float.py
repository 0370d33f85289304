"""The bias of a quantised product is a float32.

So the documentation of the quantised `conv2d` and `linear` has it. An int32 bias of more than 24 bits is
rounded, which shows when the sum cancels it.
"""

import torch
from torch.ao.nn.quantized.functional import linear

x = torch.quantize_per_tensor(torch.full((1, 1024), 128.0), 1.0, 0, torch.quint8)
w = torch.quantize_per_tensor(torch.full((1, 1024), -128.0), 1.0, 0, torch.qint8)
print("PyTorch", torch.__version__)
print("wanted", 1)
print("got   ", linear(x, w, torch.tensor([2.0**24 + 1]), 1.0, 0).int_repr().item())
