"""Faults in how a cast rounds, overflows and underflows."""

from collections.abc import Callable
from functools import partial

import ml_dtypes
import numpy as np

from opspec.catalogue.schema import HALVES
from opspec.catalogue.tensors import bits_of, float_info
from opspec.faults.call import Array, Call, put, to_bits
from opspec.faults.declaration import Function, fault
from opspec.faults.problem import Problem
from opspec.operators.arithmetic import widen

HIDDEN, RANGE, ROUNDING = "hidden precision change", "half range", "half rounding"


def fraction_bits(dtype: str) -> int:
    return ml_dtypes.finfo(dtype).nmant


def _narrows(p: Problem) -> bool:
    return fraction_bits(p.attrs["to"]) < fraction_bits(p.dtype)


def cast_fault(
    name: str, kind: str, when: Callable[[Problem], object] = _narrows
) -> Callable[[Function], Function]:
    return fault(name, kind, ["cast"], when=when, indexing=False)


def _step(c: Call) -> Array:
    """The distance between the target's values around each input."""
    info = ml_dtypes.finfo(c["to"])
    return np.ldexp(1.0, np.maximum(np.frexp(c.wide["x"])[1] - 1, info.minexp) - info.nmant)


def _rounding(c: Call, rule: Callable[[Array], Array]) -> Array:
    """With another rule to turn a magnitude, counted in steps, into a whole number."""
    x = c.wide["x"]
    return c.run(x=np.where(np.isfinite(x), np.copysign(rule(abs(x) / _step(c)) * _step(c), x), x))


def signed_where(c: Call, condition: Array, magnitude: Array | float) -> Array:
    return np.where(condition, c.rounded(np.copysign(magnitude, c.wide["x"])), c.right)


def subnormal(x: Array, dtype: str) -> Array:
    return (x != 0) & (abs(widen(x)) < float_info(dtype)[2])


def _first_guard_bits(steps: Array, bits: int = 2) -> Array:
    return np.rint(np.floor(steps * 2**bits) / 2**bits)


@cast_fault("truncation", ROUNDING)
def _(c: Call) -> Array:
    return _rounding(c, np.floor)


@cast_fault("ties rounded away from zero", ROUNDING)
def _(c: Call) -> Array:
    return _rounding(c, lambda steps: np.floor(steps) + (steps % 1 >= 0.5))


@cast_fault("ties rounded toward zero", ROUNDING)
def _(c: Call) -> Array:
    return _rounding(c, lambda steps: np.floor(steps) + (steps % 1 > 0.5))


