"""Without VNNI, the sum of two neighbouring 8-bit products saturates at 16 bits.

The documentation of `linear` and `conv2d` says nothing of the width of a sum. The observers' option
`reduce_range` avoids it, by narrowing the activations by one bit.
"""

import torch
from torch.ao.nn.quantized import ConvTranspose2d
from torch.ao.nn.quantized.functional import conv2d, linear

x = torch.quantize_per_tensor(torch.full((1, 2), 255.0), 1.0, 0, torch.quint8)
w = torch.quantize_per_tensor(torch.full((1, 2), 127.0), 1.0, 0, torch.qint8)
print("PyTorch", torch.__version__)
print("wanted", 254)
print("got   ", linear(x, w, None, 255.0, 0).int_repr().item(), "from linear")
x, w = x.reshape(1, 2, 1, 1), w.reshape(1, 2, 1, 1)
print("got   ", conv2d(x, w, None, scale=255.0).int_repr().item(), "from conv2d")
layer = ConvTranspose2d(2, 1, 1)
layer.set_weight_bias(w.reshape(2, 1, 1, 1), None)
layer.scale = 255.0
print("got   ", layer(x).int_repr().item(), "from ConvTranspose2d")
