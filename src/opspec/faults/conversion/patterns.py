"""Faults with NaN in a cast, and with bit patterns that should be kept."""

from collections.abc import Callable

import numpy as np

from opspec.catalogue.schema import HALVES
from opspec.catalogue.tensors import bits_of, quiet_bit
from opspec.faults.call import Array, Call, put
from opspec.faults.conversion.rounding import always, cast_fault, fraction_bits, signed_where, subnormal
from opspec.faults.declaration import fault

NAN = "half bit patterns and NaN"


@cast_fault("NaN becomes infinity", NAN, always)
def _(c: Call) -> Array:
    return signed_where(c, np.isnan(c["x"]), np.inf)


def _fraction(c: Call) -> tuple[Array, int]:
    """The source's fraction field, and how many of its bits the target lacks."""
    bits = fraction_bits(c.dtype)
    return bits_of(c["x"]).astype(np.uint64) % np.uint64(1 << bits), bits - fraction_bits(c["to"])


@cast_fault("a NaN with only low payload bits becomes infinity", NAN)
def _(c: Call) -> Array:
    fraction, dropped = _fraction(c)
    return signed_where(c, np.isnan(c["x"]) & (fraction < 1 << dropped), np.inf)


@cast_fault("a NaN with all bits set is rounded up to zero", NAN)
def _(c: Call) -> Array:
    fraction, dropped = _fraction(c)
    carries = fraction >= (1 << fraction_bits(c.dtype)) - (1 << dropped - 1)
    return signed_where(c, np.isnan(c["x"]) & carries, 0)


@cast_fault("a negative NaN becomes infinity", NAN, always)
def _(c: Call) -> Array:
    return put(c.right, np.isnan(c["x"]) & np.signbit(c["x"]), -np.inf)


@cast_fault("infinity becomes NaN", NAN, always)
def _(c: Call) -> Array:
    return put(c.right, np.isinf(c["x"]), np.nan)


@cast_fault("16-bit patterns read as integers", NAN, lambda p: p.dtype in HALVES)
def _(c: Call) -> Array:
    return c.rounded(bits_of(c["x"]))


@cast_fault(
    "one 16-bit type reinterpreted as the other", NAN, lambda p: {p.dtype, p.attrs["to"]} == {*HALVES}
)
def _(c: Call) -> Array:
    return c["x"].copy().view(c["to"])


@fault("the value converted, not the bits", NAN, ["bitcast"])
def _(c: Call) -> Array:
    return c["x"].astype(np.float64).astype(c["to"])


@fault("bytes swapped", NAN, ["bitcast"])
def _(c: Call) -> Array:
    return bits_of(c.right).byteswap().view(c["to"])


def _on_floats(c: Call, change: Callable[[Array], Array]) -> Array:
    """Change the result as a float, which it is or which it came from."""
    floats = c.right.view(c.dtype) if c.right.dtype.kind in "iu" else c.right
    return c.right if floats.dtype.kind in "iub" else np.asarray(change(floats)).view(c.right.dtype)


@fault("signalling NaNs made quiet", NAN, ["bitcast", "im2col"], indexing=False)
def _(c: Call) -> Array:
    def quieted(x: Array) -> Array:
        bits = bits_of(x)
        return np.where(np.isnan(x), bits | bits.dtype.type(quiet_bit(x.dtype.name)), bits)

    return _on_floats(c, quieted)


@fault("NaN payloads dropped", NAN, ["bitcast", "im2col"], indexing=False)
def _(c: Call) -> Array:
    return _on_floats(c, lambda x: put(x, np.isnan(x), np.nan))


@fault("subnormal patterns flushed to zero", NAN, ["bitcast"])
def _(c: Call) -> Array:
    return _on_floats(c, lambda x: put(x, subnormal(x, x.dtype.name)))


@fault("the pattern of -0 becomes that of +0", NAN, ["bitcast"])
def _(c: Call) -> Array:
    return _on_floats(c, lambda x: put(x, x == 0))
