"""The weight gradient of a strided 1x1 convolution of few channels, in channels-last, corrupts the heap.

The documentation of `Conv2d` takes any stride, and `torch.channels_last` is only a memory format. oneDNN's
routine writes past its scratch memory, in float32 and in bfloat16. A smaller call may return the right
result, and a later call may then crash or hang. That is the likely cause of a crash here whose check passes
alone.

The script's result is right with `torch.backends.mkldnn.enabled = False`.
"""

import torch
from torch.nn.grad import conv2d_weight

torch.set_num_threads(2)  # The size of the scratch memory depends on the threads.

x = torch.ones(1, 2, 128, 128).to(memory_format=torch.channels_last)
dy = torch.ones(1, 2, 64, 64).to(memory_format=torch.channels_last)
print("PyTorch", torch.__version__)
print("wanted", [4096.0] * 4)
print("got   ", conv2d_weight(x, (2, 2, 1, 1), dy, stride=2).flatten().tolist())
