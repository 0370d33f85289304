"""From one type to another, by value or by bit pattern."""

from __future__ import annotations

import numpy as np

from opspec.operators.arithmetic import require, round_to, widen
from opspec.operators.comparison import BITS, CONVERSION
from opspec.operators.record import Attribute, Operand, Operator


@np.errstate(all="ignore")
def cast(x: np.ndarray, to: str) -> np.ndarray:
    return round_to(widen(x), np.dtype(to))


def bitcast(x: np.ndarray, to: str) -> np.ndarray:
    require(np.dtype(to).itemsize == x.itemsize, "both types must have one width")
    return x.copy().view(to)


X = Operand("x", "Input of any shape")
TO = Attribute("to", "dtype", "The result's dtype")

RECORDS = (
    Operator("cast", cast, CONVERSION, (X,), (TO,), result=("to",)),
    Operator("bitcast", bitcast, BITS, (X,), (TO,), result=("to",)),
)
