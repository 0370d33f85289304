"""A huge dilation or pad overflows the count of positions in fold.

By the formula in the documentation of `Fold`, this kernel has no position. The count wraps around to 1, so
the call is accepted. `unfold` does the same.
"""

import torch

print("PyTorch", torch.__version__)
print("wanted", "an error")
print("got   ", torch.nn.functional.fold(torch.ones(1, 2, 1), (1, 2), (1, 2), (1, 2**32 + 1)).tolist())
