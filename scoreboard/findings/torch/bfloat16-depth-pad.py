"""A channels-last bfloat16 conv3d is wrong when the depth is padded.

The documentation of `Conv3d` pads all sides with zeros, so this output is the sum of nine ones. It was seen
with one input channel and a depth of 1. The wrong values can differ from run to run.

The script's result is right with `torch.backends.mkldnn.enabled = False`.
"""

import torch

x, w = torch.ones(1, 1, 1, 3, 3, dtype=torch.bfloat16), torch.ones(1, 1, 3, 3, 3, dtype=torch.bfloat16)
print("PyTorch", torch.__version__)
print("wanted", 9.0)
print("got   ", torch.conv3d(x, w.to(memory_format=torch.channels_last_3d), padding=(1, 0, 0)).item())
