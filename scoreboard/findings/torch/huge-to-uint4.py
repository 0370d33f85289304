"""Quantising to 4 bits turns infinity and values from 2^63 into 0, not 15.

The quotient is converted to a 64-bit integer before it is clamped. The documentation of `quantize_per_tensor`
does not list `quint4x2`.
"""

import torch

y = torch.quantize_per_tensor(torch.tensor([1e19]), 1.0, 0, torch.quint4x2)
print("PyTorch", torch.__version__)
print("wanted", 15.0)
print("got   ", y.dequantize().item())
