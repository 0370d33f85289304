"""Faults of arithmetic: narrower types and narrow accumulators."""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from opspec.catalogue.schema import HALVES
from opspec.catalogue.tensors import float_info
from opspec.faults.call import Array, Call, put, to_bits
from opspec.faults.declaration import fault
from opspec.faults.layers.sizes import keep_terms, terms
from opspec.faults.problem import Problem, alone
from opspec.operators.arithmetic import round_to, widen
from opspec.operators.groups import (
    CONVS,
    FLOAT_PRODUCTS,
    FLOAT_SUMS,
    FUSED,
    SCATTERING,
    TO_POSITIONS,
    TO_WEIGHTS,
    WINDOWED,
)

arithmetic = partial(fault, indexing=False)
HIDDEN, NARROW = "hidden precision change", "narrow accumulators"
LONG_SUMS = (*CONVS, "bias_chw_grad")


def _of(*dtypes: str) -> Callable[[Problem], bool]:
    return lambda p: p.dtype in dtypes


def mapped(c: Call, change: Callable[[Array], Array], names: Iterable[str] = ()) -> Array:
    """With the values of the named operands changed, or those of all."""
    return c.run(**{name: change(widen(c[name])).astype(c.dtype) for name in names or c.operands})


def tf32(c: Call) -> Array:
    return mapped(c, lambda x: to_bits(x, 11), c.op.factors)


arithmetic("operands rounded to TF32", HIDDEN, FLOAT_PRODUCTS, when=_of("float32"))(tf32)
arithmetic(
    "operands rounded to TF32 from 64 channels on",
    HIDDEN,
    CONVS,
    ranks=(2,),
    when=lambda p: p.dtype == "float32" and min(p.in_channels, p.out_channels) >= 64,
)(tf32)
arithmetic(
    "the 3x3 shortcut for 352 channels or more rounds to TF32",
    HIDDEN,
    ["conv"],
    ranks=(2,),
    when=lambda p: p.dtype == "float32" and p.window.kernel == (3, 3) and p.in_channels >= 352,
)(tf32)


@arithmetic("operands split into two bfloat16 parts", HIDDEN, FLOAT_PRODUCTS, when=_of("float32"))
def _(c: Call) -> Array:
    return mapped(c, lambda x: to_bits(x, 16), c.op.factors)


@arithmetic(
    "the input passed through float16", HIDDEN, [*FLOAT_SUMS, "im2col"], when=_of("float32", "bfloat16")
)
def _(c: Call) -> Array:
    return mapped(c, lambda x: x.astype(np.float16), [c.first])


@arithmetic("float16 computed as bfloat16", HIDDEN, [*FLOAT_SUMS, "im2col"], when=_of("float16"))
def _(c: Call) -> Array:
    return mapped(c, lambda x: to_bits(x, 8))


@arithmetic("bfloat16 passed through float16", HIDDEN, [*FLOAT_SUMS, "im2col"], when=_of("bfloat16"))
def _(c: Call) -> Array:
    return c.right.astype(np.float16).astype(c.dtype)


@arithmetic("float64 operands rounded to float32", HIDDEN, [*FLOAT_SUMS, "im2col"], when=_of("float64"))
def as_float32(c: Call) -> Array:
    return mapped(c, lambda x: x.astype(np.float32))


@arithmetic("a float64 result rounded to float32", HIDDEN, FLOAT_SUMS, when=_of("float64"))
def _(c: Call) -> Array:
    return widen(c.right.astype(np.float32))


@arithmetic("a float64 bias rounded to float32", HIDDEN, FUSED, when=lambda p: "bias" in p.shapes)
def _(c: Call) -> Array:
    return mapped(c, lambda x: x.astype(np.float32), ["bias"])


@arithmetic("the result left in float32", HIDDEN, [*FLOAT_SUMS, "im2col"], when=_of(*HALVES))
def _(c: Call) -> Array:
    return c.right.astype(np.float32)


@arithmetic("the result truncated, not rounded", "half rounding", FLOAT_SUMS, when=_of(*HALVES))
def _(c: Call) -> Array:
    return c.rounded(to_bits(c.wide.right, 11 if c.dtype == "float16" else 8, np.trunc))


@arithmetic("the result saturates, and never overflows", "half range", FLOAT_SUMS, when=_of("float16"))
def _(c: Call) -> Array:
    return c.rounded(np.where(np.isinf(c.wide.right), c.wide.right, c.wide.right.clip(-65504, 65504)))


def _flushed(x: Array, dtype: str) -> Array:
    return np.where(abs(x) < float_info(dtype)[2], x * 0, x)


@arithmetic("subnormal operands read as zero", "half range", [*FLOAT_SUMS, "im2col"])
def _(c: Call) -> Array:
    return mapped(c, lambda x: _flushed(x, c.dtype))


@arithmetic("subnormal results written as zero", "half range", FLOAT_SUMS)
def _(c: Call) -> Array:
    return c.rounded(_flushed(widen(c.right), c.dtype))


def _running_total(c: Call, parts: Iterable[Array], dtype: str) -> Array:
    total = np.zeros(c.right.shape)
    for part in parts:
        total = widen(round_to(total + part, np.dtype(dtype)))
    if "bias" in c.shapes:
        total = total + c.wide_bias
    return c.rounded(total)


def in_blocks(c: Call, dtype: str, blocks: int) -> Array:
    """The sum cut into at most so many blocks, with the total stored in `dtype` after each."""
    plain, step = c.wide.changed(bias=None) if "bias" in c.shapes else c.wide, -(-terms(c) // blocks) or 1
    parts = (keep_terms(plain, at, at + step).right for at in range(0, terms(c), step))
    return _running_total(c, parts, dtype)


@arithmetic("partial sums kept in 16 bits", NARROW, LONG_SUMS, ranks=(1, 2, 3), when=_of(*HALVES))
def in_own_dtype(c: Call) -> Array:
    return in_blocks(c, c.dtype, 64)


@arithmetic(
    "depthwise sums kept in 16 bits", NARROW, [*TO_POSITIONS, *TO_WEIGHTS], when=lambda p: p.depthwise
)
def _(c: Call) -> Array | None:
    return in_blocks(c, c.dtype, 64) if c.dtype in HALVES else None


@arithmetic(
    "a long sum stored in 16 bits between blocks",
    NARROW,
    LONG_SUMS,
    ranks=(1, 2, 3),
    when=lambda p: p.dtype in HALVES and terms(p) >= 256,
)
def _(c: Call) -> Array:
    return in_blocks(c, c.dtype, min(terms(c) // 64, 16))


@arithmetic("float64 summed in float32", NARROW, (*LONG_SUMS, "matmul"), when=_of("float64"))
def _(c: Call) -> Array:
    return in_blocks(c, "float32", 2)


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


for _feature in ("a stride", "dilation", "pads", "groups"):
    _path = f"on the path for {_feature} alone"
    arithmetic(f"float32 used {_path}", HIDDEN, WINDOWED, when=alone(_feature, "float64"))(as_float32)
    arithmetic(f"TF32 used {_path}", HIDDEN, WINDOWED, ranks=(2,), when=alone(_feature, "float32"))(tf32)
    for _dtype in HALVES:
        _name = f"sums kept in {_dtype} {_path}"
        arithmetic(_name, NARROW, CONVS, ranks=(2,), when=alone(_feature, _dtype))(in_own_dtype)
