"""quantize_per_tensor adds the zero point before it rounds.

ONNX, which the spec follows here, rounds the quotient first. With an odd zero point, every tie goes the
other way.
"""

import torch

print("wanted", [1, 3])
print("got   ", torch.quantize_per_tensor(torch.tensor([0.5, 1.5]), 1.0, 1, torch.quint8).int_repr().tolist())
