"""Faults in scaling: quantize_linear, dequantize_linear and requantisation."""

from collections.abc import Callable, Sequence

import numpy as np

from opspec.faults.call import Array, Call, put, to_bits
from opspec.faults.declaration import fault
from opspec.faults.quantized.product import (
    QLINEAR_CONVS,
    biased,
    clamped,
    multiplier,
    narrowed,
    output_channels,
    product,
    wrapped,
)
from opspec.operators.groups import LINEAR, REQUANTIZING
from opspec.operators.quantization import along, saturate

QUANTIZE, DEQUANTIZE = ["quantize_linear"], ["dequantize_linear"]
TO_INTEGERS = (*QUANTIZE, *REQUANTIZING)
ROUNDING, SCALES = "rounding to integers", "zero points and scales"


def _parts(c: Call) -> tuple[Array, Array, Array]:
    """x, the scale and the zero point of one of the two linear operators, ready to broadcast."""
    x, scale, zero_point = (c[operand.name] for operand in c.op.operands)
    if zero_point is None:
        zero_point = np.zeros(scale.shape, c.right.dtype if c.op.name in QUANTIZE else x.dtype)
    block_size = c.attrs.get("block_size", 0)
    scale, zero_point = (along(vector, x.shape, c["axis"], block_size) for vector in (scale, zero_point))
    return x.astype(np.float64), scale.astype(np.float64), zero_point


def unrounded(c: Call) -> tuple[Array, Array]:
    """The real value that is to be rounded, and the result's zero point."""
    if c.op.name in REQUANTIZING:
        return biased(c, product(c).sums) * multiplier(c), c["y_zero_point"].reshape(())
    x, scale, zero_point = _parts(c)
    return x / scale, zero_point


def _declare_rounding(name: str, ops: Sequence[str], wrong: Callable[[Array], Array]) -> None:
    @fault(name, ROUNDING, ops)
    def _(c: Call) -> Array:
        steps, zero_point = unrounded(c)
        return clamped(c, saturate(wrong(steps), zero_point))


def _away(steps: Array) -> Array:
    return np.trunc(steps + np.copysign(0.5, steps))


_declare_rounding("truncated toward zero", TO_INTEGERS, np.trunc)
_declare_rounding("rounded down", TO_INTEGERS, np.floor)
_declare_rounding("one half added, then truncated", TO_INTEGERS, lambda r: np.trunc(r + 0.5))
_declare_rounding("rounded to halves first", TO_INTEGERS, lambda r: _away(_away(2 * r) / 2))
_declare_rounding("rounded to 256ths first", TO_INTEGERS, lambda r: _away(_away(256 * r) / 256))
_declare_rounding("scaled in float16", TO_INTEGERS, lambda r: r.astype(np.float16))
_declare_rounding(
    "narrowed to 16 bits before the clamp", TO_INTEGERS, lambda r: wrapped(r.clip(-(2**30), 2**30), 16)
)
_declare_rounding("ties rounded away from zero", QUANTIZE, _away)
_declare_rounding("ties rounded up", QUANTIZE, lambda q: np.floor(q + 0.5))
_declare_rounding(
    "converted to int32 before the clamp", QUANTIZE, lambda q: np.where(abs(q) < 2**31, q, -(2.0**31))
)
_declare_rounding("infinity quantised as 0", QUANTIZE, lambda q: np.where(np.isinf(q), 0, q))


