"""An epilogue that works in too few bits, or mistreats NaN and infinity."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from opspec.catalogue.tensors import float_info
from opspec.faults.call import Array, Call, put, to_bits
from opspec.faults.epilogue.parts import (
    ANY_RANK,
    Parts,
    When,
    declare,
    declare_limits,
    fused_fault,
    has_clamp,
    has_min,
    has_residual,
    in_dtype,
)
from opspec.faults.layers.precision import HIDDEN, mapped
from opspec.faults.layers.special import SPREAD
from opspec.faults.matrices.product import MATMUL, ROUTINES
from opspec.operators.groups import WITH_BIAS

_FLT_MAX = float_info("float32")[3]


def _declare_shortened(dtype: str, how: str, kind: str, shorten: Callable[[Array], Array]) -> None:
    clamping, keys = in_dtype(dtype, has_clamp), {"kind": kind, "indexing": False, "ranks": ANY_RANK}
    declare_limits(f"{dtype} limits {how}", clamping, lambda *both: shorten(np.array(both)), **keys)
    declare(f"{dtype} sums {how} for the clamp", clamping, lambda p: p.clamp(shorten(p.total)), **keys)
    if kind == HIDDEN:

        def wrong(p: Parts) -> Array:
            return p.clamp(p.sums + p.bias + shorten(np.asarray(p.residual)))

        declare(f"a {dtype} residual {how}", in_dtype(dtype, has_residual), wrong, **keys)


_declare_shortened("float32", "rounded to TF32", HIDDEN, partial(to_bits, bits=11))
_declare_shortened("float64", "rounded to float32", HIDDEN, partial(to_bits, bits=24))
_declare_shortened("float16", "truncated", "half rounding", partial(to_bits, bits=11, rounding=np.trunc))
_declare_shortened("bfloat16", "truncated", "half rounding", partial(to_bits, bits=8, rounding=np.trunc))

declare_limits("the limits truncated to integers", has_clamp, lambda *both: np.trunc(both), indexing=False)
declare_limits(
    "FLT_MAX used as the absent limit",
    has_clamp,
    lambda *both: np.clip(both, -_FLT_MAX, _FLT_MAX),
    indexing=False,
)
declare_limits(
    "65,504 used as the absent limit in bfloat16",
    in_dtype("bfloat16", has_clamp),
    lambda *both: np.clip(both, -65504, 65504),
    indexing=False,
    ranks=ANY_RANK,
)
declare(
    "the clamp computed by multiplying with a mask",
    has_min,
    lambda p: p.clamp(p.total * (p.total > p.low) + p.low * (p.total <= p.low)),
    kind=SPREAD,
    indexing=False,
)


@fused_fault("a NaN in the residual lost", has_residual, SPREAD, indexing=False)
def _(c: Call) -> Array:
    return mapped(c, lambda x: put(x, np.isnan(x)), ["residual"])


def _declare_narrow_residual(routine: str, ops: Sequence[str], when: When) -> None:
    for dtype, bits in (("float32", 11), ("float64", 24)):
        name = f"the routine for {routine} keeps {bits} bits of a {dtype} residual"
        applies = in_dtype(dtype, lambda p: has_residual(p) and when(p))
        narrowed = partial(mapped, change=partial(to_bits, bits=bits), names=["residual"])
        fused_fault(name, applies, HIDDEN, ops, indexing=False, ranks=ANY_RANK)(narrowed)


for _routine in ("one row", "one column", "a batch", "whole tiles"):
    _declare_narrow_residual(_routine, MATMUL, ROUTINES[_routine])
_declare_narrow_residual("1x1", WITH_BIAS, lambda p: p.taps == 1)
_declare_narrow_residual("strided depthwise", WITH_BIAS, lambda p: p.depthwise and p.strided)
