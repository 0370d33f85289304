"""A bias or a residual is broadcast and promoted.

The documentation of `add` says so, and `linear` does the same with its bias. The spec asks for the exact
shape and dtype.
"""

import torch

print("PyTorch", torch.__version__)
print("wanted", "an error")
print("got   ", torch.nn.functional.linear(torch.ones(1, 1), torch.ones(2, 1), torch.ones(1)).tolist())
