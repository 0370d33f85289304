"""A list with one entry stands for every axis.

That is PyTorch's shorthand. The spec asks for one entry per axis.
"""

import torch

print("wanted", "an error")
print("got   ", list(torch.conv2d(torch.ones(1, 1, 4, 4), torch.ones(1, 1, 1, 1), stride=[2]).shape))
