"""A NaN with a small payload becomes an infinity in `fp8e5m2`.

The cast keeps the top two bits of float16's fraction, and both may be 0 in a NaN. The documentation of
`Tensor.cast` does not speak of NaN.
"""

from importlib.metadata import version

from tinygrad import Tensor, dtypes

nan = Tensor([0x7C01], dtype=dtypes.uint16).bitcast(dtypes.float16).realize()
print("tinygrad", version("tinygrad"))
print("wanted", nan.item())
print("got   ", nan.cast(dtypes.fp8e5m2).realize().float().item())
