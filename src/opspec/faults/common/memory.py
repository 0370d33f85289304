"""Faults in how memory is used: views, the output buffer, and what lies around both."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from opspec.faults.call import Array, Call
from opspec.faults.declaration import Abort, fault
from opspec.faults.problem import Problem
from opspec.faults.views import at, dense, pointer, span, steps_of
from opspec.operators import OPERATORS
from opspec.operators.groups import AXIS_LISTS, BATCHED, CONVS, FLOATING, INTEGER_CONVS, LINEAR, PRODUCTS

OUTSIDE, DIRTY, LAYOUT = "access outside the buffer", "dirty output buffer", "memory layout"
FILLING = tuple(name for name, op in OPERATORS.items() if not op.variable_rows)


@fault("one element written past the end", OUTSIDE, FILLING, fills=True)
def _(c: Call) -> None:
    at(c.out, span(c.out), [1])[:] = 0


@fault("one element written before the start", OUTSIDE, FILLING, fills=True)
def _(c: Call) -> None:
    at(c.out, -1, [1])[:] = 0


@fault("the last store is a full vector of 4", OUTSIDE, FILLING, fills=True)
def _(c: Call) -> None:
    at(c.out, span(c.out), [-c.out.size % 4])[:] = 0


@fault("the input used as scratch memory", OUTSIDE, OPERATORS)
def _(c: Call) -> None:
    c[c.first][...] = np.ones((), c.dtype)


@fault("the last element never written", DIRTY, FILLING, fills=True)
def _(c: Call) -> Array:
    np.copyto(c.out, c.right, where=np.arange(c.out.size).reshape(c.out.shape) < c.out.size - 1)
    return c.out


def declare_layout_faults(role: str, ops: Iterable[str], index: int, opt_in: bool = False) -> None:
    def seen_as(name: str, view: Any) -> None:
        def given(p: Problem) -> bool:
            return p.op.operands[index].name in p.shapes

        @fault(f"{role} {name}", LAYOUT, ops, when=given, opt_in=opt_in)
        def _(c: Call) -> Array | None:
            operand = c.op.operands[index].name
            return c.run(**{operand: view(c[operand])}) if c[operand].size else None

    seen_as("read as if contiguous", dense)
    seen_as(
        "read from an aligned address",
        lambda x: at(x, -(pointer(x) % 16 // x.itemsize), x.shape, steps_of(x)),
    )
    seen_as("read with a last stride of 1", lambda x: at(x, 0, x.shape, [*steps_of(x)[:-1], 1][: x.ndim]))


declare_layout_faults("the first operand", OPERATORS, 0)


@fault("a column-major input read in memory order", LAYOUT, OPERATORS)
def _(c: Call) -> Array | None:
    return c.run(**{c.first: dense(c[c.first])}) if c[c.first].flags.f_contiguous else None


@fault("the input's rows taken to have no gaps", LAYOUT, OPERATORS)
def _(c: Call) -> Array | None:
    return c.run(**{c.first: dense(c[c.first])}) if steps_of(c[c.first])[-1:] == [1] else None


@fault("out written as if contiguous", LAYOUT, FILLING, fills=True)
def _(c: Call) -> Array:
    dense(c.out)[...] = c.right
    return c.out


@fault(
    "out's row stride ignored",
    LAYOUT,
    [*(op for op in FLOATING if op != "bias_chw_grad"), "matmul"],
    fills=True,
)
def _(c: Call) -> Array:
    (dense(c.out) if steps_of(c.out)[-1:] == [1] else c.out)[...] = c.right
    return c.out


def _without_gaps(x: Array) -> Array:
    """What a kernel takes x to be if, to it, channels that are innermost mean dense channels-last."""
    if x.ndim < 3 or steps_of(x)[1] != 1 or x.flags.f_contiguous:
        return x
    return np.moveaxis(dense(np.moveaxis(x, 1, -1)), -1, 1)


_SLICED = "taken as dense channels-last for its channel stride of 1"
_WITH_CHANNELS = (*BATCHED, *INTEGER_CONVS)


@fault(f"the first operand {_SLICED}", LAYOUT, _WITH_CHANNELS, ranks=(1, 2, 3))
def _(c: Call) -> Array:
    return c.run(**{c.first: _without_gaps(c[c.first])})


@fault(f"the second factor {_SLICED}", LAYOUT, (*CONVS, *INTEGER_CONVS), ranks=(1, 2, 3))
def _(c: Call) -> Array:
    name = "w" if "w" in c.operands else "x"
    return c.run(**{name: _without_gaps(c[name])})


@fault(
    f"out {_SLICED}",
    LAYOUT,
    [op for op in _WITH_CHANNELS if op != "bias_chw_grad"],
    ranks=(1, 2, 3),
    fills=True,
)
def _(c: Call) -> Array:
    _without_gaps(c.out)[...] = c.right
    return c.out


@fault("vectors read as if contiguous", LAYOUT, (*PRODUCTS, *LINEAR, *AXIS_LISTS))
def _(c: Call) -> Array:
    vectors = {name: dense(x) for name, x in c.operands.items() if x.ndim == 1 and name != c.first}
    try:
        return c.run(**vectors)
    except ValueError as error:  # What lies between the entries of axes is no axis.
        raise Abort from error
