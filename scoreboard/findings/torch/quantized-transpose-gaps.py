"""A quantised transposed convolution is wrong in the rows that no tap reaches.

Its documentation refers to `ConvTranspose2d`, by which they are 0. It needs a stride over the kernel's
height, and an input whose zero point is not 0. The values depend on what the memory held, so the script has
the C library fill what it allocates.

The script's result is right with the engines `fbgemm` and `qnnpack`.
"""

import ctypes

import torch
from torch.ao.nn.quantized import ConvTranspose2d

M_PERTURB = -6
ctypes.CDLL(None).mallopt(M_PERTURB, 165)
layer = ConvTranspose2d(1, 1, 1, stride=3)
layer.set_weight_bias(torch.quantize_per_tensor(torch.ones(1, 1, 1, 1), 1.0, 0, torch.qint8), None)
layer.zero_point = 100
y = layer(torch.quantize_per_tensor(torch.ones(1, 1, 2, 2), 1.0, 1, torch.quint8))
print("PyTorch", torch.__version__)
print("wanted", [0.0])
print("got   ", y.dequantize()[0, 0, 1:3].unique().tolist())
