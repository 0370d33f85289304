"""A bfloat16 convolution takes subnormal numbers for 0.

The processor's bfloat16 dot product flushes its operands and its result, and oneDNN uses it. The
documentation of `conv1d` makes no promise about subnormals. The allowance `flush-to-zero` would clear these
checks, but it would loosen those of the other dtypes too.
"""

import torch

x, w = torch.full((1, 1, 1), 2.0**-127, dtype=torch.bfloat16), torch.ones(1, 1, 1, dtype=torch.bfloat16)
print("PyTorch", torch.__version__)
print("wanted", 2.0**-127)
print("got   ", torch.conv1d(x, w).item())
