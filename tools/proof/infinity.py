"""A kernel of is_inf."""

from types import SimpleNamespace

import numpy as np


def is_inf(x, detect_negative, detect_positive):
    bits, infinities = x.view(f"u{x.itemsize}"), np.array([-np.inf, np.inf], x.dtype).view(f"u{x.itemsize}")
    return np.isin(bits, infinities[[bool(detect_negative), bool(detect_positive)]])


VARIANTS = {"infinities found by their bits": SimpleNamespace(is_inf=is_inf)}
