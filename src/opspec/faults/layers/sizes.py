"""Faults that need a size: tails after a vector or tile, thresholds, and 16-bit indices."""

from math import prod

import numpy as np

from opspec.faults.call import Array, Call, put
from opspec.faults.common.sizes import LOW, PAST, TAILS, declare_along
from opspec.faults.declaration import Abort, fault
from opspec.faults.problem import Problem
from opspec.operators.groups import (
    ADDS_BIAS,
    BATCHED,
    BIASES,
    COLUMNS,
    CONVS,
    FLOAT_PRODUCTS,
    GATHERING,
    TO_IMAGE,
    TO_POSITIONS,
    TO_WEIGHTS,
    WEIGHTED,
    WINDOWED,
)


def width(p: Problem) -> int:
    """Along the last spatial axis: the window positions, or the cells where there is no window."""
    return p.window.positions[-1] if p.op.name in WINDOWED else p.shape[-1]


def terms(p: Problem) -> int:
    """The length of the sum that a kernel hands to its matrix product."""
    if p.op.name == "matmul":
        return p.shape[-1]
    if p.op.name in WEIGHTED:
        return p.shape[1] // p.groups * (p.taps if p.op.name in TO_POSITIONS else 1)
    return p.length if p.op.name in TO_WEIGHTS else prod(p.shape[2:])


def keep_terms(c: Call, start: int, stop: int | None) -> Call:
    """The call with all other terms of that sum made zero."""
    if c.op.name == "matmul":
        return c.changed(a=put(np.zeros_like(c["a"]), np.s_[..., start:stop], c["a"][..., start:stop]))
    name = "w" if c.op.name in WEIGHTED else "x" if c.op.name == "conv_transpose_grad_weight" else "dy"
    rows = c[name].reshape(-1, terms(c), prod(c.shapes["w"][1:]) if c.op.name in TO_IMAGE else 1)
    kept = put(np.zeros_like(rows), np.s_[:, start:stop], rows[:, start:stop])
    return c.changed(**{name: kept.reshape(c.shapes[name])})


def _lose_terms(c: Call, start: int) -> Array:
    return keep_terms(c, 0, start).right


def _lose_samples(c: Call, start: int) -> Array:
    return c.run(**{c.first: put(c[c.first], np.s_[start:])})


def _lose_inputs(c: Call, start: int) -> Array:
    return c.run(**{c.first: put(c[c.first], np.s_[:, start:])})


def _lose_outputs(c: Call, start: int) -> Array:
    return put(c.right, np.s_[:, start:])


def _lose_channels(c: Call, start: int) -> Array:
    if c.op.name == "col2im":
        return np.moveaxis(put(c.channels_first(c.right), np.s_[:, start:]), 1, -1 if c.nhwc else 1)
    return c.run(**{c.first: put(c[c.first], np.s_[..., start:] if c.nhwc else np.s_[:, start:])})


def _lose_columns(c: Call, start: int) -> Array:
    if c.op.name not in WINDOWED:
        return c.run(**{c.first: put(c[c.first], np.s_[..., start:])})
    return c.through(put(c.table, np.s_[:, np.arange(c.length) % width(c) >= start], c.nowhere))


def _outputs(p: Problem) -> int:
    return p.out_channels if p.op.name in ("conv", "conv_transpose") else p.in_channels


declare_along("samples", BATCHED, lambda p: p.batch, _lose_samples)
declare_along("channels", (*BIASES, *COLUMNS), lambda p: p.in_channels, _lose_channels)
declare_along("channels read", CONVS, lambda p: p.shape[1], _lose_inputs)
declare_along("channels written", WEIGHTED, _outputs, _lose_outputs)
declare_along("columns", BATCHED, width, _lose_columns, ranks=(1, 2, 3))
declare_along("terms of a sum", (*CONVS, "bias_chw_grad"), terms, _lose_terms, ranks=(1, 2, 3))
declare_along("terms of a sum", ["matmul"], terms, _lose_terms)


