"""A quantised transposed convolution mixes up its weights when its channel counts differ and both exceed 1.

Its documentation refers to `ConvTranspose2d`, whose float result is the wanted one. It shows on the calls
that the default engine hands to oneDNN.

The script's result is right with the engines `fbgemm` and `qnnpack`.
"""

import torch
from torch.ao.nn.quantized import ConvTranspose2d

x, w = torch.tensor([0.0, 1.0]).reshape(1, 2, 1, 1), torch.arange(6.0).reshape(2, 3, 1, 1)
layer = ConvTranspose2d(2, 3, 1)
layer.set_weight_bias(torch.quantize_per_tensor(w, 1.0, 0, torch.qint8), None)
print("PyTorch", torch.__version__)
print("wanted", torch.conv_transpose2d(x, w).flatten().tolist())
print("got   ", layer(torch.quantize_per_tensor(x, 1.0, 0, torch.quint8)).dequantize().flatten().tolist())
