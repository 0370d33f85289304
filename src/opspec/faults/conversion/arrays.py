"""Faults of a conversion that are not about values: lengths, memory, state and validation."""

from math import prod

import numpy as np

from opspec.faults.call import Array, Call, put
from opspec.faults.common.memory import OUTSIDE
from opspec.faults.common.sizes import declare_along
from opspec.faults.common.state import cached
from opspec.faults.declaration import STALE, accepts, fault
from opspec.faults.views import at, span
from opspec.operators.groups import CONVERSIONS


def _lose_elements(c: Call, start: int) -> Array:
    return put(c.right.ravel(), np.s_[start:]).reshape(c.shape)


declare_along("elements", CONVERSIONS, lambda p: prod(p.shape), _lose_elements)


@fault("a vector of 2 stored as 4", OUTSIDE, CONVERSIONS, fills=True)
def _(c: Call) -> None:
    if c.out.size % 4 == 2:
        at(c.out, span(c.out), [2])[:] = 0


@fault("a plan cached without the target type in its key", STALE, CONVERSIONS)
def _(c: Call) -> Array:
    return c.run(to=cached(c, [c.dtype, c.shape], c["to"]))


@accepts("a bitcast between widths changes the last extent", ["bitcast"])
def _(c: Call) -> Array:
    return c["x"].copy().view(c["to"])
