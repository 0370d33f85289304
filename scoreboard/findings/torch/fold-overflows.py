"""A huge dilation or pad overflows the count of positions in fold.

By the formula in the documentation of `Fold`, this kernel has no position. The count wraps around to 1, so
the call is accepted. `unfold` does the same.
"""

import torch
from torch.nn.functional import fold, unfold

print("PyTorch", torch.__version__)
print("wanted", "an error")
print("got   ", fold(torch.ones(1, 2, 1), (1, 2), (1, 2), (1, 2**32 + 1)).tolist(), "from fold")
print("got   ", list(unfold(torch.ones(1, 1, 1, 1), (1, 5), (1, 2**62)).shape), "from unfold")
