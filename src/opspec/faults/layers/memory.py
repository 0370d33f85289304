"""Faults in how memory is used: views, the output buffer, and what lies around both."""

import numpy as np

from opspec.faults.call import Array, Call, put
from opspec.faults.common.memory import DIRTY, LAYOUT, OUTSIDE, declare_layout_faults
from opspec.faults.declaration import fault
from opspec.faults.problem import alone
from opspec.faults.views import at, dense, pointer, span
from opspec.operators.groups import (
    ADDS_BIAS,
    BATCHED,
    CONVS,
    FLOAT_PRODUCTS,
    FLOAT_SUMS,
    FUSED,
    SCATTERING,
    SUMS,
    TO_POSITIONS,
    WEIGHTED,
    WINDOWED,
)


@fault(
    "terms in the end padding added past the buffer",
    OUTSIDE,
    SCATTERING,
    fills=True,
    when=lambda p: any(p.ends),
)
def _(c: Call) -> None:
    at(c.out, span(c.out), [min(c.out.size, 1)])[:] += np.ones((), c.dtype)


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
    beyond = at(c[c.first], span(c[c.first]), [1])[0]
    return put(c.right, (-1,) * c.right.ndim, c.right.flat[-1] + beyond * 0)


@fault(
    "depthwise with stride 2 reads past the input",
    OUTSIDE,
    TO_POSITIONS,
    when=lambda p: p.depthwise and p.batch,
)
def _(c: Call) -> Array | None:
    beyond = at(c[c.first], span(c[c.first]), [1])[0]
    return put(c.right, (-1,) * c.right.ndim, beyond) if c["strides"][-1] == 2 else None


@fault("the weights flipped in place and left so", OUTSIDE, WEIGHTED)
def _(c: Call) -> None:
    c["w"][...] = np.flip(c["w"], tuple(range(2, c.rank + 2))).copy()


@fault("the sum built up in dy's first sample", OUTSIDE, ["bias_chw_grad"], when=lambda p: p.batch > 1)
def _(c: Call) -> None:
    c["dy"][0] = c["dy"].sum(axis=0)


@fault("the bias changed", OUTSIDE, ADDS_BIAS, when=lambda p: "bias" in p.shapes)
def _(c: Call) -> None:
    c["bias"][-1] = 0


@fault("the result added to what out held", DIRTY, FLOAT_SUMS, fills=True)
def _(c: Call) -> Array:
    c.out += c.right
    return c.out


@fault("out cleared by multiplying by zero", DIRTY, FLOAT_SUMS, fills=True)
def _(c: Call) -> Array:
    return c.out * np.zeros((), c.dtype) + c.right


@fault("the result added to what out held, unless that is NaN", DIRTY, FLOAT_SUMS, fills=True)
def _(c: Call) -> Array:
    return put(c.out, np.isnan(c.out)) + c.right


@fault("out cleared for the first sample only", DIRTY, SCATTERING, fills=True)
def _(c: Call) -> Array:
    return put(c.out, np.s_[:1]) + c.right


def _reached(c: Call) -> Array:
    """Whether each element of the result has a term."""
    ones = {name: None if name == "bias" else np.ones(x.shape) for name, x in c.operands.items()}
    return c.run(**ones) != 0


@fault("elements without a term never written", DIRTY, [*FLOAT_PRODUCTS, "col2im", "im2col"], fills=True)
def _(c: Call) -> Array:
    np.copyto(c.out, c.right, where=_reached(c))
    return c.out


declare_layout_faults("the second operand", ("bias_chw", *FLOAT_PRODUCTS), 1)
declare_layout_faults("the bias", FUSED, 2)


def _channels_last(x: Array) -> bool:
    return x.ndim > 2 and np.moveaxis(x, 1, -1).flags.c_contiguous


@fault("channels-last operands read as if channels came first", LAYOUT, BATCHED, ranks=(1, 2, 3))
def _(c: Call) -> Array:
    return c.run(**{name: dense(x) for name, x in c.operands.items() if _channels_last(x)})


@fault(
    "a view of 1x1 weights copied, and its offset applied again", LAYOUT, WEIGHTED, when=lambda p: p.taps == 1
)
def _(c: Call) -> Array:
    offset = pointer(c["w"]) % 64 // c["w"].itemsize
    return c.run(w=np.roll(c["w"], -offset))


@fault(
    "the layout guessed from sorted strides when extents are equal",
    "ambiguous strides",
    BATCHED,
    ranks=(1, 2, 3),
)
def _(c: Call) -> Array | None:
    return c.run(**{c.first: dense(c[c.first])}) if len(set(c.shape[1:])) == 1 else None


@fault("one operand's layout assumed for both, where it fits either", "ambiguous strides", CONVS)
def _(c: Call) -> Array | None:
    last = {name: c[name] for name in c.op.factors if _channels_last(c[name])}
    either = any(x.flags.c_contiguous for x in last.values())
    return c.run(**{name: dense(x) for name, x in last.items()}) if either else None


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
    return c.run(**{name: dense(x) for name, x in c.operands.items()})


for _feature in ("a stride", "dilation", "pads"):
    _name = f"views read as dense on the path for {_feature} alone"
    fault(_name, LAYOUT, WINDOWED, ranks=(2,), when=alone(_feature))(_all_dense)
