"""Faults in how memory is used: views, the output buffer, and what lies around both."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from opspec.faults.call import Array, Call, put
from opspec.faults.declaration import fault
from opspec.faults.problem import alone
from opspec.operators import OPERATORS
from opspec.operators.groups import (
    ADDS_BIAS,
    BATCHED,
    CONVERSIONS,
    CONVS,
    FLOATING,
    SCATTERING,
    SUMS,
    TO_POSITIONS,
    WEIGHTED,
    WINDOWED,
    WITH_BIAS,
)
from opspec.worker import row_major

OUTSIDE, DIRTY, LAYOUT = "access outside the buffer", "dirty output buffer", "memory layout"
FILLING = tuple(name for name, op in OPERATORS.items() if not op.variable_rows)


def _pointer(x: Array) -> int:
    return x.__array_interface__["data"][0]


def at(x: Array, offset: int, shape: Sequence[int], strides: Sequence[int] | None = None) -> Array:
    """What a C kernel finds from x's pointer, counting in elements. NumPy refuses to leave the allocation."""
    memory: Any = x.base
    start = _pointer(x) - _pointer(memory) + offset * x.itemsize
    steps = [step * x.itemsize for step in (row_major(list(shape)) if strides is None else strides)]
    return np.ndarray(shape, x.dtype, memory, start, steps)


