"""From one type to another, by value or by bit pattern."""

from __future__ import annotations

import numpy as np

from opspec.operators.arithmetic import is_float8, limits, require, round_to, widen
from opspec.operators.comparison import BITS, CONVERSION
from opspec.operators.record import Attribute, Operand, Operator


@np.errstate(all="ignore")
def cast(x: np.ndarray, to: str, saturate: int = 0) -> np.ndarray:
    values = widen(x)
    if saturate and is_float8(to):
        values = np.clip(values, *limits(to))
    return round_to(values, np.dtype(to))


def bitcast(x: np.ndarray, to: str) -> np.ndarray:
    require(np.dtype(to).itemsize == x.itemsize, "both types must have one width")
    return x.copy().view(to)


X = Operand("x", "Input of any shape")
TO = Attribute("to", "dtype", "The result's dtype")
SATURATE = Attribute(
    "saturate", "int", "1 to clamp to the finite range of a float8 target, else 0", 0, opt_in_since=2
)

RECORDS = (
    Operator("cast", cast, CONVERSION, (X,), (TO, SATURATE), result=("to",)),
    Operator("bitcast", bitcast, BITS, (X,), (TO,), result=("to",)),
)
