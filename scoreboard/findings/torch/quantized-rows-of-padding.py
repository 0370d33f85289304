"""A quantised convolution reads unwritten memory for rows whose windows lie on padding alone.

Its documentation says that the padding is zeros, so the first row is 0. It needs a zero point other than 0.
Fresh memory holds zeros and hides it, so the script has the C library fill what it allocates.

The script's result is right with the engines `fbgemm` and `qnnpack`.
"""

import ctypes

import torch
from torch.ao.nn.quantized.functional import conv2d

M_PERTURB = -6
ctypes.CDLL(None).mallopt(M_PERTURB, 165)
x = torch.quantize_per_tensor(torch.ones(1, 1, 1, 34), 1.0, 1, torch.quint8)
w = torch.quantize_per_tensor(torch.ones(4, 1, 2, 1), 1.0, 0, torch.qint8)
print("PyTorch", torch.__version__)
print("wanted", 0.0)
print("got   ", conv2d(x, w, None, padding=(2, 0), scale=1.0).dequantize()[0, 0, 0, 0].item())