@fault("ties rounded away from zero in the scalar tail", "vector tails", QUANTIZE)
def _(c: Call) -> Array | None:
    steps, zero_point = unrounded(c)
    in_tail = np.arange(steps.size).reshape(steps.shape) >= (steps.size // 16 * 16 or steps.size)
    return saturate(np.where(in_tail, _away(steps), steps), zero_point)


@fault("the zero point added before rounding", ROUNDING, QUANTIZE)
def _(c: Call) -> Array:
    steps, zero_point = unrounded(c)
    return saturate(steps + zero_point, np.zeros_like(zero_point))


@fault("no saturation", ROUNDING, TO_INTEGERS)
def _(c: Call) -> Array:
    steps, zero_point = unrounded(c)
    unclamped = np.rint(steps).clip(-(2**30), 2**30) + zero_point
    return clamped(c, np.asarray(unclamped).astype(np.int64).astype(c.right.dtype))


@fault("clamped to int8 before the zero point is added", ROUNDING, TO_INTEGERS)
def _(c: Call) -> Array:
    steps, zero_point = unrounded(c)
    return clamped(c, saturate(steps.clip(-128, 127), zero_point))


@fault("int8 clamped at -127", ROUNDING, TO_INTEGERS)
def _(c: Call) -> Array:
    return np.maximum(c.right.astype(int), -127).astype(c.right.dtype)


@fault("the result's zero point ignored", SCALES, TO_INTEGERS)
def _(c: Call) -> Array:
    steps, zero_point = unrounded(c)
    return clamped(c, saturate(steps, np.zeros_like(zero_point)))


@fault("the result given the input's dtype", SCALES, REQUANTIZING)
def _(c: Call) -> Array:
    return c.right.astype(c.dtype)


@fault("int8 when there is no zero point", SCALES, QUANTIZE, when=lambda p: "y_zero_point" not in p.shapes)
def _(c: Call) -> Array:
    return c.run(y_zero_point=np.zeros(c["y_scale"].shape, np.int8))


def _declare_multiplier(name: str, wrong: Callable[[Array], Array]) -> None:
    @fault(name, ROUNDING, REQUANTIZING)
    def _(c: Call) -> Array:
        return narrowed(c, biased(c, product(c).sums) * wrong(multiplier(c)))


_declare_multiplier("a multiplier of 16 bits", lambda m: to_bits(m, 15))
_declare_multiplier(
    "a multiplier with 24 bits after the point, and no shift", lambda m: np.rint(m * 2**24) / 2**24
)
_declare_multiplier("a multiplier over 1 loses its left shift", lambda m: np.where(m >= 1, np.frexp(m)[0], m))
_declare_multiplier(
    "the first channel's shift used for all", lambda m: np.ldexp(np.frexp(m)[0], np.frexp(np.ravel(m)[0])[1])
)
_declare_multiplier("the first channel's scale used for all", lambda m: np.ravel(m)[0])


@fault("the weights' scales restart in each group", "groups", QLINEAR_CONVS)
def _(c: Call) -> Array:
    first_group = c["w_scale"].ravel()[: output_channels(c) // c.groups]
    return c.run(w_scale=np.resize(first_group, c["w_scale"].shape))


@fault("scales per row run along the columns", SCALES, ["qlinear_matmul"])
def _(c: Call) -> Array | None:
    scales, sums = multiplier(c), product(c).sums
    return narrowed(c, biased(c, sums) * scales.T) if scales.shape == (sums.shape[-1], 1) else None


@fault("the zero point ignored", SCALES, DEQUANTIZE)
def _(c: Call) -> Array:
    return c.run(x_zero_point=None)


@fault("the zero point subtracted in 8 bits", SCALES, DEQUANTIZE)
def _(c: Call) -> Array:
    x, scale, zero_point = _parts(c)
    return c.rounded(wrapped(x - zero_point, 8) * scale)


@fault("uint8 read as int8", SCALES, DEQUANTIZE)
def _(c: Call) -> Array:
    x, scale, zero_point = _parts(c)
    return c.rounded((wrapped(x, 8) - zero_point) * scale)


@fault("x and the zero point scaled separately", "hidden precision change", DEQUANTIZE)
def _(c: Call) -> Array:
    x, scale, zero_point = _parts(c)
    return c.rounded(x * scale - c.rounded(zero_point * scale).astype(np.float64))


@fault("the scale narrowed to float16", "hidden precision change", LINEAR)
def _(c: Call) -> Array:
    name = c.op.operands[1].name
    return c.run(**{name: c[name].astype(np.float16).astype(c[name].dtype)})


def _declare_axis(name: str, wrong: Callable[[int, int], int]) -> None:
    @fault(name, "axis order", LINEAR, when=lambda p: len(p.shape) > 1)
    def _(c: Call) -> Array | None:
        rank = len(c.shape)
        axis = wrong(c["axis"], rank)
        return c.run(axis=axis) if c.shape[axis % rank] == c.shape[c["axis"] % rank] else None


_declare_axis("axis 1 used whatever axis says", lambda axis, rank: 1)
_declare_axis("scales broadcast along the last axis", lambda axis, rank: -1)
_declare_axis("a negative axis taken as its magnitude", lambda axis, rank: abs(axis) % rank)


@fault("the first zero point used along the whole axis", SCALES, LINEAR, when=lambda p: len(p.shapes) == 3)
def _(c: Call) -> Array:
    name = c.op.operands[2].name
    return c.run(**{name: put(c[name], ..., c[name].flat[0])})
