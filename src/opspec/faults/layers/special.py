"""Faults in where NaN, infinity and -0 end up."""

from collections.abc import Callable

import numpy as np

from opspec.catalogue.tensors import float_info
from opspec.faults.call import Array, Call, put
from opspec.faults.layers.precision import arithmetic, mapped
from opspec.faults.problem import Problem
from opspec.operators.arithmetic import widen
from opspec.operators.groups import (
    CONVS,
    FLOAT_PRODUCTS,
    FLOAT_SUMS,
    SUMS,
    TO_POSITIONS,
    TO_WEIGHTS,
    WEIGHTED,
    WITH_BIAS,
)

SPREAD = "NaN spread"


def spread_nan(c: Call, axis: int, block: int) -> Array:
    """NaN fills each block along an axis of the result that holds one."""
    starts = np.arange(0, c.right.shape[axis], block)
    spoilt = np.logical_or.reduceat(np.isnan(c.right), starts, axis).repeat(block, axis)
    return put(c.right, spoilt.take(np.arange(c.right.shape[axis]), axis), np.nan)


# As the gradient of a padded forward convolution, the one left out may spread NaN over its taps.
@arithmetic("NaN spreads over a tile of 4 columns", SPREAD, [op for op in SUMS if op != TO_WEIGHTS[1]])
def _(c: Call) -> Array:
    return spread_nan(c, -1, 4)


@arithmetic("NaN spreads over a tile from batch 16 on", SPREAD, WEIGHTED, when=lambda p: p.batch >= 16)
def _(c: Call) -> Array:
    return spread_nan(c, -1, 4)


@arithmetic("NaN spreads to the next sample", SPREAD, ["bias_chw", *WEIGHTED, "col2im"])
def _(c: Call) -> Array:
    return spread_nan(c, 0, 2)


@arithmetic("NaN spreads to other groups", SPREAD, CONVS, when=lambda p: p.groups > 1)
def _(c: Call) -> Array:
    return spread_nan(c, 0 if c.op.name in TO_WEIGHTS else 1, 1 << 8)


@arithmetic(
    "channels filled up to 4 with the next sample's, times zero",
    SPREAD,
    WEIGHTED,
    when=lambda p: p.shape[1] % 4,
)
def _(c: Call) -> Array:
    spoilt = ~np.isfinite(c[c.first][1:, : -c.shape[1] % 4]).all(axis=tuple(range(1, c.rank + 2)))
    return put(c.right, np.flatnonzero(spoilt), np.nan)


@arithmetic("a dilated kernel's holes multiplied as zeros", SPREAD, WEIGHTED, when=lambda p: p.dilated)
def _(c: Call) -> Array | None:
    if np.greater_equal(c.attrs.get("output_padding", 0), c["strides"]).any():
        return None
    dense = np.zeros((*c.shapes["w"][:2], *np.subtract(c.window.kernel, 1) * c["dilations"] + 1), c.dtype)
    taps = (..., *(slice(None, None, dilation) for dilation in c["dilations"]))
    return c.run(w=put(dense, taps, c["w"]), dilations=[1] * c.rank)


@arithmetic(
    "padding masked by multiplying the edge by zero",
    SPREAD,
    [*TO_POSITIONS, "im2col"],
    when=lambda p: p.padded,
)
def _(c: Call) -> Array:
    masked = c.changed(**{c.first: c[c.first] * np.zeros((), c.dtype)})
    return put(c.right, np.isnan(masked.through(c.table.clip(max=c.nowhere - 1))), np.nan)


def skipping_zeros(c: Call, sparse: str, other: str) -> Array:
    """A result is NaN only if it has a reason other than a zero of `sparse` times a non-finite value."""
    marks = {**c.wide.operands, sparse: widen(c[sparse] != 0), other: widen(~np.isfinite(c[other]))}
    reached = c.run(**{name: None if name == "bias" else x for name, x in marks.items()}) > 0
    return np.where(reached, c.right, mapped(c, lambda x: np.where(np.isfinite(x), x, 0), [other]))


@arithmetic("terms skipped where the second operand is zero", SPREAD, FLOAT_PRODUCTS)
def _(c: Call) -> Array:
    return skipping_zeros(c, *c.op.factors[::-1])


@arithmetic("terms skipped where the first operand is zero", SPREAD, FLOAT_PRODUCTS)
def _(c: Call) -> Array:
    return skipping_zeros(c, *c.op.factors)


def _declare_skipping(shortcut: str, when: Callable[[Problem], bool]) -> None:
    name = f"the vector loop of the {shortcut} shortcut skips zero weights"
    declare = arithmetic(name, SPREAD, WITH_BIAS, ranks=(2,), when=lambda p: p.out_channels > 16 and when(p))
    declare(lambda c: skipping_zeros(c, "w", "x"))


_declare_skipping("1x1", lambda p: p.taps == 1)
_declare_skipping("3x3", lambda p: p.taps == 9 and p.groups == 1)
_declare_skipping("depthwise", lambda p: p.depthwise)


@arithmetic("NaN lost in a clamp", SPREAD, [*FLOAT_SUMS, "im2col"])
def _(c: Call) -> Array:
    return put(c.right, np.isnan(c.right), -np.inf)


@arithmetic("infinity clamped to the largest finite value", SPREAD, [*FLOAT_SUMS, "im2col"])
def _(c: Call) -> Array:
    return np.where(np.isinf(c.right), c.rounded(np.sign(widen(c.right)) * float_info(c.dtype)[3]), c.right)


@arithmetic("infinity turns to NaN in a compensated sum", SPREAD, FLOAT_SUMS)
def _(c: Call) -> Array:
    return put(c.right, np.isinf(c.right), np.nan)


@arithmetic("copied by adding to zero, which loses -0", "half bit patterns and NaN", ["im2col"])
def _(c: Call) -> Array:
    return put(c.right, c.right == 0)
