"""A bfloat16 weight gradient reads past the image when the kernel is taller than the image and one pad.

The documentation of `Conv3d` pads with zeros, so a tap that meets only padding has the gradient 0. It gets
the next rows in memory instead. In 2-D it was seen from 113 input channels, with a 5x5 kernel on one row.

The script's result is right with `torch.backends.mkldnn.enabled = False`.
"""

import torch
from torch.nn.grad import conv3d_weight

torch.set_num_threads(1)  # The shapes that show it depend on how the work is split.

layout = {"dtype": torch.bfloat16, "memory_format": torch.channels_last_3d}
x, dy = torch.ones(1, 2, 1, 3, 1).to(**layout), torch.ones(1, 2, 1, 1, 1).to(**layout)
dw = conv3d_weight(x, (2, 1, 1, 7, 1), dy, padding=(0, 2, 0), groups=2)
print("PyTorch", torch.__version__)
print("wanted", [0.0, 0.0, 1.0, 1.0, 1.0, 0.0, 0.0])
print("got   ", dw[0].flatten().tolist())
