"""The weight gradient of a grouped, channels-last bfloat16 convolution is wrong with a dilation of the rows.

The documentation of `Conv2d` gives `dilation` as the spacing between taps, so it cannot matter to this 1x1
kernel. It was seen from 29 columns. Larger calls read outside the operands, and can crash.

The script's result is right with `torch.backends.mkldnn.enabled = False`.
"""

import torch
from torch.nn.grad import conv2d_weight

torch.set_num_threads(1)  # The shapes that show it depend on how the work is split.

ones = torch.ones(1, 2, 2, 29).to(torch.bfloat16, memory_format=torch.channels_last)
print("PyTorch", torch.__version__)
print("wanted", [58.0, 58.0])
print("got   ", conv2d_weight(ones, (2, 1, 1, 1), ones, dilation=(2, 1), groups=2).flatten().tolist())
