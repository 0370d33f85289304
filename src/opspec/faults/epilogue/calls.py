"""Faults of an epilogue with memory, with an earlier call's arguments, and with invalid ones."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opspec.faults.call import Array, Call, refit
from opspec.faults.common.memory import DIRTY, LAYOUT, OUTSIDE, declare_layout_faults
from opspec.faults.common.state import cached
from opspec.faults.declaration import STALE, Abort, declare_repair
from opspec.faults.epilogue.parts import (
    ANY_RANK,
    When,
    fused_fault,
    has_clamp,
    has_min,
    has_residual,
    parts,
    plain,
)
from opspec.faults.matrices.memory import batch_folded
from opspec.faults.matrices.product import MATMUL, ROUTINES
from opspec.faults.views import at, dense, steps_of
from opspec.operators.groups import FUSED, WITH_BIAS

declare_layout_faults("the residual", FUSED, 3, opt_in=True)


@fused_fault(
    "full vectors of the residual read with a last stride of 1", has_residual, LAYOUT, ranks=ANY_RANK
)
def _(c: Call) -> Array | None:
    residual = c["residual"]
    if residual.ndim < 2 or min(residual.shape[-2:]) < 4 or residual.shape[-1] < 32:
        return None
    return c.run(residual=at(residual, 0, residual.shape, [*steps_of(residual)[:-1], 1]))


def _declare_rows_of_out(routine: str, ops: Sequence[str], when: When) -> None:
    name = f"the routine for {routine} reads the residual with the row stride of a dense out"

    @fused_fault(name, lambda p: has_residual(p) and when(p), LAYOUT, ops, ranks=ANY_RANK)
    def _(c: Call) -> Array | None:
        return c.run(residual=dense(c["residual"])) if steps_of(c["residual"])[-1:] == [1] else None


for _routine in ("one column", "a batch", "a batch with one b", "whole tiles"):
    _declare_rows_of_out(_routine, MATMUL, ROUTINES[_routine])
_declare_rows_of_out("1x1", WITH_BIAS, lambda p: p.taps == 1)
_declare_rows_of_out("strided depthwise", WITH_BIAS, lambda p: p.depthwise and p.strided)


@fused_fault("the gaps between the matrices of the residual missed", has_residual, LAYOUT, MATMUL)
def _(c: Call) -> Array | None:
    return c.run(residual=batch_folded(c["residual"])) if c.right.size > 1000 else None


@fused_fault("the residual read in the result's order", has_residual, LAYOUT, fills=True)
def _(c: Call) -> Array:
    order = np.argsort(c.out.strides, kind="stable")[::-1]
    return c.run(
        residual=c["residual"].reshape(np.take(c.out.shape, order).astype(int)).transpose(np.argsort(order))
    )


@fused_fault("the clamp's own pass takes out for dense", has_clamp, LAYOUT, fills=True)
def _(c: Call) -> Array | None:
    if not c.out.size:
        return None
    p = parts(c)
    c.out[...] = c.rounded(p.total)
    dense(c.out)[...] = c.rounded(p.clamp(dense(c.out).astype(np.float64)))
    return c.out


@fused_fault("the sum built up in the residual", has_residual, OUTSIDE)
def _(c: Call) -> None:
    c["residual"][...] = c.right


@fused_fault("what out held added in place of the residual", has_residual, DIRTY, fills=True)
def _(c: Call) -> Array:
    return c.run(residual=c.out)


@fused_fault(
    "equal limits are an error", lambda p: has_min(p) and p.attrs["clamp_min"] == p.attrs["clamp_max"]
)
def _(c: Call) -> None:
    raise Abort


def _plan_key(c: Call) -> list[Any]:
    shapes = [c.shapes[name] for name in c.op.factors]
    return [c.dtype, shapes, {name: value for name, value in c.attrs.items() if name not in c.op.added}]


def _declare_stale(name: str) -> None:
    @fused_fault(f"a plan cached without {name} in its key", bool, STALE)
    def _(c: Call) -> Array:
        return _rerun(c, name, cached(c, _plan_key(c), np.copy(c[name]) if name in c.operands else c[name]))

    @fused_fault(f"an absent {name} keeps the last call's value", bool, STALE)
    def _(c: Call) -> Array:
        last = cached(c, _plan_key(c), {})
        if c[name] is not None:
            last[name] = np.copy(c[name])
        return _rerun(c, name, last.get(name))


def _rerun(c: Call, name: str, value: Any) -> Array:
    try:
        return c.run(**{name: value})
    except ValueError as error:  # A stale limit may cross the other.
        raise Abort from error


for _name in ("clamp_min", "clamp_max", "residual"):
    _declare_stale(_name)


def _sorted_limits(c: Call) -> dict[str, Any]:
    limits = c["clamp_min"], c["clamp_max"]
    return {} if None in limits else dict(zip(("clamp_min", "clamp_max"), sorted(limits)))


def _declare_residual(name: str, change: Callable[[Array, tuple[int, ...]], Array]) -> None:
    def repair(c: Call) -> dict[str, Array]:
        return {"residual": change(c["residual"], plain(c).right.shape)} if has_residual(c) else {}

    declare_repair(name, FUSED, repair, opt_in=True)


declare_repair("crossed limits swapped", FUSED, _sorted_limits, opt_in=True)
_declare_residual("the residual broadcast", np.broadcast_to)
_declare_residual("only the residual's size checked", np.reshape)
_declare_residual(
    "a residual that is too long cut", lambda r, shape: refit(r, shape) if r.ndim == len(shape) else r
)
declare_repair(
    "a residual of another dtype converted",
    FUSED,
    lambda c: {"residual": c["residual"].astype(c.dtype)} if has_residual(c) else {},
    opt_in=True,
)
