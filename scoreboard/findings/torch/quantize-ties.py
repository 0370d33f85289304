"""quantize_per_tensor adds the zero point before it rounds.

Its documentation gives no formula. That of `fake_quantize_per_tensor_affine` rounds the quotient first, as
ONNX and the spec do. With an odd zero point, every tie goes the other way. The sum is rounded to float32, so
a quotient just beside a tie can become one.
"""

import torch

print("PyTorch", torch.__version__)
print("wanted", [1])
print("got   ", torch.quantize_per_tensor(torch.tensor([0.5]), 1.0, 1, torch.quint8).int_repr().tolist())
