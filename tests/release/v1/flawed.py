"""The kernel that known.yaml and report.json were written for: wrong in float64, and without float16."""

import numpy as np


def bias_chw(x, bias):
    if x.dtype == np.float16:
        raise NotImplementedError("no float16")
    return x if x.dtype == np.float64 else x + bias.reshape(-1, *[1] * (x.ndim - 2))
