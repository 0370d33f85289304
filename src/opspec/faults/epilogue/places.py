"""An epilogue that is missing in one routine or for some outputs, or that comes before the sum is whole."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opspec.faults.call import Array, Call
from opspec.faults.epilogue.parts import (
    ANY_RANK,
    When,
    fused_fault,
    has_clamp,
    has_max,
    has_min,
    has_residual,
    parts,
    plain,
)
from opspec.faults.layers.sizes import keep_terms, terms
from opspec.faults.matrices.product import MATMUL, ROUTINES, columns, count, rows
from opspec.operators.groups import FUSED, WITH_BIAS

Mask = Callable[[Call], Any]
PLANE = (2,)

_STEPS: dict[str, tuple[str, When]] = {
    "no clamp_min": ("clamp_min", has_min),
    "no clamp_max": ("clamp_max", has_max),
    "no residual": ("residual", has_residual),
}


def _declare_missing(
    place: str, ops: Sequence[str], ranks: Any, when: When = bool, mask: Mask = lambda c: True
) -> None:
    def declare(step: str, argument: str, has: When) -> None:
        name = f"{step} {place}".strip()

        @fused_fault(name, lambda p: has(p) and when(p), ops=ops, ranks=ranks)
        def _(c: Call) -> Array:
            return np.where(mask(c), c.run(**{argument: None}), c.right)

    for step, (argument, has) in _STEPS.items():
        declare(step, argument, has)


def _index(c: Call, axis: int) -> tuple[Array, int]:
    """Each output's index on an axis, and that axis's extent."""
    shape = c.right.shape or (1,)
    return np.indices(shape, sparse=True)[axis].reshape(-1, *[1] * len(shape[axis:][1:])), shape[axis]


def _tail(axis: int, block: int) -> Mask:
    def mask(c: Call) -> Any:
        if not -c.right.ndim <= axis < c.right.ndim:
            return False
        index, extent = _index(c, axis)
        return index >= (extent // block * block or extent)

    return mask


def _from(axis: int, start: int) -> Mask:
    return lambda c: -c.right.ndim <= axis < c.right.ndim and _index(c, axis)[0] >= start


def _term_counts(c: Call) -> Array:
    return plain(c).run(**{name: np.ones(c.shapes[name]) for name in c.op.factors})


def _at_borders(c: Call) -> Array:
    counts = _term_counts(c)
    return (counts > 0) & (counts < counts.max(initial=0))


_declare_missing("", FUSED, None)
_declare_missing("after the last full vector of 8 columns", FUSED, None, mask=_tail(-1, 8))
_declare_missing("where an output has no product", FUSED, None, mask=lambda c: _term_counts(c) == 0)
_declare_missing("without a bias", FUSED, ANY_RANK, lambda p: "bias" not in p.shapes)
_declare_missing("with a bias", FUSED, ANY_RANK, lambda p: "bias" in p.shapes)
_declare_missing("in sums of over 1,024 terms", FUSED, ANY_RANK, lambda p: terms(p) > 1024)
_declare_missing("after the last full block of 4 channels", WITH_BIAS, None, mask=_tail(1, 4))
_declare_missing("past 512 channels", WITH_BIAS, PLANE, lambda p: p.out_channels > 512, _from(1, 512))
_declare_missing("after the first sample", WITH_BIAS, None, mask=_from(0, 1))
_declare_missing("at the borders", WITH_BIAS, None, mask=_at_borders)
_declare_missing("after the last full block of 4 rows", MATMUL, None, mask=_tail(-2, 4))
_declare_missing(
    "in the corner of two tails", MATMUL, None, mask=lambda c: _tail(-2, 6)(c) & _tail(-1, 16)(c)
)
_declare_missing("past 1,024 rows", MATMUL, None, lambda p: rows(p) > 1024, _from(-2, 1024))
_declare_missing("past 4,096 columns", MATMUL, None, lambda p: columns(p) > 4096, _from(-1, 4096))
_declare_missing("after the first matrix", MATMUL, None, lambda p: count(p) > 1, _from(0, 1))

_CONVOLUTIONS: dict[str, When] = {
    "1x1": lambda p: p.taps == 1,
    "3x3 of 64 channels": lambda p: p.window.kernel == (3, 3) and min(p.in_channels, p.out_channels) >= 64,
    "depthwise": lambda p: p.depthwise,
    "strided depthwise": lambda p: p.depthwise and p.strided,
    "groups": lambda p: p.groups > 1 and not p.depthwise,
    "strides": lambda p: p.strided and p.groups == 1,
    "dilation": lambda p: p.dilated,
}
for _routine, _when in _CONVOLUTIONS.items():
    _declare_missing(f"in the routine for {_routine}", WITH_BIAS, PLANE, _when)
_COMMON_LAYERS: dict[str, When] = {
    "a 7x7 first layer": lambda p: p.in_channels == 3 and p.window.kernel == (7, 7) and p.strided,
    "a batch of 3x3 first layers": lambda p: p.in_channels == 3 and p.taps == 9 and p.strided and p.batch > 1,
    "strided depthwise 5x5": lambda p: p.depthwise and p.window.kernel == (5, 5) and p.strided,
    "depthwise 7x7": lambda p: p.depthwise and p.window.kernel == (7, 7) and not p.strided,
    "16x16 patches": lambda p: p.window.kernel == p.window.strides == (16, 16),
}
for _routine, _when in _COMMON_LAYERS.items():
    _declare_missing(f"in the routine for {_routine}", ["conv"], PLANE, _when)
for _routine, _when in (ROUTINES | {"an outer product": lambda p: p.shape[-1] == 1}).items():
    _declare_missing(f"in the routine for {_routine}", MATMUL, None, _when)


def _declare_blocks(block: int, ranks: Any) -> None:
    def longer(has: When) -> When:
        return lambda p: has(p) and terms(p) > block

    def before_last(c: Call) -> Array:
        return keep_terms(plain(c), 0, (terms(c) - 1) // block * block).right

    @fused_fault(
        f"the clamp also applied before the last block of {block:,} terms", longer(has_clamp), ranks=ranks
    )
    def _(c: Call) -> Array:
        p, early = parts(c), before_last(c)
        return c.rounded(p.clamp(p.clamp(early + p.bias) + (p.sums - early) + p.residual))

    @fused_fault(
        f"the clamp applied to the first block of {block:,} terms only", longer(has_clamp), ranks=ranks
    )
    def _(c: Call) -> Array:
        p, first = parts(c), keep_terms(plain(c), 0, block).right
        return c.rounded(p.clamp(first + p.bias + p.residual) + (p.sums - first))

    @fused_fault(f"the residual added for each block of {block:,} terms", longer(has_residual), ranks=ranks)
    def _(c: Call) -> Array:
        p = parts(c)
        return c.rounded(p.clamp(p.total + (terms(c) - 1) // block * p.residual))


_declare_blocks(64, None)
_declare_blocks(256, ANY_RANK)
_declare_blocks(4096, ANY_RANK)


@fused_fault(
    "no epilogue when the last block of 256 terms is full",
    lambda p: has_clamp(p) and terms(p) > 256,
    ranks=ANY_RANK,
)
def _(c: Call) -> Array | None:
    return None if terms(c) % 256 else c.run(residual=None, clamp_min=None, clamp_max=None)


@fused_fault("each half of a split sum clamped", lambda p: has_clamp(p) and terms(p) > 512, ranks=ANY_RANK)
def _(c: Call) -> Array:
    p, first = parts(c), keep_terms(plain(c), 0, terms(c) // 2).right
    return c.rounded(p.clamp(p.clamp(first + p.bias + p.residual) + p.clamp(p.sums - first)))


@fused_fault("the clamp applied after each tap", lambda p: has_clamp(p) and 1 < p.taps <= 27, ops=WITH_BIAS)
def _(c: Call) -> Array:
    p, w = parts(c), c.wide["w"]
    total = np.zeros(c.right.shape) + p.bias + p.residual
    for tap in np.eye(c.taps).reshape(c.taps, *w.shape[2:]):
        total = p.clamp(total + plain(c).run(w=w * tap))
    return c.rounded(total)


@fused_fault("the residual added for each tap that reaches an output", has_residual, ops=["conv_transpose"])
def _(c: Call) -> Array:
    p = parts(c)
    return c.rounded(p.clamp(p.sums + p.bias + p.residual * np.maximum(_term_counts(c) / terms(c), 1)))
