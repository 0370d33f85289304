"""A bitcast from float8 changes subnormals and infinities.

`Tensor.bitcast` is documented as a bitcast, which keeps every bit. With four elements, the values pass
through a wider type and back. That flushes subnormals and saturates infinities. With three elements, the bits
are kept.
"""

from importlib.metadata import version

from tinygrad import Tensor, dtypes

x = Tensor(bytes([0x02, 0xFC, 0x3C, 0x3C]), dtype=dtypes.fp8e5m2)
print("tinygrad", version("tinygrad"))
print("wanted", [0x02, 0xFC, 0x3C, 0x3C])
print("got   ", x.bitcast(dtypes.uint8).tolist())
