"""A bias or a residual is broadcast and promoted.

The documentation of `add` says so, and `linear` broadcasts its bias too. The spec asks for the exact shape
and dtype.
"""

import torch
from torch.nn.functional import linear

print("PyTorch", torch.__version__)
print("wanted", "an error")
print("got   ", torch.add(torch.ones(2), torch.ones(1, dtype=torch.float16)).tolist(), "from add")
print("got   ", linear(torch.ones(1, 1), torch.ones(2, 1), torch.ones(1)).tolist(), "from linear")
