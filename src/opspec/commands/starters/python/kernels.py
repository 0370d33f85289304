"""Your kernels. Check them with `opspec check kernels.py`.

Tensors arrive as NumPy arrays, and attributes with their defaults filled in. Raise ValueError for invalid
arguments, and NotImplementedError for what you do not support. You may drop a parameter: the checks that
need it are then unsupported.
"""

import numpy as np

# If your kernels trust their caller, have no invalid calls sent: ALLOW = ["unchecked-arguments"]
ALLOW = []
# What you must ask for by name: `matmul`, and small dtypes such as "int4" and "float8_e4m3fn".
OPSPEC_OPT_IN = ["matmul"]


def bias_chw(x, bias):
    if x.ndim < 2 or bias.shape != x.shape[1:2] or bias.dtype != x.dtype:
        raise ValueError("x must be [N, C, ...], and bias [C] of the same dtype")
    with np.errstate(all="ignore"):
        return x + bias.reshape(-1, *[1] * (x.ndim - 2))


# Fill in the operators that you have. Delete the rest, so that a run spends no time on them.
