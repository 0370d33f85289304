"""The matrix product of floats."""

from __future__ import annotations

from math import prod

import numpy as np

from opspec.operators.arithmetic import common_dtype, require, round_to, widen
from opspec.operators.comparison import SUM
from opspec.operators.epilogue import CLAMPS, RESIDUAL, add_residual, clamp
from opspec.operators.record import Attrs, Cost, Operand, Operator, Shapes

Array = np.ndarray


@np.errstate(all="ignore")
def matmul(
    a: Array,
    b: Array,
    bias: Array | None = None,
    residual: Array | None = None,
    clamp_min: float | None = None,
    clamp_max: float | None = None,
) -> Array:
    sums = add_residual(add_column_bias(product(a, b), b, bias), residual)
    return round_to(clamp(sums, clamp_min, clamp_max), common_dtype(a, b, bias, residual))


def product(a: Array, b: Array) -> Array:
    require(min(a.ndim, b.ndim) >= 1, "a and b must have an axis")
    return np.asarray(widen(a) @ widen(b))  # NumPy refuses extents that do not match or broadcast.


def add_column_bias(sums: Array, b: Array, bias: Array | None) -> Array:
    if bias is None:
        return sums
    require(b.ndim >= 2 and bias.shape == b.shape[-1:], "bias must hold one value per column of b")
    return sums + widen(bias)


def matmul_cost(shapes: Shapes, attrs: Attrs) -> Cost:
    a, b = shapes["a"], shapes["b"]
    if not a or not b:
        return Cost()
    rows, columns = prod(a[-2:-1]), b[-1] if len(b) > 1 else 1
    result = prod(np.broadcast_shapes(a[:-2], b[:-2])) * rows * columns
    return Cost(result, result, result * a[-1])


RECORDS = (
    Operator(
        "matmul",
        matmul,
        SUM,
        (
            Operand("a", "Left factor, `[..., M, K]` or `[K]`"),
            Operand("b", "Right factor, `[..., K, N]` or `[K]`"),
            Operand("bias", "One value per column, `[N]`", optional=True),
            RESIDUAL,
        ),
        CLAMPS,
        matmul_cost,
        addends=("bias", "residual"),
        since=2,
        common_name=True,
    ),
)
