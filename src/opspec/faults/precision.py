"""Faults of arithmetic: narrower types, narrow accumulators, NaN and infinity."""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from opspec.faults.call import Array, Call, put
from opspec.faults.declaration import fault
from opspec.faults.problem import (
    BIASED,
    CONVS,
    HALVES,
    SCATTERING,
    SUMS,
    TO_POSITIONS,
    TO_WEIGHTS,
    WEIGHTED,
    Problem,
)
from opspec.faults.sizes import keep_terms, terms
from opspec.reference.arithmetic import round_to, widen
from opspec.tensors import float_info

arithmetic = partial(fault, indexing=False)
HIDDEN, NARROW, SPREAD = "hidden precision change", "narrow accumulators", "NaN spread"
LONG_SUMS = (*CONVS, "bias_chw_grad")


def _of(*dtypes: str) -> Callable[[Problem], bool]:
    return lambda p: p.dtype in dtypes


def _mapped(c: Call, change: Callable[[Array], Array], names: Iterable[str] = ()) -> Array:
    """With the values of the named operands changed, or those of all."""
    return c.run(**{name: change(widen(c[name])).astype(c.dtype) for name in names or c.operands})


def to_bits(x: Array, bits: int, rounding: Callable[[Array], Array] = np.rint) -> Array:
    """Keep so many significant bits, whatever the exponent."""
    fraction, exponent = np.frexp(x)
    return np.ldexp(rounding(np.ldexp(fraction, bits)), exponent - bits)


def _tf32(c: Call) -> Array:
    return _mapped(c, lambda x: to_bits(x, 11), c.op.factors)


arithmetic("operands rounded to TF32", HIDDEN, CONVS, when=_of("float32"))(_tf32)
arithmetic(
    "operands rounded to TF32 from 64 channels on",
    HIDDEN,
    CONVS,
    ranks=(2,),
    when=lambda p: p.dtype == "float32" and min(p.in_channels, p.out_channels) >= 64,
)(_tf32)
arithmetic(
    "the 3x3 shortcut for 352 channels or more rounds to TF32",
    HIDDEN,
    ["conv"],
    ranks=(2,),
    when=lambda p: p.dtype == "float32" and p.window.kernel == (3, 3) and p.in_channels >= 352,
)(_tf32)


@arithmetic("operands split into two bfloat16 parts", HIDDEN, CONVS, when=_of("float32"))
def _(c: Call) -> Array:
    return _mapped(c, lambda x: to_bits(x, 16), c.op.factors)


@arithmetic("the input passed through float16", HIDDEN, [*SUMS, "im2col"], when=_of("float32", "bfloat16"))
def _(c: Call) -> Array:
    return _mapped(c, lambda x: x.astype(np.float16), [c.first])


@arithmetic("float16 computed as bfloat16", HIDDEN, [*SUMS, "im2col"], when=_of("float16"))
def _(c: Call) -> Array:
    return _mapped(c, lambda x: to_bits(x, 8))


@arithmetic("bfloat16 passed through float16", HIDDEN, [*SUMS, "im2col"], when=_of("bfloat16"))
def _(c: Call) -> Array:
    return c.right.astype(np.float16).astype(c.dtype)


@arithmetic("float64 operands rounded to float32", HIDDEN, [*SUMS, "im2col"], when=_of("float64"))
def _(c: Call) -> Array:
    return _mapped(c, lambda x: x.astype(np.float32))


@arithmetic("a float64 result rounded to float32", HIDDEN, SUMS, when=_of("float64"))
def _(c: Call) -> Array:
    return widen(c.right.astype(np.float32))


@arithmetic("a float64 bias rounded to float32", HIDDEN, BIASED, when=lambda p: "bias" in p.shapes)
def _(c: Call) -> Array:
    return _mapped(c, lambda x: x.astype(np.float32), ["bias"])


@arithmetic("the result left in float32", HIDDEN, [*SUMS, "im2col"], when=_of(*HALVES))
def _(c: Call) -> Array:
    return c.right.astype(np.float32)


@arithmetic("the result truncated, not rounded", "half rounding", SUMS, when=_of(*HALVES))
def _(c: Call) -> Array:
    return c.rounded(to_bits(c.wide.right, 11 if c.dtype == "float16" else 8, np.trunc))


@arithmetic("the result saturates, and never overflows", "half range", SUMS, when=_of("float16"))
def _(c: Call) -> Array:
    return c.rounded(np.where(np.isinf(c.wide.right), c.wide.right, c.wide.right.clip(-65504, 65504)))


def _flushed(x: Array, dtype: str) -> Array:
    return np.where(abs(x) < float_info(dtype)[2], x * 0, x)


@arithmetic("subnormal operands read as zero", "half range", [*SUMS, "im2col"])
def _(c: Call) -> Array:
    return _mapped(c, lambda x: _flushed(x, c.dtype))


@arithmetic("subnormal results written as zero", "half range", SUMS)
def _(c: Call) -> Array:
    return c.rounded(_flushed(widen(c.right), c.dtype))


def _running_total(c: Call, parts: Iterable[Array], dtype: str) -> Array:
    total = np.zeros(c.right.shape)
    for part in parts:
        total = widen(round_to(total + part, np.dtype(dtype)))
    if "bias" in c.shapes:
        total += c.wide["bias"].reshape(-1, *[1] * c.rank)
    return c.rounded(total)


