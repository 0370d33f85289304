"""A quantised conv3d loses products when the depth is padded.

Its documentation refers to `Conv3d`, whose float result is the wanted one. It was seen with one input channel
in each group and a depth of 1.

The script's result is right with the engines `fbgemm` and `qnnpack`.
"""

import torch
from torch.ao.nn.quantized.functional import conv3d

x, w = torch.ones(1, 1, 1, 1, 8), torch.ones(8, 1, 2, 1, 2)
qx, qw = torch.quantize_per_tensor(x, 1.0, 0, torch.quint8), torch.quantize_per_tensor(w, 1.0, 0, torch.qint8)
print("PyTorch", torch.__version__)
print("wanted", torch.conv3d(x, w, padding=1)[0, 0, :, 1, 1].tolist())
print("got   ", conv3d(qx, qw, None, padding=1, scale=1.0).dequantize()[0, 0, :, 1, 1].tolist())
