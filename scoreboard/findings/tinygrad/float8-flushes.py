"""Casts from and to float8 flush its subnormals to zero.

The CPU has no float8, so tinygrad emulates it. A comment in its source says that the emulation takes
subnormals as zero. The documentation of `Tensor.cast` does not speak of them.
"""

from importlib.metadata import version

from tinygrad import Tensor, dtypes

widened = Tensor(bytes([1]), dtype=dtypes.fp8e4m3).cast(dtypes.float32)
narrowed = Tensor([2.0**-9]).cast(dtypes.fp8e4m3).bitcast(dtypes.uint8)
print("tinygrad", version("tinygrad"))
print("wanted", 2.0**-9, "and the bits", 1)
print("got   ", widened.item(), "and the bits", narrowed.item())
