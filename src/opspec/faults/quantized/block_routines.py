"""Wrong arithmetic in the routine for one common block size, along the last axis or an earlier one."""

from collections.abc import Callable
from math import prod

import numpy as np

from opspec.faults.call import Array, Call, to_bits
from opspec.faults.declaration import Function, fault
from opspec.faults.problem import Problem
from opspec.operators.arithmetic import is_float8, widen
from opspec.operators.quantization import along

ROUNDING, PRECISION = "rounding to integers", "hidden precision change"
QUANTIZE, DEQUANTIZE = "quantize_linear", "dequantize_linear"


def _spread(c: Call, name: str) -> Array:
    """In float64, and with a value for each element."""
    return widen(along(c[name], c.shape, c["axis"], c["block_size"]))


def _quotient(c: Call) -> Array:
    return widen(c["x"]) / _spread(c, "y_scale")


def _with_quotient(wrong: Callable[[Array], Array]) -> Function:
    return lambda c: c.run(x=wrong(_quotient(c)), y_scale=np.ones(c["y_scale"].shape))


def _unsaturated(c: Call) -> Array | None:
    return _quotient(c).astype(c.right.dtype) if is_float8(c.right.dtype) else None


def _expanded(c: Call) -> Array | None:
    if "x_zero_point" not in c.operands:
        return None
    scale = _spread(c, "x_scale")
    terms = [widen(c.rounded(values * scale)) for values in (widen(c["x"]), _spread(c, "x_zero_point"))]
    return c.rounded(terms[0] - terms[1])


_MISTAKES: tuple[tuple[str, str, str, Function], ...] = (
    ("float8 not saturated", ROUNDING, QUANTIZE, _unsaturated),
    (
        "converted to int32 before the clamp",
        ROUNDING,
        QUANTIZE,
        _with_quotient(lambda q: np.where(q >= 2**31, -q, q)),
    ),
    ("ties rounded away from zero", ROUNDING, QUANTIZE, _with_quotient(lambda q: q * (1 + 2.0**-40))),
    ("a NaN clamped", "NaN spread", QUANTIZE, _with_quotient(lambda q: np.fmin(q, 2.0**20))),
    ("the quotient narrowed to 11 bits", PRECISION, QUANTIZE, _with_quotient(lambda q: to_bits(q, 11))),
    ("x * s - z * s", PRECISION, DEQUANTIZE, _expanded),
)


def _declare_routine(size: int, last_axis: bool) -> None:
    def takes(p: Problem) -> bool:
        if p.attrs["block_size"] != size or not prod(p.shape):
            return False
        return (prod(p.shape[p.attrs["axis"] :][1:]) == 1) == last_axis

    where = f"in blocks of {size} along {'the last axis' if last_axis else 'an earlier axis'}"
    for name, kind, op, wrong in _MISTAKES:
        # An allowance for non-finite inputs excuses the lost NaN.
        fault(f"{name}, {where}", kind, [op], when=takes, indexing=kind != "NaN spread", opt_in=True)(wrong)


for _size in (16, 32, 64, 128, 256):
    _declare_routine(_size, last_axis=True)
    _declare_routine(_size, last_axis=False)
