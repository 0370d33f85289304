"""An epilogue whose steps come in the wrong order, or use the wrong values."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import prod
from typing import Any

import numpy as np

from opspec.catalogue.schema import FLOATS, HALVES
from opspec.catalogue.tensors import float_info
from opspec.faults.call import Array, Call, put, to_bits
from opspec.faults.epilogue.parts import (
    Parts,
    When,
    declare,
    fused_fault,
    has_clamp,
    has_max,
    has_min,
    has_residual,
)
from opspec.faults.layers.precision import HIDDEN, mapped
from opspec.faults.layers.special import SPREAD
from opspec.operators.groups import WITH_BIAS

# Only the usual rank has the cases of arithmetic.
_ARITHMETIC: dict[str, Any] = {"indexing": False, "ranks": (None,)}
_, _, _FLT_MIN, _FLT_MAX = float_info("float32")


def _both(first: When, second: When) -> When:
    return lambda p: first(p) and second(p)


def _of(dtype: str, has: When) -> When:
    return lambda p: p.dtype == dtype and has(p)


def _with_limits(
    name: str, when: When, limits: Callable[[float, float], tuple[Any, Any]], **keys: Any
) -> None:
    def wrong(p: Parts) -> Array:
        low, high = limits(p.low, p.high)
        return replace(p, low=low, high=high).clamp(p.total)

    declare(name, when, wrong, **keys)


_BIASED_CLAMP = _both(has_clamp, lambda p: "bias" in p.shapes)
declare("the bias added after the clamp", _BIASED_CLAMP, lambda p: p.clamp(p.sums + p.residual) + p.bias)
declare(
    "the sum clamped before the bias too",
    _BIASED_CLAMP,
    lambda p: p.clamp(p.clamp(p.sums) + p.bias + p.residual),
)
declare("the bias clamped by itself", _BIASED_CLAMP, lambda p: p.clamp(p.sums + p.clamp(p.bias) + p.residual))
_ADDED_CLAMP = _both(has_clamp, has_residual)
declare("the residual added after the clamp", _ADDED_CLAMP, lambda p: p.clamp(p.sums + p.bias) + p.residual)
declare(
    "the sum clamped before the residual too",
    _ADDED_CLAMP,
    lambda p: p.clamp(p.clamp(p.sums + p.bias) + p.residual),
)
declare("the residual lost when there is a clamp", _ADDED_CLAMP, lambda p: p.clamp(p.sums + p.bias))
declare("the clamp lost when there is a residual", _ADDED_CLAMP, lambda p: p.total)
declare("the residual takes the place of the bias", has_residual, lambda p: p.clamp(p.sums + p.residual))
declare("the residual added twice", has_residual, lambda p: p.clamp(p.total + p.residual))

_with_limits("any clamp_min taken for ReLU", has_min, lambda low, high: (0, high))
_with_limits("a clamp_min of 0 taken for none", has_min, lambda low, high: (low or -np.inf, high))
_with_limits("a clamp_max of 0 taken for none", has_max, lambda low, high: (low, high or np.inf))
_with_limits(
    "a clamp_min of 0 taken for plain ReLU", has_min, lambda low, high: (low, high if low else np.inf)
)
_with_limits(
    "any clamp from 0 taken for ReLU6", _both(has_min, has_max), lambda low, high: (low, high if low else 6)
)
_with_limits("a clamp_max of 6 taken for ReLU6", has_max, lambda low, high: (0 if high == 6 else low, high))
_with_limits(
    "an absent clamp_min taken as 0", has_max, lambda low, high: (0 if low == -np.inf else low, high)
)
_with_limits("the limits taken to be symmetric", has_max, lambda low, high: (-abs(high), high))
_with_limits("a positive clamp_min taken as 0", has_min, lambda low, high: (min(low, 0), high))
_with_limits("a negative clamp_max taken as 0", has_max, lambda low, high: (low, max(high, 0)))
_with_limits(
    "the limits truncated to integers", has_clamp, lambda *limits: tuple(np.trunc(limits)), indexing=False
)
_with_limits(
    "equal limits taken for none",
    has_min,
    lambda low, high: (-np.inf, np.inf) if low == high else (low, high),
)
_with_limits(
    "FLT_MIN used as the absent clamp_min",
    has_max,
    lambda low, high: (_FLT_MIN if low == -np.inf else low, high),
)
_with_limits(
    "FLT_MAX used as the absent limit",
    has_clamp,
    lambda low, high: (max(low, -_FLT_MAX), min(high, _FLT_MAX)),
    indexing=False,
)
_with_limits(
    "65,504 used as the absent limit in bfloat16",
    _of("bfloat16", has_clamp),
    lambda low, high: (max(low, -65504), min(high, 65504)),
    **_ARITHMETIC,
)
for _dtype, _bits in (("float32", 11), ("float64", 24)):
    _with_limits(
        f"the limits of {_dtype} kept in {_bits} bits",
        _of(_dtype, has_clamp),
        partial(lambda bits, *limits: tuple(to_bits(np.array(limits), bits)), _bits),
        kind=HIDDEN,
        **_ARITHMETIC,
    )
    declare(
        f"the residual of {_dtype} rounded to {_bits} bits",
        _of(_dtype, has_residual),
        partial(lambda bits, p: p.clamp(p.sums + p.bias + to_bits(p.residual, bits)), _bits),
        kind=HIDDEN,
        **_ARITHMETIC,
    )
    declare(
        f"the clamp of {_dtype} computed in {_bits} bits",
        _of(_dtype, has_clamp),
        partial(lambda bits, p: p.clamp(to_bits(p.total, bits)), _bits),
        kind=HIDDEN,
        **_ARITHMETIC,
    )
for _dtype, _bits in zip(HALVES, (11, 8)):
    _with_limits(
        f"the limits truncated to {_dtype}",
        _of(_dtype, has_clamp),
        partial(lambda bits, *limits: tuple(to_bits(np.array(limits), bits, np.trunc)), _bits),
        kind="half rounding",
        **_ARITHMETIC,
    )
for _dtype in FLOATS:
    declare(f"no clamp in {_dtype}", _of(_dtype, has_clamp), lambda p: p.total)
    declare(f"no residual in {_dtype}", _of(_dtype, has_residual), lambda p: p.clamp(p.sums + p.bias))


def _by_bits(p: Parts) -> Array:
    """As signed integers, two negative floats compare the wrong way round."""
    over = np.where((p.total < 0) & (p.high < 0), p.total < p.high, p.total > p.high)
    return np.where(over, p.high, np.maximum(p.total, p.low))


declare("clamp_max compared by its bits", has_max, _by_bits)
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


@fused_fault(
    "the first sample's residual used for all", lambda p: len(p.shapes.get("residual", ())) > 2, "batch"
)
def _(c: Call) -> Array:
    return c.run(residual=np.broadcast_to(c["residual"][:1], c.right.shape))


@fused_fault("the first group's residual used for all", has_residual, "groups", WITH_BIAS)
def _(c: Call) -> Array:
    return c.run(residual=np.concatenate([c["residual"][:, : c.out_channels // c.groups]] * c.groups, axis=1))


@fused_fault("the residual read as channels-last", has_residual, "axis order", WITH_BIAS)
def _(c: Call) -> Array:
    batch, channels, *image = c.right.shape
    return c.run(residual=np.moveaxis(c["residual"].reshape(batch, *image, channels), -1, 1))


@fused_fault(
    "the residual starts again after 65,536 cells",
    lambda p: prod(p.shapes.get("residual", ())) > 65536,
    "sizes past 2^16",
    ranks=(None,),
)
def _(c: Call) -> Array:
    return c.run(residual=np.resize(c["residual"].ravel()[:65536], c.right.shape))
