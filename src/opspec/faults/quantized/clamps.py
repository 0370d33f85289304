"""Faults in clamp_min and clamp_max of the requantising products."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from opspec.faults.call import Array, Call
from opspec.faults.common.state import cached
from opspec.faults.declaration import STALE, Function, fault
from opspec.faults.problem import Problem
from opspec.faults.quantized.product import (
    QLINEAR_CONVS,
    bias,
    biased,
    multiplier,
    narrowed,
    product,
    wrapped,
)
from opspec.faults.quantized.transposed import shares
from opspec.faults.views import dense
from opspec.operators.groups import REQUANTIZING
from opspec.operators.quantization import saturate

NAMES = ("clamp_min", "clamp_max")


def _has_a_limit(p: Problem) -> bool:
    return any(p.attrs.get(name) is not None for name in NAMES)


def clamp_fault(
    name: str, kind: str = "epilogues", ops: Sequence[str] = REQUANTIZING, fills: bool = False
) -> Callable[[Function], Function]:
    return fault(name, kind, ops, when=_has_a_limit, fills=fills, opt_in=True)


def _limits(c: Call) -> Array:
    """An absent one is an infinity."""
    low, high = (c[name] for name in NAMES)
    return np.array([-np.inf if low is None else low, np.inf if high is None else high])


def _zero(c: Call) -> int:
    return c["y_zero_point"].item()


def _unclamped(c: Call) -> Array:
    return c.run(clamp_min=None, clamp_max=None)


def _steps(c: Call) -> Array:
    return biased(c, product(c).sums) * multiplier(c)


def _saturated(c: Call, steps: Array) -> Array:
    return saturate(steps, c["y_zero_point"].reshape(()))


def _declare_limits(name: str, wrong: Callable[[Call, Array], Sequence[float] | Array]) -> None:
    @clamp_fault(name)
    def _(c: Call) -> Array:
        return _saturated(c, np.clip(_unclamped(c).astype(float), *wrong(c, _limits(c))) - _zero(c))


def _finite(limits: Array, wrong: Array) -> Array:
    return np.where(np.isfinite(limits), wrong, limits)


_ABSENT = np.array([-np.inf, np.inf])
_declare_limits("clamp_min ignored", lambda c, limits: [-np.inf, limits[1]])
_declare_limits("clamp_max ignored", lambda c, limits: [limits[0], np.inf])
_declare_limits(
    "clamp_max ignored without clamp_min", lambda c, limits: _ABSENT if c["clamp_min"] is None else limits
)
_declare_limits(
    "clamp_min ignored without clamp_max", lambda c, limits: _ABSENT if c["clamp_max"] is None else limits
)
_declare_limits("a clamp_min of 0 taken for absent", lambda c, limits: [limits[0] or -np.inf, limits[1]])
_declare_limits("a clamp_max of 0 taken for absent", lambda c, limits: [limits[0], limits[1] or np.inf])
_declare_limits("two limits of 0 taken for absent", lambda c, limits: limits if limits.any() else _ABSENT)
_declare_limits(
    "equal limits taken for absent", lambda c, limits: limits if limits[0] < limits[1] else _ABSENT
)
_declare_limits(
    "an absent limit narrowed to 8 bits", lambda c, limits: np.nan_to_num(limits, posinf=-1, neginf=0)
)
_declare_limits("clamp_max itself excluded", lambda c, limits: limits - [0, 1])
_declare_limits(
    "any clamp_min taken for a ReLU", lambda c, limits: _finite(limits, np.array([_zero(c), limits[1]]))
)
_declare_limits(
    "a ReLU clamps at 0, not at the zero point", lambda c, limits: np.where(limits == _zero(c), 0, limits)
)
_declare_limits("clamped before the zero point is added", lambda c, limits: limits + _zero(c))
_declare_limits("the limits taken as real values", lambda c, limits: limits / c["y_scale"].item() + _zero(c))
_declare_limits(
    "the limits widened to hold the zero point",
    lambda c, limits: [min(limits[0], _zero(c)), max(limits[1], _zero(c))],
)
_declare_limits("the limits read as int8", lambda c, limits: _finite(limits, wrapped(limits, 8)))
_declare_limits("the limits read as uint8", lambda c, limits: _finite(limits, limits % 256))
_declare_limits(
    "the limits less the zero point held in 8 bits",
    lambda c, limits: _finite(limits, wrapped(limits - _zero(c), 8) + _zero(c)),
)
_declare_limits(
    "the limits narrowed to the input's dtype",
    lambda c, limits: _finite(limits, limits.clip(np.iinfo(c.dtype).min, np.iinfo(c.dtype).max)),
)


@clamp_fault("results compared with the other signedness")
def _(c: Call) -> Array:
    y = _unclamped(c)
    other = "int8" if y.dtype == np.uint8 else "uint8"
    for name, pick in zip(NAMES, (np.maximum, np.minimum)):
        if c[name] is not None:
            y = np.asarray(pick(y.view(other), np.array(c[name], y.dtype).view(other))).view(y.dtype)
    return y


@clamp_fault("one limit takes the place of saturation at both ends")
def _(c: Call) -> Array:
    y = np.clip(np.rint(_steps(c)).clip(-(2**30), 2**30) + _zero(c), *_limits(c))
    return np.asarray(y).astype(np.int64).astype(c.right.dtype)


@clamp_fault("narrowed to 8 bits before the clamp, without saturation")
def _(c: Call) -> Array:
    y = np.asarray(np.rint(_steps(c)).clip(-(2**30), 2**30) + _zero(c)).astype(np.int64).astype(c.right.dtype)
    return narrowed(c, y.astype(float) - _zero(c))


@clamp_fault("clamped before the bias is added")
def _(c: Call) -> Array:
    scaled_bias = bias(c) * multiplier(c)
    return _saturated(c, np.clip(_steps(c) - scaled_bias, *_limits(c) - _zero(c)) + scaled_bias)


def _declare_on_sums(name: str, in_sums: Callable[[float, Array], Array]) -> None:
    """The kernel clamps before it scales. `in_sums` converts a limit, given the multiplier."""

    @clamp_fault(name)
    def _(c: Call) -> Array:
        low, high = (in_sums(limit - _zero(c), multiplier(c)) for limit in _limits(c))
        return _saturated(c, np.clip(biased(c, product(c).sums), low, high) * multiplier(c))


_declare_on_sums("the limits rounded to whole sums", lambda limit, m: np.rint(limit / m))
_declare_on_sums(
    "the limits scaled by the first channel's multiplier", lambda limit, m: limit / np.ravel(m)[0]
)


def _clamping_as_it_goes(c: Call, parts: Sequence[Array] | Array) -> Array:
    total = np.zeros(c.right.shape) + bias(c) * multiplier(c)
    for part in parts:
        total = np.clip(total + part.reshape(c.right.shape) * multiplier(c), *_limits(c) - _zero(c))
    return _saturated(c, total)


def _declare_partial_sums(block: int) -> None:
    @clamp_fault(f"clamped after each block of {block:,} terms")
    def _(c: Call) -> Array:
        p = product(c)
        blocks = [slice(start, start + block) for start in range(0, p.a.shape[-1], block)]
        return _clamping_as_it_goes(c, [replace(p, a=p.a[..., k], b=p.b[..., k, :]).sums for k in blocks])


for _block in (256, 1024, 8192, 32768):
    _declare_partial_sums(_block)


@clamp_fault("clamped after each tap", ops=QLINEAR_CONVS)
def _(c: Call) -> Array:
    return _clamping_as_it_goes(c, shares(c))


@clamp_fault("only the first sample clamped", "batch")
def _(c: Call) -> Array | None:
    return np.concatenate([c.right[:1], _unclamped(c)[1:]]) if c.right.ndim > 2 else None


@clamp_fault("a second pass clamps out as if contiguous", "memory layout", fills=True)
def _(c: Call) -> Array:
    c.out[...] = _unclamped(c)
    dense(c.out)[...] = narrowed(c, dense(c.out).astype(float) - _zero(c))
    return c.out


def _declare_stale(limit: str) -> None:
    @fault(f"{limit} kept from the last call with these shapes", STALE, REQUANTIZING, opt_in=True)
    def _(c: Call) -> Array:
        others = {name: value for name, value in c.attrs.items() if name != limit}
        return c.run(**{limit: cached(c, [c.shapes, c.right.dtype, others], c[limit])})


_declare_stale("clamp_min")
_declare_stale("clamp_max")
