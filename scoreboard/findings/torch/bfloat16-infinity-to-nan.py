"""A bfloat16 convolution turns an infinity into NaN.

By the formula in the documentation of `Conv1d`, this output is 1 * 1 + inf * 1. It was seen with an odd
number of input channels. There a NaN can also reach an output whose window holds no infinity.

The script's result is right with `torch.backends.mkldnn.enabled = False`.
"""

import torch

x, w = torch.tensor([[[1, torch.inf]]], dtype=torch.bfloat16), torch.ones(1, 1, 2, dtype=torch.bfloat16)
print("PyTorch", torch.__version__)
print("wanted", torch.inf)
print("got   ", torch.conv1d(x, w).item())
