"""A transposed convolution is refused when its begin pad crops all that the taps reach.

The documentation of `conv_transpose2d` takes a pad for each side, and refers to PyTorch's, by which this
result has one cell. It is `output_padding` alone, so it holds 0 plus the bias. Both gradients are refused
too.
"""

from importlib.metadata import version

from tinygrad import Tensor

x, w = Tensor([[[1.0]]]), Tensor([[[1.0]]])
print("tinygrad", version("tinygrad"))
print("wanted", [[[0.0]]])
print("got   ", x.conv_transpose2d(w, stride=3, padding=(2, 0), output_padding=2).tolist())
