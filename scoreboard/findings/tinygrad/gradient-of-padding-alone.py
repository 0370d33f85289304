"""An input gradient that no window reaches is read from uninitialised memory.

`Tensor.gradient` is documented to compute the gradient. With a pad of 8, the one window lies in the padding,
so the gradient is 0. With `DEBUG=4`, tinygrad prints a kernel that copies out an array which it never wrote.
Here that array still holds the result of the call before. With `NOOPT=1` the gradient is right.
"""

from importlib.metadata import version

from tinygrad import Tensor


def input_gradient(pad):
    x, w = Tensor([[[[1.0], [1.0]]]]), Tensor([[[[1.0] * 3] * 2]])
    y = x.conv2d(w, stride=(1, 7), dilation=(1, 2), padding=(pad, 0, 0, 0))
    (dx,) = y.gradient(x, gradient=Tensor([[[[7.0]]]]))
    return dx.flatten().tolist()


print("tinygrad", version("tinygrad"))
print("wanted", [7.0, 7.0], "then", [0.0, 0.0])
print("got   ", input_gradient(4), "then", input_gradient(8))
