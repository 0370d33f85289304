"""A bfloat16 gradient with cells that are always 0 does not compile when it is read as bits.

`Tensor.bitcast` is documented for any dtype, and is the way to hand bfloat16 to NumPy unchanged. tinygrad
fuses it into the gradient's kernel. There it writes the constant 0 as a 4-byte float, which clang cannot
bitcast to two bytes. The gradient alone compiles, and with `NOOPT=1` so do both.
"""

import subprocess
from importlib.metadata import version

from tinygrad import Tensor, dtypes

x, w = Tensor.empty(1, 1, 3, 3, dtype=dtypes.bfloat16), Tensor([[[[1.0]]]], dtype=dtypes.bfloat16).realize()
y = x.conv_transpose2d(w, padding=(1, 1, 0, 1))
(dx,) = y.gradient(x, gradient=Tensor([[[[1.0], [1.0]]]], dtype=dtypes.bfloat16).realize())
print("tinygrad", version("tinygrad"))
print("wanted", [0, 0x3F80, 0, 0, 0x3F80, 0, 0, 0, 0])
try:
    print("got   ", dx.bitcast(dtypes.uint16).flatten().tolist())
except subprocess.CalledProcessError:
    print("got    an error from clang")