@fault(
    "a sum that exactly fills its blocks of 16 loses one",
    TAILS,
    FLOAT_PRODUCTS,
    when=lambda p: terms(p) % 16 == 0,
)
def _(c: Call) -> Array:
    return _lose_terms(c, terms(c) - 16)


@fault("a sum's tail counted twice", TAILS, FLOAT_PRODUCTS, when=lambda p: terms(p) > 8 and terms(p) % 8)
def _(c: Call) -> Array:
    return c.rounded(2 * c.wide.right - _lose_terms(c.wide, terms(c) // 8 * 8))


@fault(
    "a sum filled up to 32 terms with junk",
    TAILS,
    FLOAT_PRODUCTS,
    when=lambda p: terms(p) > 32 and terms(p) % 32,
)
def _(c: Call) -> Array:
    return np.full_like(c.right, np.nan)


@fault("the position after the last block of 8 lost", TAILS, WINDOWED, when=lambda p: p.length % 8 == 1)
def _(c: Call) -> Array | None:
    return c.through(put(c.table, np.s_[:, -1], c.nowhere)) if c.length > 8 else None


@fault("no bias on the channels after the last block of 4", TAILS, ADDS_BIAS)
def _(c: Call) -> Array | None:
    if "bias" not in c.shapes or c.out_channels < 4:
        return None
    return c.run(bias=put(c["bias"], np.s_[c.out_channels // 4 * 4 :]))


@fault("a lead-in of 4 runs into the next plane", TAILS, ["bias_chw"], when=lambda p: prod(p.shape[2:]) < 4)
def _(c: Call) -> Array:
    plane, y = prod(c.shape[2:]), c.wide["x"].flatten()
    for index, bias in enumerate(np.tile(c.wide["bias"], c.batch)):
        y[index * plane : index * plane + 4] += bias
    return c.rounded(y.reshape(c.shape))


@fault(
    "cell indices held in float16",
    LOW,
    WINDOWED,
    when=lambda p: p.dtype == "float16" and max(p.window.image) > 2048,
)
def _(c: Call) -> Array:
    held = c.table.astype(np.float16).astype(np.float64).clip(max=c.nowhere - 1).astype(np.intp)
    return c.through(np.where(c.table < c.nowhere, held, c.nowhere))


@fault("cell indices held in 8 bits", LOW, WINDOWED, when=lambda p: prod(p.window.image) > 256)
def _(c: Call) -> Array:
    return c.through(np.where(c.table < c.nowhere, c.table % 256, c.nowhere))


@fault("the taps past 2^15 lost", LOW, GATHERING, when=lambda p: p.taps > 1 << 15)
def _(c: Call) -> Array:
    return c.through(put(c.table, np.s_[1 << 15 :], c.nowhere))


@fault("the groups past 256 lost", LOW, CONVS, when=lambda p: p.groups > 256)
def _(c: Call) -> Array:
    return _lose_inputs(c, 256 * c.shape[1] // c.groups)


@fault("cell indices held in 16 bits", PAST, WINDOWED, when=lambda p: prod(p.window.image) > 1 << 16)
def _(c: Call) -> Array:
    return c.through(np.where(c.table < c.nowhere, c.table % (1 << 16), c.nowhere))


@fault("the channel index wraps at 65,536", PAST, WEIGHTED, when=lambda p: _outputs(p) > 1 << 16)
def _(c: Call) -> Array:
    wrapped = c.right[:, 1 << 16 : 1 << 17]
    return put(_lose_outputs(c, 1 << 16), np.s_[:, : wrapped.shape[1]], wrapped)


@fault("the launch fails past 65,535 rows", PAST, WINDOWED, when=lambda p: p.window.positions[0] > 65535)
def _(c: Call) -> None:
    raise Abort("invalid launch configuration")
