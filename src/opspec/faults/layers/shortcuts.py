"""Shortcuts taken for arguments that they cannot handle."""

import numpy as np

from opspec.faults.call import Array, Call, put, refit
from opspec.faults.declaration import fault
from opspec.faults.problem import Problem
from opspec.operators.groups import COLUMNS, CONVS, TO_WEIGHTS, WINDOWED, WITH_BIAS

FAST = "fast paths"


def _three_by_three(p: Problem) -> bool:
    return set(p.window.kernel) == {3} and not p.strided and not p.dilated


@fault("stride ignored", FAST, WINDOWED)
def _(c: Call) -> Array:
    return c.moved(strides=[1] * c.rank)


@fault("the 1x1 shortcut ignores the stride", FAST, WINDOWED, when=lambda p: p.taps == 1 and not p.padded)
def _(c: Call) -> Array:
    return c.moved(strides=[1] * c.rank)


@fault("the 1x1 shortcut ignores the pads", FAST, WINDOWED, when=lambda p: p.taps == 1 and not p.strided)
def _(c: Call) -> Array:
    return c.moved(begins=[0] * c.rank)


@fault("the 1x1 shortcut overlooks end pads", FAST, WINDOWED, ranks=(2, 3), when=lambda p: p.taps == 1)
def _(c: Call) -> Array | None:
    return None if c.strided or any(c.begins) else c.through(np.arange(c.length).clip(max=c.nowhere)[None])


@fault("the 1x1 shortcut forgets the bias", FAST, WITH_BIAS, when=lambda p: p.taps == 1 and not p.strided)
def _(c: Call) -> Array:
    return c.run(bias=None)


@fault("the whole-image shortcut ignores the pads", FAST, CONVS, when=lambda p: p.length == 1)
def _(c: Call) -> Array | None:
    return c.through(np.arange(c.taps)[:, None]) if c.window.kernel == c.window.image else None


@fault("the shortcut for stride = kernel ignores dilation", FAST, WINDOWED, when=lambda p: p.dilated)
def _(c: Call) -> Array | None:
    return c.moved(dilations=[1] * c.rank) if c.window.kernel == c.window.strides else None


@fault("the depthwise shortcut ignores the multiplier", FAST, CONVS, when=lambda p: p.depthwise)
def _(c: Call) -> Array:
    w = c.right if c.op.name in TO_WEIGHTS else c["w"]
    filters = w.reshape(c.groups, -1, c.taps)
    shared = put(filters, np.s_[:], filters[:, :1]).reshape(w.shape)
    return shared if c.op.name in TO_WEIGHTS else c.run(w=shared)


@fault("the 3x3 shortcut assumes pads of 1", FAST, CONVS, when=_three_by_three)
def _(c: Call) -> Array:
    return c.moved(begins=[1] * c.rank)


@fault(
    "the 3x3 shortcut for 64 channels or more assumes pads of 1",
    FAST,
    ["conv"],
    ranks=(2,),
    when=lambda p: _three_by_three(p) and min(p.in_channels, p.out_channels) >= 64 * p.groups,
)
def _(c: Call) -> Array:
    return refit(c.run(pads=[1] * 2 * c.rank), c.right.shape)


@fault("the 3x3 shortcut takes its pads in the wrong order", FAST, CONVS, ranks=(2, 3), when=_three_by_three)
def _(c: Call) -> Array:
    return c.moved(begins=c.begins[::-1])


@fault("the 3x3 shortcut overlooks dilation", FAST, CONVS, when=lambda p: set(p.window.kernel) == {3})
def _(c: Call) -> Array | None:
    return None if c.strided else c.moved(dilations=[1] * c.rank)


@fault("the unpadded shortcut overlooks groups", FAST, COLUMNS, when=lambda p: p.nhwc and not p.padded)
def _(c: Call) -> Array | None:
    return None if c.dilated else c.run(groups=1)


@fault("the 3x3 shortcut cuts a begin pad down to 2", FAST, WINDOWED, ranks=(2,), when=_three_by_three)
def _(c: Call) -> Array | None:
    usual = all((begin > 2 and end == 1) or begin == end == 2 for begin, end in zip(c.begins, c.ends))
    return c.moved(begins=[2] * c.rank) if usual else None