def _in_blocks(c: Call, dtype: str, blocks: int) -> Array:
    """The sum cut into at most so many blocks, with the total stored in `dtype` after each."""
    plain, step = c.wide.changed(bias=None) if "bias" in c.shapes else c.wide, -(-terms(c) // blocks)
    return _running_total(
        c, (keep_terms(plain, at, at + step).right for at in range(0, terms(c), step)), dtype
    )


@arithmetic("partial sums kept in 16 bits", NARROW, LONG_SUMS, ranks=(1, 2, 3), when=_of(*HALVES))
def _(c: Call) -> Array:
    return _in_blocks(c, c.dtype, 64)


@arithmetic(
    "depthwise sums kept in 16 bits", NARROW, [*TO_POSITIONS, *TO_WEIGHTS], when=lambda p: p.depthwise
)
def _(c: Call) -> Array | None:
    return _in_blocks(c, c.dtype, 64) if c.dtype in HALVES else None


@arithmetic(
    "a long sum stored in 16 bits between blocks",
    NARROW,
    LONG_SUMS,
    ranks=(1, 2, 3),
    when=lambda p: p.dtype in HALVES and terms(p) >= 256,
)
def _(c: Call) -> Array:
    return _in_blocks(c, c.dtype, min(terms(c) // 64, 16))


@arithmetic("float64 summed in float32", NARROW, LONG_SUMS, when=_of("float64"))
def _(c: Call) -> Array:
    return _in_blocks(c, "float32", 2)


@arithmetic(
    "the total stored in 16 bits between samples", NARROW, [*TO_WEIGHTS, "bias_chw_grad"], when=_of(*HALVES)
)
def _(c: Call) -> Array:
    samples = ({name: x[n : n + 1] for name, x in c.wide.operands.items()} for n in range(c.batch))
    return _running_total(c, (c.run(**sample) for sample in samples), c.dtype)


@arithmetic(
    "the total stored in 16 bits between taps", NARROW, [*SCATTERING, *TO_POSITIONS], when=_of(*HALVES)
)
def _(c: Call) -> Array:
    plain = c.wide.changed(bias=None) if "bias" in c.shapes else c.wide
    blocks = np.array_split(np.arange(c.taps), min(c.taps, 64))
    tables = (put(np.full_like(c.table, c.nowhere), taps, c.table[taps]) for taps in blocks)
    return _running_total(c, map(plain.through, tables), c.dtype)


def _spread(c: Call, axis: int, block: int) -> Array:
    """NaN fills each block along an axis of the result that holds one."""
    starts = np.arange(0, c.right.shape[axis], block)
    spoilt = np.logical_or.reduceat(np.isnan(c.right), starts, axis).repeat(block, axis)
    return put(c.right, spoilt.take(np.arange(c.right.shape[axis]), axis), np.nan)


@arithmetic("NaN spreads over a tile of 4 columns", SPREAD, SUMS)
def _(c: Call) -> Array:
    return _spread(c, -1, 4)


@arithmetic("NaN spreads over a tile from batch 16 on", SPREAD, WEIGHTED, when=lambda p: p.batch >= 16)
def _(c: Call) -> Array:
    return _spread(c, -1, 4)


@arithmetic("NaN spreads to the next sample", SPREAD, ["bias_chw", *WEIGHTED, "col2im"])
def _(c: Call) -> Array:
    return _spread(c, 0, 2)


@arithmetic("NaN spreads to other groups", SPREAD, CONVS, when=lambda p: p.groups > 1)
def _(c: Call) -> Array:
    return _spread(c, 0 if c.op.name in TO_WEIGHTS else 1, 1 << 8)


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


def _skipping_zeros(c: Call, sparse: str, other: str) -> Array:
    """A result is NaN only if it has a reason other than a zero of `sparse` times a non-finite value."""
    marks = {**c.wide.operands, sparse: widen(c[sparse] != 0), other: widen(~np.isfinite(c[other]))}
    reached = c.run(**{name: None if name == "bias" else x for name, x in marks.items()}) > 0
    return np.where(reached, c.right, _mapped(c, lambda x: np.where(np.isfinite(x), x, 0), [other]))


@arithmetic("terms skipped where the second operand is zero", SPREAD, CONVS)
def _(c: Call) -> Array:
    return _skipping_zeros(c, *c.op.factors[::-1])


@arithmetic("terms skipped where the first operand is zero", SPREAD, CONVS)
def _(c: Call) -> Array:
    return _skipping_zeros(c, *c.op.factors)


@arithmetic("NaN lost in a clamp", SPREAD, [*SUMS, "im2col"])
def _(c: Call) -> Array:
    return put(c.right, np.isnan(c.right), -np.inf)


@arithmetic("infinity clamped to the largest finite value", SPREAD, [*SUMS, "im2col"])
def _(c: Call) -> Array:
    return np.where(np.isinf(c.right), c.rounded(np.sign(widen(c.right)) * float_info(c.dtype)[3]), c.right)


@arithmetic("infinity turns to NaN in a compensated sum", SPREAD, SUMS)
def _(c: Call) -> Array:
    return put(c.right, np.isinf(c.right), np.nan)


@arithmetic("copied by adding to zero, which loses -0", "half bit patterns and NaN", ["im2col"])
def _(c: Call) -> Array:
    return put(c.right, c.right == 0)