def _steps(x: Array) -> list[int]:
    return [stride // x.itemsize for stride in x.strides]


def _span(x: Array) -> int:
    return sum((n - 1) * step for n, step in zip(x.shape, _steps(x))) + 1 if x.size else 0


def _dense(x: Array) -> Array:
    return at(x, 0, x.shape)


@fault("one element written past the end", OUTSIDE, FILLING, fills=True)
def _(c: Call) -> None:
    at(c.out, _span(c.out), [1])[:] = 0


@fault("one element written before the start", OUTSIDE, FILLING, fills=True)
def _(c: Call) -> None:
    at(c.out, -1, [1])[:] = 0


@fault("the last store is a full vector of 4", OUTSIDE, FILLING, fills=True)
def _(c: Call) -> None:
    at(c.out, _span(c.out), [-c.out.size % 4])[:] = 0


@fault("a vector of 2 stored as 4", OUTSIDE, CONVERSIONS, fills=True)
def _(c: Call) -> None:
    at(c.out, _span(c.out), [2 * (c.out.size % 4 == 2)])[:] = 0


@fault(
    "terms in the end padding added past the buffer",
    OUTSIDE,
    SCATTERING,
    fills=True,
    when=lambda p: any(p.ends),
)
def _(c: Call) -> None:
    at(c.out, _span(c.out), [min(c.out.size, 1)])[:] += np.ones((), c.dtype)


@fault(
    "one sample written for an empty batch",
    OUTSIDE,
    ["bias_chw", *WEIGHTED],
    fills=True,
    when=lambda p: not p.batch,
)
def _(c: Call) -> None:
    at(c.out, 0, [1])[:] = 0


@fault(
    "the element past the input read, times zero", OUTSIDE, SUMS, when=lambda p: p.batch and p.shape[-1] % 4
)
def _(c: Call) -> Array:
    beyond = at(c[c.first], _span(c[c.first]), [1])[0]
    return put(c.right, (-1,) * c.right.ndim, c.right.flat[-1] + beyond * 0)


@fault(
    "depthwise with stride 2 reads past the input",
    OUTSIDE,
    TO_POSITIONS,
    when=lambda p: p.depthwise and p.batch,
)
def _(c: Call) -> Array | None:
    beyond = at(c[c.first], _span(c[c.first]), [1])[0]
    return put(c.right, (-1,) * c.right.ndim, beyond) if c["strides"][-1] == 2 else None


@fault("the input used as scratch memory", OUTSIDE, OPERATORS)
def _(c: Call) -> None:
    c[c.first][...] = np.ones((), c.dtype)


@fault("the weights flipped in place and left so", OUTSIDE, WEIGHTED)
def _(c: Call) -> None:
    c["w"][...] = np.flip(c["w"], tuple(range(2, c.rank + 2))).copy()


@fault("the sum built up in dy's first sample", OUTSIDE, ["bias_chw_grad"], when=lambda p: p.batch > 1)
def _(c: Call) -> None:
    c["dy"][0] = c["dy"].sum(axis=0)


@fault("the bias changed", OUTSIDE, ADDS_BIAS, when=lambda p: "bias" in p.shapes)
def _(c: Call) -> None:
    c["bias"][-1] = 0


@fault("the result added to what out held", DIRTY, SUMS, fills=True)
def _(c: Call) -> Array:
    c.out += c.right
    return c.out


@fault("out cleared by multiplying by zero", DIRTY, SUMS, fills=True)
def _(c: Call) -> Array:
    return c.out * np.zeros((), c.dtype) + c.right


@fault("the result added to what out held, unless that is NaN", DIRTY, SUMS, fills=True)
def _(c: Call) -> Array:
    return put(c.out, np.isnan(c.out)) + c.right


@fault("out cleared for the first sample only", DIRTY, SCATTERING, fills=True)
def _(c: Call) -> Array:
    return put(c.out, np.s_[:1]) + c.right


def _reached(c: Call) -> Array:
    """Whether each element of the result has a term."""
    ones = {name: None if name == "bias" else np.ones(x.shape) for name, x in c.operands.items()}
    return c.run(**ones) != 0


@fault("elements without a term never written", DIRTY, [*CONVS, "col2im", "im2col"], fills=True)
def _(c: Call) -> Array:
    np.copyto(c.out, c.right, where=_reached(c))
    return c.out


@fault("the last element never written", DIRTY, FILLING, fills=True)
def _(c: Call) -> Array:
    np.copyto(c.out, c.right, where=np.arange(c.out.size).reshape(c.out.shape) < c.out.size - 1)
    return c.out


def _declare_layout_faults(role: str, ops: Iterable[str], index: int) -> None:
    def seen_as(name: str, view: Any) -> None:
        @fault(f"{role} {name}", LAYOUT, ops, when=lambda p: p.op.operands[index].name in p.shapes)
        def _(c: Call) -> Array | None:
            operand = c.op.operands[index].name
            return c.run(**{operand: view(c[operand])}) if c[operand].size else None

    seen_as("read as if contiguous", _dense)
    seen_as(
        "read from an aligned address", lambda x: at(x, -(_pointer(x) % 16 // x.itemsize), x.shape, _steps(x))
    )
    seen_as("read with a last stride of 1", lambda x: at(x, 0, x.shape, [*_steps(x)[:-1], 1][: x.ndim]))


_declare_layout_faults("the first operand", OPERATORS, 0)
_declare_layout_faults("the second operand", ("bias_chw", *CONVS), 1)
_declare_layout_faults("the bias", WITH_BIAS, 2)


def _channels_last(x: Array) -> bool:
    return x.ndim > 2 and np.moveaxis(x, 1, -1).flags.c_contiguous


@fault("channels-last operands read as if channels came first", LAYOUT, BATCHED, ranks=(1, 2, 3))
def _(c: Call) -> Array:
    return c.run(**{name: _dense(x) for name, x in c.operands.items() if _channels_last(x)})


@fault("a column-major input read in memory order", LAYOUT, OPERATORS)
def _(c: Call) -> Array | None:
    return c.run(**{c.first: _dense(c[c.first])}) if c[c.first].flags.f_contiguous else None


@fault("the input's rows taken to have no gaps", LAYOUT, OPERATORS)
def _(c: Call) -> Array | None:
    return c.run(**{c.first: _dense(c[c.first])}) if _steps(c[c.first])[-1:] == [1] else None


@fault(
    "a view of 1x1 weights copied, and its offset applied again", LAYOUT, WEIGHTED, when=lambda p: p.taps == 1
)
def _(c: Call) -> Array:
    offset = _pointer(c["w"]) % 64 // c["w"].itemsize
    return c.run(w=np.roll(c["w"], -offset))


@fault("out written as if contiguous", LAYOUT, FILLING, fills=True)
def _(c: Call) -> Array:
    _dense(c.out)[...] = c.right
    return c.out


@fault("out's row stride ignored", LAYOUT, [op for op in FLOATING if op != "bias_chw_grad"], fills=True)
def _(c: Call) -> Array:
    (_dense(c.out) if _steps(c.out)[-1:] == [1] else c.out)[...] = c.right
    return c.out


@fault(
    "the layout guessed from sorted strides when extents are equal",
    "ambiguous strides",
    BATCHED,
    ranks=(1, 2, 3),
)
def _(c: Call) -> Array | None:
    return c.run(**{c.first: _dense(c[c.first])}) if len(set(c.shape[1:])) == 1 else None


@fault("one operand's layout assumed for both, where it fits either", "ambiguous strides", CONVS)
def _(c: Call) -> Array | None:
    last = {name: c[name] for name in c.op.factors if _channels_last(c[name])}
    either = any(x.flags.c_contiguous for x in last.values())
    return c.run(**{name: _dense(x) for name, x in last.items()}) if either else None


@fault(
    "a 1x1 kernel taken as a sign of channels-last data",
    "ambiguous strides",
    WEIGHTED,
    when=lambda p: p.taps == 1,
)
def _(c: Call) -> Array:
    return c.run(**{c.first: np.moveaxis(c[c.first].reshape(c.batch, *c.shape[2:], c.shape[1]), -1, 1)})


@fault(
    "the layout guessed from a shape whose extents are equal",
    "ambiguous strides",
    ["im2col"],
    when=lambda p: p.nhwc,
)
def _(c: Call) -> Array | None:
    return c.run(x=np.moveaxis(c["x"], 1, -1)) if len(set(c.shape[1:])) == 1 else None


def _all_dense(c: Call) -> Array:
    return c.run(**{name: _dense(x) for name, x in c.operands.items()})


for _feature in ("a stride", "dilation", "pads"):
    _name = f"views read as dense on the path for {_feature} alone"
    fault(_name, LAYOUT, WINDOWED, ranks=(2,), when=alone(_feature))(_all_dense)
