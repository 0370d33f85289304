from __future__ import annotations

import numpy as np

from opspec.reference.arithmetic import require, round_to, widen


@np.errstate(all="ignore")
def cast(x: np.ndarray, to: str) -> np.ndarray:
    return round_to(widen(x), np.dtype(to))


def bitcast(x: np.ndarray, to: str) -> np.ndarray:
    require(np.dtype(to).itemsize == x.itemsize, "both types must have one width")
    return x.copy().view(to)
