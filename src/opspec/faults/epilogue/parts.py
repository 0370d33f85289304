"""A call taken apart into its sum and its epilogue, so that a fault can put them together wrongly."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opspec.faults.call import Array, Call
from opspec.faults.declaration import Function, fault
from opspec.faults.problem import Problem
from opspec.operators.groups import FUSED

EPILOGUES = "epilogues"
ANY_RANK = (None,)
When = Callable[[Problem], Any]


def has_min(p: Problem) -> bool:
    return p.attrs.get("clamp_min") is not None


def has_max(p: Problem) -> bool:
    return p.attrs.get("clamp_max") is not None


def has_clamp(p: Problem) -> bool:
    return has_min(p) or has_max(p)


def has_residual(p: Problem) -> bool:
    return "residual" in p.shapes


def in_dtype(dtype: str, has: When) -> When:
    return lambda p: p.dtype == dtype and has(p)


def plain(c: Call) -> Call:
    """The sum of the products alone, in float64."""
    return c.wide.changed(bias=None, residual=None, clamp_min=None, clamp_max=None)


@dataclass
class Parts:
    """In float64. What is absent changes nothing."""

    sums: Array
    bias: Array | float
    residual: Array | float
    low: float
    high: float

    @property
    def total(self) -> Array:
        return self.sums + self.bias + self.residual

    def clamp(self, values: Array | float) -> Array:
        return np.minimum(np.maximum(values, self.low), self.high)


def parts(c: Call) -> Parts:
    return Parts(
        plain(c).right,
        c.wide_bias if "bias" in c.shapes else 0.0,
        c.wide["residual"] if has_residual(c) else 0.0,
        c["clamp_min"] if has_min(c) else -np.inf,
        c["clamp_max"] if has_max(c) else np.inf,
    )


def fused_fault(
    name: str, when: When, kind: str = EPILOGUES, ops: Iterable[str] = FUSED, **keys: Any
) -> Callable[[Function], Function]:
    return fault(name, kind, ops, when=when, opt_in=True, **keys)


def declare(name: str, when: When, wrong: Callable[[Parts], Any], **keys: Any) -> None:
    """A fault that needs only the parts."""
    fused_fault(name, when, **keys)(lambda c: c.rounded(np.broadcast_to(wrong(parts(c)), c.right.shape)))


def declare_limits(name: str, when: When, limits: Callable[[float, float], Any], **keys: Any) -> None:
    """A fault that clamps to the pair that `limits` makes of the right one."""

    def wrong(p: Parts) -> Array:
        low, high = limits(p.low, p.high)
        return replace(p, low=low, high=high).clamp(p.total)

    declare(name, when, wrong, **keys)
