"""Mark the elements that are infinite."""

from __future__ import annotations

import numpy as np

from opspec.operators.comparison import VALUES
from opspec.operators.record import Attribute, Operand, Operator


@np.errstate(all="ignore")
def is_inf(x: np.ndarray, detect_negative: int, detect_positive: int) -> np.ndarray:
    return np.asarray(np.isinf(x) & np.where(np.signbit(x), detect_negative != 0, detect_positive != 0))


RECORDS = (
    Operator(
        "is_inf",
        is_inf,
        VALUES,
        (Operand("x", "Input of any shape, in a float type"),),
        (
            Attribute("detect_negative", "int", "1 if negative infinity counts, else 0", 1),
            Attribute("detect_positive", "int", "1 if positive infinity counts, else 0", 1),
        ),
        result=("bool",),
    ),
)
