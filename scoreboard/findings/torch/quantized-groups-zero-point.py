"""A grouped, quantised convolution is wrong after its first group when the input's zero point is not 0.

Its documentation refers to `Conv2d`, so each output is 1 * 1 + 1 * 1. It was seen with one input channel and
more than 32 output channels in each group.

The script's result is right with the engines `fbgemm` and `qnnpack`.
"""

import torch
from torch.ao.nn.quantized.functional import conv2d

torch.set_num_threads(1)  # The shapes that show it depend on how the work is split.

x = torch.quantize_per_tensor(torch.ones(1, 2, 1, 2), 1.0, 1, torch.quint8)
w = torch.quantize_per_tensor(torch.ones(66, 1, 1, 2), 1.0, 0, torch.qint8)
print("PyTorch", torch.__version__)
print("wanted", [2.0])
print("got   ", conv2d(x, w, None, groups=2, scale=1.0).dequantize().unique().tolist())
