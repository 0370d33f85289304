"""A huge dilation overflows the check that the kernel fits.

The dilated extent wraps around in 64 bits, so a kernel far larger than the image is accepted.
"""

import torch

print("wanted", "an error")
print("got   ", torch.conv1d(torch.ones(1, 1, 3), torch.ones(1, 1, 5), dilation=2**62).tolist())
