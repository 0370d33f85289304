"""Between real values and types of 4 or 8 bits: real = (quantised - zero point) * scale."""

from __future__ import annotations

from typing import Sequence

import numpy as np

from opspec.operators.arithmetic import is_float8, limits, require, round_to, widen
from opspec.operators.comparison import Comparison
from opspec.operators.record import Attribute, Operand, Operator

Array = np.ndarray


@np.errstate(all="ignore")
def quantize_linear(
    x: Array, y_scale: Array, y_zero_point: Array | None, axis: int, block_size: int = 0
) -> Array:
    zero_point = np.zeros(y_scale.shape, np.uint8) if y_zero_point is None else y_zero_point
    require_pair(y_scale, zero_point)
    quotient = widen(x) / widen(along(y_scale, x.shape, axis, block_size))
    return saturate(round_to(quotient, y_scale.dtype), along(zero_point, x.shape, axis, block_size))


@np.errstate(all="ignore")
def dequantize_linear(
    x: Array, x_scale: Array, x_zero_point: Array | None, axis: int, block_size: int = 0
) -> Array:
    zero_point = np.zeros(x_scale.shape, x.dtype) if x_zero_point is None else x_zero_point
    require_pair(x_scale, zero_point)
    steps = centred(x, along(zero_point, x.shape, axis, block_size))
    return round_to(steps * widen(along(x_scale, x.shape, axis, block_size)), x_scale.dtype)


def saturate(steps: Array, zero_point: Array) -> Array:
    """Round to the nearest integer, ties to even; add the zero point; clamp to its dtype.

    For float8, whose zero point is 0, round to the nearest finite value of the type.
    """
    dtype = zero_point.dtype
    y = widen(steps) if is_float8(dtype) else np.rint(widen(steps)) + widen(zero_point)
    return round_to(np.clip(y, *limits(dtype)), dtype)


def centred(x: Array, zero_point: Array) -> Array:
    require(x.dtype == zero_point.dtype, "a zero point must have the dtype of its tensor")
    return widen(x) - widen(zero_point)


def along(values: Array, shape: tuple[int, ...], axis: int, block_size: int = 0) -> Array:
    """A scale or zero point, ready to broadcast: one for the tensor, per index of an axis, or per block."""
    require(block_size >= 0, "block_size must not be negative")
    if not block_size and values.shape in ((), (1,)):
        return values.reshape(())
    require(-len(shape) <= axis < len(shape), "axis must be from -rank to rank - 1")
    if block_size:
        wanted = blocked_shape(shape, axis, block_size)
        require(values.shape == wanted, f"scales and zero points must have the shape {list(wanted)}")
        return values.take(np.arange(shape[axis]) // block_size, axis)
    require(values.shape == (shape[axis],), "a vector of scales or zero points must match its axis")
    return values.reshape(-1, *[1] * (len(shape) - 1 - axis % len(shape)))


def blocked_shape(shape: Sequence[int], axis: int, block_size: int) -> tuple[int, ...]:
    """The shape with one entry for each block. The last block may be short."""
    blocks = list(shape)
    blocks[axis] = -(-shape[axis] // block_size)
    return tuple(blocks)


def require_pair(scale: Array, zero_point: Array) -> None:
    single = scale.size == zero_point.size == 1
    require(single or scale.shape == zero_point.shape, "a scale and its zero point must have one shape")


# The allowance needs a float source and a float result, so it has an effect with float8 alone.
SCALED = Comparison(by_bits=False, any_nan=True, elementwise=True, allowances=("finite-inputs",))
AXIS = Attribute("axis", "int", "The axis that scales or blocks run along; negative counts from the end", 1)
BLOCK_SIZE = Attribute(
    "block_size", "int", "How many neighbours along `axis` share a scale; 0 for no blocks", 0, opt_in_since=2
)

RECORDS = (
    Operator(
        "quantize_linear",
        quantize_linear,
        SCALED,
        (
            Operand("x", "Input of any shape: float32, float16 or bfloat16"),
            Operand("y_scale", "A scalar, or one value per index of `axis` or block, in the dtype of `x`"),
            Operand(
                "y_zero_point",
                "In the result's dtype, shaped like `y_scale`; uint8 0 if absent",
                optional=True,
            ),
        ),
        (AXIS, BLOCK_SIZE),
        result=("y_zero_point", "uint8"),
    ),
    Operator(
        "dequantize_linear",
        dequantize_linear,
        SCALED,
        (
            Operand("x", "Input of any shape: int8, uint8, int4, uint4 or a float8 type"),
            Operand("x_scale", "A scalar, or one value per index of `axis` or block, in the result's dtype"),
            Operand("x_zero_point", "In the dtype of `x`, shaped like `x_scale`; 0 if absent", optional=True),
        ),
        (AXIS, BLOCK_SIZE),
        result=("x_scale",),
    ),
)
