"""The weight gradient of a channels-last bfloat16 conv3d is wrong when the depth is padded.

By the formula in the documentation of `Conv3d`, the middle tap meets both cells and each outer tap one. It
was seen with one input channel.

The script's result is right with `torch.backends.mkldnn.enabled = False`.
"""

import torch
from torch.nn.grad import conv3d_weight

torch.set_num_threads(1)  # The shapes that show it depend on how the work is split.

ones = torch.ones(1, 1, 2, 1, 1).to(torch.bfloat16, memory_format=torch.channels_last_3d)
print("PyTorch", torch.__version__)
print("wanted", [1.0, 2.0, 1.0])
print("got   ", conv3d_weight(ones, (1, 1, 3, 1, 1), ones, padding=(1, 0, 0)).flatten().tolist())
