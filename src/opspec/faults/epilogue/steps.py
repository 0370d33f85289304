"""An epilogue whose steps come in the wrong order, or use the wrong values."""

from math import prod

import numpy as np

from opspec.catalogue.schema import FLOATS
from opspec.catalogue.tensors import float_info
from opspec.faults.call import Array, Call
from opspec.faults.epilogue.parts import (
    ANY_RANK,
    Parts,
    When,
    declare,
    declare_limits,
    fused_fault,
    has_clamp,
    has_max,
    has_min,
    has_residual,
    in_dtype,
)
from opspec.operators.groups import WITH_BIAS

_FLT_MIN = float_info("float32")[2]


def _both(first: When, second: When) -> When:
    return lambda p: first(p) and second(p)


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

declare_limits("any clamp_min taken for ReLU", has_min, lambda low, high: (0, high))
declare_limits("a clamp_min of 0 taken for none", has_min, lambda low, high: (low or -np.inf, high))
declare_limits("a clamp_max of 0 taken for none", has_max, lambda low, high: (low, high or np.inf))
declare_limits(
    "a clamp_min of 0 taken for plain ReLU", has_min, lambda low, high: (low, high if low else np.inf)
)
declare_limits(
    "any clamp from 0 taken for ReLU6", _both(has_min, has_max), lambda low, high: (low, high if low else 6)
)
declare_limits("a clamp_max of 6 taken for ReLU6", has_max, lambda low, high: (0 if high == 6 else low, high))
declare_limits(
    "an absent clamp_min taken as 0", has_max, lambda low, high: (0 if low == -np.inf else low, high)
)
declare_limits("the limits taken to be symmetric", has_max, lambda low, high: (-abs(high), high))
declare_limits("a positive clamp_min taken as 0", has_min, lambda low, high: (min(low, 0), high))
declare_limits("a negative clamp_max taken as 0", has_max, lambda low, high: (low, max(high, 0)))
declare_limits(
    "equal limits taken for none",
    has_min,
    lambda low, high: (-np.inf, np.inf) if low == high else (low, high),
)
declare_limits(
    "FLT_MIN used as the absent clamp_min",
    has_max,
    lambda low, high: (_FLT_MIN if low == -np.inf else low, high),
)
for _dtype in FLOATS:
    declare(f"no clamp in {_dtype}", in_dtype(_dtype, has_clamp), lambda p: p.total)
    declare(f"no residual in {_dtype}", in_dtype(_dtype, has_residual), lambda p: p.clamp(p.sums + p.bias))


def _by_bits(p: Parts) -> Array:
    """As signed integers, two negative floats compare the wrong way round."""
    over = np.where((p.total < 0) & (p.high < 0), p.total < p.high, p.total > p.high)
    return np.where(over, p.high, np.maximum(p.total, p.low))


declare("clamp_max compared by its bits", has_max, _by_bits)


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
    ranks=ANY_RANK,
)
def _(c: Call) -> Array:
    return c.run(residual=np.resize(c["residual"].ravel()[:65536], c.right.shape))
