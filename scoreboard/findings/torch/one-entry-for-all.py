"""A list with one entry stands for every axis.

The documentation of `conv2d` gives the stride as one number or a pair. PyTorch takes a list of one as that
number. The spec asks for one entry per axis.
"""

import torch

print("PyTorch", torch.__version__)
print("wanted", "an error")
print("got   ", list(torch.conv2d(torch.ones(1, 1, 3, 3), torch.ones(1, 1, 1, 1), stride=[2]).shape))
