"""Faults that carry something over from an earlier call. Each remembers the last call only."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opspec.faults.call import Array, Call, put, refit
from opspec.faults.common.state import cached
from opspec.faults.declaration import STALE, fault
from opspec.operators.groups import (
    ADDS_BIAS,
    BATCHED,
    COLUMNS,
    CONVS,
    FLOAT_SUMS,
    TRANSPOSED,
    WEIGHTED,
    WINDOWED,
    WITH_BIAS,
)


def _plan_key(c: Call, without: str = "") -> list[Any]:
    """What a plan is made from. The shapes of dy and cols follow from the rest, so they are no part of it."""
    if c.op.name not in WINDOWED:
        return [c.dtype, c.shapes, c.attrs]
    parts = {"x": c.shape_of("x")[2:] if c.op.name in CONVS else c.window.image, "kernel": c.window.kernel}
    parts |= {name: value for name, value in c.attrs.items() if not name.endswith("_shape")}
    return [c.dtype, c.batch, c.in_channels, c.out_channels, {k: v for k, v in parts.items() if k != without}]


def _declare_key_without(attribute: str, ops: Sequence[str], stale: Callable[[Call, Call], Array]) -> None:
    @fault(f"a plan cached without {attribute} in its key", STALE, ops)
    def _(c: Call) -> Array | None:
        old = cached(c, _plan_key(c, attribute), c)
        return None if old[attribute] == c[attribute] else stale(c, old)


_declare_key_without("strides", WINDOWED, lambda c, old: c.moved(strides=old["strides"]))
_declare_key_without("dilations", WINDOWED, lambda c, old: c.moved(dilations=old["dilations"]))
_declare_key_without("pads", WINDOWED, lambda c, old: c.moved(begins=old.begins))
_declare_key_without("groups", CONVS, lambda c, old: np.resize(old.right, c.right.shape))
_declare_key_without("groups", COLUMNS, lambda c, old: c.run(groups=old.groups))
_declare_key_without("layout", COLUMNS, lambda c, old: np.resize(old.right, c.right.shape))
_declare_key_without("output_padding", TRANSPOSED[:1], lambda c, old: refit(c.right, old.right.shape))


@fault("a plan cached without the dtype in its key", STALE, (*BATCHED, "matmul"))
def _(c: Call) -> Array:
    return c.right.astype(cached(c, _plan_key(c)[1:], c.dtype))


@fault("a plan cached without the batch size in its key", STALE, ["bias_chw", *WEIGHTED, *COLUMNS])
def _(c: Call) -> Array:
    return put(c.right, np.s_[cached(c, [c.dtype, c.shape[1:], c.right.shape[1:]], c.batch) :])


@fault("a plan cached without the presence of a bias in its key", STALE, WITH_BIAS)
def _(c: Call) -> Array | None:
    return None if cached(c, _plan_key(c), "bias" in c.shapes) else c.run(bias=None)


@fault("packed weights cached by their address", STALE, WEIGHTED)
def _(c: Call) -> Array:
    return c.run(w=cached(c, [_plan_key(c), c["w"].__array_interface__["data"]], c["w"].copy()))


@fault("the bias of an earlier call used again", STALE, ADDS_BIAS, when=lambda p: "bias" in p.shapes)
def _(c: Call) -> Array:
    return c.run(bias=cached(c, _plan_key(c), c["bias"].copy()))


@fault("an accumulator kept from a call with these shapes", STALE, FLOAT_SUMS)
def _(c: Call) -> Array:
    total = cached(c, [c.dtype, c.shapes, c.attrs], np.zeros(c.right.shape))
    total += c.wide.right
    return c.rounded(total)


@fault("an empty call leaves the plan half made", STALE, BATCHED)
def _(c: Call) -> Array | None:
    key = [c.dtype, c.shape[1:]]
    after_empty, c.memory["empty"] = c.memory.get("empty") == key, None if c.batch else key
    return np.zeros_like(c.right) if after_empty else None


@fault("scratch memory keeps the NaN of an all-NaN call", STALE, FLOAT_SUMS)
def _(c: Call) -> Array | None:
    dirty, c.memory["nan"] = c.memory.get("nan"), c[c.first].size and np.isnan(c[c.first]).all()
    return np.full_like(c.right, np.nan) if dirty else None


@fault("the padding of a reused column buffer not cleared", STALE, ["conv", "im2col"])
def _(c: Call) -> Array:
    old = cached(c, [c.dtype, c.shape, c.table.shape], c.table)
    return c.through(np.where(c.table == c.nowhere, old, c.table))
