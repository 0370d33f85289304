"""Between real values and 8-bit integers: real = (integer - zero point) * scale."""

from __future__ import annotations

import numpy as np

from opspec.operators.arithmetic import require, round_to, widen
from opspec.operators.comparison import VALUES
from opspec.operators.record import Attribute, Operand, Operator

Array = np.ndarray


@np.errstate(all="ignore")
def quantize_linear(x: Array, y_scale: Array, y_zero_point: Array | None, axis: int) -> Array:
    zero_point = np.zeros(y_scale.shape, np.uint8) if y_zero_point is None else y_zero_point
    require_pair(y_scale, zero_point)
    quotient = widen(x) / widen(along(y_scale, x.shape, axis))
    return saturate(round_to(quotient, y_scale.dtype), along(zero_point, x.shape, axis))


@np.errstate(all="ignore")
def dequantize_linear(x: Array, x_scale: Array, x_zero_point: Array | None, axis: int) -> Array:
    zero_point = np.zeros(x_scale.shape, x.dtype) if x_zero_point is None else x_zero_point
    require_pair(x_scale, zero_point)
    steps = centred(x, along(zero_point, x.shape, axis))
    return round_to(steps * widen(along(x_scale, x.shape, axis)), x_scale.dtype)


def saturate(steps: Array, zero_point: Array) -> Array:
    """Round to the nearest integer, ties to even; add the zero point; clamp to its dtype."""
    limits = np.iinfo(zero_point.dtype)
    y = np.clip(np.rint(widen(steps)) + zero_point, limits.min, limits.max)
    return np.asarray(y).astype(zero_point.dtype)


def centred(x: Array, zero_point: Array) -> Array:
    require(x.dtype == zero_point.dtype, "a zero point must have the dtype of its tensor")
    return widen(x) - zero_point


def along(values: Array, shape: tuple[int, ...], axis: int) -> Array:
    """A scale or zero point, ready to broadcast: one for the tensor, or one per index of an axis."""
    if values.shape in ((), (1,)):
        return values.reshape(())
    require(-len(shape) <= axis < len(shape), "axis must be from -rank to rank - 1")
    require(values.shape == (shape[axis],), "a vector of scales or zero points must match its axis")
    return values.reshape(-1, *[1] * (len(shape) - 1 - axis % len(shape)))


def require_pair(scale: Array, zero_point: Array) -> None:
    single = scale.size == zero_point.size == 1
    require(single or scale.shape == zero_point.shape, "a scale and its zero point must have one shape")


AXIS = Attribute(
    "axis", "int", "The axis that a vector of scales runs along; negative counts from the end", 1
)

RECORDS = (
    Operator(
        "quantize_linear",
        quantize_linear,
        VALUES,
        (
            Operand("x", "Input of any shape: float32, float16 or bfloat16"),
            Operand("y_scale", "A scalar, or one value per index of `axis`, in the dtype of `x`"),
            Operand("y_zero_point", "int8 or uint8, shaped like `y_scale`; uint8 0 if absent", optional=True),
        ),
        (AXIS,),
        result=("y_zero_point", "uint8"),
    ),
    Operator(
        "dequantize_linear",
        dequantize_linear,
        VALUES,
        (
            Operand("x", "Input of any shape, int8 or uint8"),
            Operand("x_scale", "A scalar, or one value per index of `axis`; the result has its dtype"),
            Operand("x_zero_point", "In the dtype of `x`, shaped like `x_scale`; 0 if absent", optional=True),
        ),
        (AXIS,),
        result=("x_scale",),
    ),
)
