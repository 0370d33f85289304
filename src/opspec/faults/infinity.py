"""Faults of is_inf."""

import numpy as np

from opspec.catalogue.tensors import bits_of
from opspec.faults.call import Array, Call
from opspec.faults.declaration import fault

IS_INF, BITS = ["is_inf"], "half bit patterns and NaN"


def _signs_of(c: Call, infinite: Array) -> Array:
    return c.run(x=np.where(infinite, np.where(np.signbit(c["x"]), -np.inf, np.inf), 0))


@fault("NaN counted as infinite", BITS, IS_INF)
def _(c: Call) -> Array:
    return _signs_of(c, ~np.isfinite(c["x"]))


@fault(
    "only the high half of the bits tested", BITS, IS_INF, when=lambda p: p.dtype in ("float32", "float64")
)
def _(c: Call) -> Array:
    half = 4 * c["x"].itemsize
    return c.run(x=np.asarray(bits_of(c["x"]) >> half << half, bits_of(c["x"]).dtype).view(c.dtype))


@fault("narrowed to float32 before the test", "hidden precision change", IS_INF)
def _(c: Call) -> Array:
    return c.run(x=c["x"].astype(np.float32))


@fault("bfloat16 tested with float16's pattern", BITS, IS_INF, when=lambda p: p.dtype == "bfloat16")
def _(c: Call) -> Array:
    return c.run(x=c["x"].view(np.float16))


@fault("the two switches swapped", BITS, IS_INF)
def _(c: Call) -> Array:
    return c.run(detect_negative=c["detect_positive"], detect_positive=c["detect_negative"])


@fault("both switches off taken as both on", BITS, IS_INF)
def _(c: Call) -> Array | None:
    return None if any(c.attrs.values()) else c.run(detect_negative=1, detect_positive=1)
