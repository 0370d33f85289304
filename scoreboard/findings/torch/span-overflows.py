"""A huge dilation overflows the check that the kernel fits.

By the formula in the documentation of `Conv1d`, the result's length is far below 0. The dilated extent wraps
around in 64 bits, so the call is accepted.
"""

import torch

print("PyTorch", torch.__version__)
print("wanted", "an error")
print("got   ", torch.conv1d(torch.ones(1, 1, 1), torch.ones(1, 1, 5), dilation=2**62).tolist())