@cast_fault("negative ties rounded upward", ROUNDING)
def _(c: Call) -> Array:
    negative = c.wide["x"] < 0
    return _rounding(c, lambda steps: np.where(negative & (steps % 1 == 0.5), steps // 1, np.rint(steps)))


@cast_fault("the sticky bit lost", ROUNDING)
def _(c: Call) -> Array:
    return _rounding(c, _first_guard_bits)


@cast_fault("the sticky bit lost for subnormal results", ROUNDING)
def _(c: Call) -> Array:
    return np.where(subnormal(c["x"], c["to"]), _rounding(c, partial(_first_guard_bits, bits=13)), c.right)


@cast_fault("the source's last bit left out of the sticky bit", ROUNDING)
def _(c: Call) -> Array:
    return np.where(np.isnan(c["x"]), c.right, c.run(x=np.asarray(bits_of(c["x"]) >> 1 << 1).view(c.dtype)))


@cast_fault("the carry into the exponent lost", ROUNDING)
def _(c: Call) -> Array:
    y = abs(widen(c.right))
    return signed_where(c, (np.frexp(y)[0] == 0.5) & (y > abs(c.wide["x"])), y / 2)


@cast_fault("no carry from the largest subnormal to the smallest normal", ROUNDING)
def _(c: Call) -> Array:
    _, tiny, normal, _ = float_info(c["to"])
    return signed_where(c, subnormal(c["x"], c["to"]) & (abs(widen(c.right)) == normal), normal - tiny)


@cast_fault("float64 rounded twice, through float32", ROUNDING, lambda p: p.dtype == "float64")
def _(c: Call) -> Array | None:
    return c.run(x=c["x"].astype(np.float32)) if c["to"] in HALVES else None


@cast_fault("subnormal results rounded twice", ROUNDING)
def _(c: Call) -> Array:
    return c.run(x=to_bits(c.wide["x"], fraction_bits(c["to"]) + 1))


@cast_fault("the last elements of a vector truncated", ROUNDING)
def _(c: Call) -> Array:
    tail = np.arange(c.right.size).reshape(c.shape) >= (c.right.size // 8 * 8 or 8)
    return np.where(tail, _rounding(c, np.floor), c.right)


def _overflows(c: Call) -> Array:
    return np.isinf(c.right) & np.isfinite(c["x"])


def always(p: Problem) -> bool:
    return True


@cast_fault("overflow saturates", RANGE, always)
def _(c: Call) -> Array:
    return signed_where(c, _overflows(c), float_info(c["to"])[3])


@cast_fault("overflow starts at the next power of two", RANGE)
def _(c: Call) -> Array:
    largest = float_info(c["to"])[3]
    return signed_where(c, _overflows(c) & (np.frexp(c.wide["x"])[1] == np.frexp(largest)[1]), largest)


@cast_fault("overflow starts right after the largest finite value", RANGE)
def _(c: Call) -> Array:
    return signed_where(c, abs(c.wide["x"]) > float_info(c["to"])[3], np.inf)


@cast_fault("overflow gives NaN in the first binade past the range", RANGE, always)
def _(c: Call) -> Array:
    fraction, exponent = np.frexp(abs(c.wide["x"]))
    return signed_where(c, (exponent == np.frexp(float_info(c["to"])[3])[1] + 1) & (fraction > 0.5), np.nan)


@cast_fault("overflow loses the sign", RANGE, always)
def _(c: Call) -> Array:
    return put(c.right, _overflows(c), np.inf)


@cast_fault("infinity saturates", RANGE, always)
def _(c: Call) -> Array:
    return signed_where(c, np.isinf(c["x"]), float_info(c["to"])[3])


@cast_fault("subnormal results flushed to zero", RANGE, always)
def _(c: Call) -> Array:
    return signed_where(c, subnormal(c.right, c["to"]), 0)


@cast_fault("subnormal inputs read as zero", RANGE, always)
def _(c: Call) -> Array:
    return signed_where(c, subnormal(c["x"], c.dtype), 0)


@cast_fault("nothing rounds up to the smallest subnormal", RANGE)
def _(c: Call) -> Array:
    return signed_where(c, abs(c.wide["x"]) < float_info(c["to"])[1], 0)


@cast_fault("subnormals widened by the rule for normal numbers", RANGE, lambda p: p.dtype != p.attrs["to"])
def _(c: Call) -> Array:
    return signed_where(c, subnormal(c["x"], c.dtype), (float_info(c.dtype)[2] + abs(c.wide["x"])) / 2)


@cast_fault("the shift wraps at 32 for tiny values", RANGE)
def _(c: Call) -> Array:
    x = abs(c.wide["x"])
    return signed_where(c, x < float_info(c["to"])[1] * 2.0**-10, x * 2.0**32)


@cast_fault("underflow loses the sign", RANGE)
def _(c: Call) -> Array:
    return put(c.right, (c.right == 0) & (c["x"] != 0))


@cast_fault("-0 becomes +0", RANGE, always)
def _(c: Call) -> Array:
    return put(c.right, c["x"] == 0)


@cast_fault("bfloat16 converted through float16", HIDDEN, lambda p: p.attrs["to"] == "bfloat16")
def _(c: Call) -> Array:
    return c.run(x=c.run(to="float16"))


@cast_fault("float64 copied through float32", HIDDEN, lambda p: p.attrs["to"] == "float64")
def _(c: Call) -> Array:
    return c.run(x=c.run(to="float32"))


@cast_fault("the narrowing left out", HIDDEN)
def _(c: Call) -> Array:
    return c["x"].copy()
