"""Faults that carry something over from an earlier call. Each remembers the last call only."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opspec.faults.call import Array, Call
from opspec.faults.declaration import STALE, fault
from opspec.operators import OPERATORS


def cached(c: Call, key: object, value: Any) -> Any:
    """The value that an earlier call stored, if the key has not changed since."""
    if "value" not in c.memory or c.memory["key"] != key:
        c.memory.update(key=key, value=value)
    return c.memory["value"]


@fault("the result of an earlier call with these shapes returned", STALE, OPERATORS)
def _(c: Call) -> Array:
    return cached(c, [c.dtype, c.shapes, c.attrs], c.right)


def declare_stale(what: str, ops: Sequence[str], name: Callable[[Call], str]) -> None:
    """`name` gives the operand whose values outlive their call."""

    @fault(f"{what} kept from the last call with these shapes", STALE, ops)
    def _(c: Call) -> Array | None:
        key = [c.attrs, {operand: (x.shape, x.dtype) for operand, x in c.operands.items()}]
        old_key, old = c.memory.get("last", (None, None))
        c.memory["last"] = key, np.copy(c[name(c)])
        return c.run(**{name(c): old}) if old_key == key and name(c) in c.operands else None
