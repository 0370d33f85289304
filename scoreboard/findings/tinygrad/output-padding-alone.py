"""A transposed convolution is refused when its begin pad crops all that the taps reach.

What is left is `output_padding` alone, so the result is zeros plus the bias. Both gradients are refused too.
"""

from tinygrad import Tensor

x, w = Tensor([[[1.0]]]), Tensor([[[1.0]]])
print("wanted", [[[0.0]]])
print("got   ", x.conv_transpose2d(w, stride=5, padding=(2, 0), output_padding=2).tolist())
