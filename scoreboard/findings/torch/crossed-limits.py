"""clamp takes a minimum above its maximum.

Its documentation says that every element then becomes the maximum. The spec refuses such limits.
"""

import torch

print("PyTorch", torch.__version__)
print("wanted", "an error")
print("got   ", torch.clamp(torch.zeros(1), 2, 1).tolist())
