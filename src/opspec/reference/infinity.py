from __future__ import annotations

import numpy as np


@np.errstate(all="ignore")
def is_inf(x: np.ndarray, detect_negative: int, detect_positive: int) -> np.ndarray:
    return np.asarray(np.isinf(x) & np.where(np.signbit(x), detect_negative != 0, detect_positive != 0))
