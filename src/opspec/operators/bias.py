"""One value added to each channel, and its gradient."""

from __future__ import annotations

import numpy as np

from opspec.operators.arithmetic import common_dtype, require, round_to, widen
from opspec.operators.comparison import SUM
from opspec.operators.record import ACTIVATIONS, Operand, Operator


def add_bias(x: np.ndarray, bias: np.ndarray | None) -> np.ndarray:
    """Add along axis 1, without rounding to the result's type."""
    if bias is None:
        return x
    require(bias.shape == (x.shape[1],), "bias must hold one value per channel")
    return x + widen(bias).reshape(-1, *[1] * (x.ndim - 2))


@np.errstate(all="ignore")
def bias_chw(x: np.ndarray, bias: np.ndarray) -> np.ndarray:
    require(x.ndim >= 2, "x must have a batch axis and a channel axis")
    return round_to(add_bias(widen(x), bias), common_dtype(x, bias))


@np.errstate(all="ignore")
def bias_chw_grad(dy: np.ndarray) -> np.ndarray:
    require(dy.ndim >= 2, "dy must have a batch axis and a channel axis")
    return round_to(widen(dy).sum(axis=(0, *range(2, dy.ndim))), dy.dtype)


X = Operand("x", "Input, `[N, C, ...]`", axes=ACTIVATIONS)
BIAS = Operand("bias", "One value per channel, `[C]`")
DY = Operand("dy", "Gradient of the output, `[N, C, ...]`", axes=ACTIVATIONS)

RECORDS = (
    Operator("bias_chw", bias_chw, SUM, (X, BIAS), result_axes=ACTIVATIONS, addends=("bias",), in_place="x"),
    Operator("bias_chw_grad", bias_chw_grad, SUM, (DY,)),
)
