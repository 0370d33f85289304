"""A float16 gradient with a row that is always 0 does not compile.

The documentation of `conv_transpose2d` takes a pad for each side. Here the pads crop the first row, so its
gradient is 0. tinygrad writes those four zeros as a vector of float32, which clang cannot cast to a vector of
float16. With `NOOPT=1` it compiles.
"""

import subprocess
from importlib.metadata import version

from tinygrad import Tensor, dtypes

x, w = Tensor.empty(1, 1, 3, 4, dtype=dtypes.float16), Tensor([[[[1.0]]]], dtype=dtypes.float16).realize()
y = x.conv_transpose2d(w, padding=(1, 2, 1, 0))
(dx,) = y.gradient(x, gradient=Tensor([[[[1.0], [1.0]]]], dtype=dtypes.float16).realize())
print("tinygrad", version("tinygrad"))
print("wanted", [0.0, 1.0, 1.0])
try:
    print("got   ", dx.numpy()[0, 0, :, 1].tolist())
except subprocess.CalledProcessError:
    print("got    an error from clang")
