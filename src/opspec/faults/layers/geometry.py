"""Faults in where a window's taps land: axis order, flips and dilation."""

from dataclasses import replace

import numpy as np

from opspec.faults.call import Array, Call, put, refit
from opspec.faults.declaration import fault
from opspec.operators.groups import COLUMNS, CONVS, SCATTERING, TO_WEIGHTS, WINDOWED
from opspec.operators.window import cells


def _flipped(c: Call, axes: int | tuple[int, ...]) -> Array:
    return c.through(np.flip(c.table.reshape(*c.window.kernel, -1), axes).reshape(c.table.shape))


@fault("kernel flipped", "kernel flip", WINDOWED)
def _(c: Call) -> Array:
    return c.through(c.table[::-1])


@fault("kernel flipped on the last axis only", "kernel flip", WINDOWED, ranks=(2, 3))
def _(c: Call) -> Array:
    return _flipped(c, c.rank - 1)


@fault("kernel flipped on the first axis only", "kernel flip", WINDOWED, ranks=(2, 3))
def _(c: Call) -> Array:
    return _flipped(c, 0)


@fault(
    "a 1xK kernel flipped", "kernel flip", CONVS, ranks=(2, 3), when=lambda p: p.taps == p.window.kernel[-1]
)
def _(c: Call) -> Array:
    return c.through(c.table[::-1])


@fault(
    "a Kx1 kernel flipped", "kernel flip", CONVS, ranks=(2, 3), when=lambda p: p.taps == p.window.kernel[0]
)
def _(c: Call) -> Array:
    return c.through(c.table[::-1])


@fault("strides in reverse axis order", "axis order", WINDOWED, ranks=(2, 3))
def _(c: Call) -> Array:
    return c.moved(strides=c["strides"][::-1])


@fault("dilations in reverse axis order", "axis order", WINDOWED, ranks=(2, 3))
def _(c: Call) -> Array:
    return c.moved(dilations=c["dilations"][::-1])


@fault("pads in reverse axis order", "axis order", WINDOWED, ranks=(2, 3))
def _(c: Call) -> Array:
    return c.moved(begins=c.begins[::-1])


@fault("the first axis's stride used on every axis", "axis order", WINDOWED, ranks=(2, 3))
def _(c: Call) -> Array:
    return c.moved(strides=c["strides"][:1] * c.rank)


@fault("the first axis's dilation used on every axis", "axis order", WINDOWED, ranks=(2, 3))
def _(c: Call) -> Array:
    return c.moved(dilations=c["dilations"][:1] * c.rank)


@fault("the first axis's pad used on every axis", "axis order", WINDOWED, ranks=(2, 3))
def _(c: Call) -> Array:
    return c.moved(begins=c.begins[:1] * c.rank)


@fault(
    "the height's stride used for the depth", "axis order", WINDOWED, ranks=(3,), when=lambda p: p.rank == 3
)
def _(c: Call) -> Array:
    return c.moved(strides=put(c["strides"], 0, c["strides"][1]))


@fault("taps in column-major order", "axis order", WINDOWED, ranks=(2, 3))
def _(c: Call) -> Array:
    return c.through(c.table[np.arange(c.taps).reshape(c.window.kernel).T.ravel()])


@fault("window positions in column-major order", "axis order", WINDOWED, ranks=(2, 3))
def _(c: Call) -> Array:
    return c.through(c.table[:, np.arange(c.length).reshape(c.window.positions).T.ravel()])


@fault("the image's extents in reverse order", "axis order", WINDOWED, ranks=(2, 3))
def _(c: Call) -> Array:
    return c.through(cells(replace(c.window, image=c.window.image[::-1])))


@fault(
    "output width computed from the first axis's kernel and dilation", "axis order", ["conv"], ranks=(2, 3)
)
def _(c: Call) -> Array:
    reach = (c.window.kernel[0] - 1) * c["dilations"][0] + 1
    width = (c.window.image[-1] + c.begins[-1] + c.ends[-1] - reach) // c["strides"][-1] + 1
    return refit(c.right, (*c.right.shape[:-1], max(width, 0)))


def _channel_axes_swapped(c: Call) -> Array:
    w = c.right if c.op.name in TO_WEIGHTS else c["w"]
    rows, columns = len(w) // c.groups, w.shape[1]
    if c.op.name in TO_WEIGHTS:
        return w.reshape(c.groups, rows, columns, -1).swapaxes(1, 2).reshape(w.shape)
    return c.run(w=w.reshape(c.groups, columns, rows, -1).swapaxes(1, 2).reshape(w.shape))


fault("the weights' two channel axes swapped", "axis order", CONVS)(_channel_axes_swapped)
fault(
    "the weights' channel axes swapped when their extents are equal",
    "axis order",
    CONVS,
    when=lambda p: p.in_channels == p.out_channels,
)(_channel_axes_swapped)


@fault("nhwc columns ordered by channel, then tap", "axis order", COLUMNS, when=lambda p: p.nhwc)
def _(c: Call) -> Array:
    return c.run(groups=c.in_channels)


@fault("nchw columns ordered by tap, then channel", "axis order", ["im2col"], when=lambda p: not p.nhwc)
def _(c: Call) -> Array:
    return c.run(x=np.moveaxis(c["x"], 1, -1), layout="nhwc", groups=1).swapaxes(1, 2)


@fault("dilation ignored", "dilation", WINDOWED)
def _(c: Call) -> Array:
    return c.moved(dilations=[1] * c.rank)


@fault("dilation ignored, in the output size too", "dilation", ["conv", "conv_transpose", "im2col"])
def _(c: Call) -> Array | None:
    extra = zip(c.attrs.get("output_padding", []), c["strides"])
    try:
        return None if any(n >= stride for n, stride in extra) else c.run(dilations=[1] * c.rank)
    except ValueError:  # The pads crop more than the undilated kernel leaves.
        return None


@fault("dilation ignored when there is a stride", "dilation", WINDOWED, when=lambda p: p.strided)
def _(c: Call) -> Array:
    return c.moved(dilations=[1] * c.rank)


@fault("dilation ignored by the depthwise kernel", "dilation", CONVS, when=lambda p: p.depthwise)
def _(c: Call) -> Array:
    return c.moved(dilations=[1] * c.rank)


@fault("depthwise dilation limited to 3", "dilation", CONVS, when=lambda p: p.depthwise)
def _(c: Call) -> Array:
    return c.moved(dilations=np.minimum(c["dilations"], 3))


@fault("dilation limited to 2", "dilation", WINDOWED)
def _(c: Call) -> Array:
    return c.moved(dilations=np.minimum(c["dilations"], 2))


@fault("strides and dilations swapped", "dilation", WINDOWED)
def _(c: Call) -> Array:
    return c.moved(strides=c["dilations"], dilations=c["strides"])


@fault("taps spaced by dilation times stride", "dilation", WINDOWED, when=lambda p: p.dilated)
def _(c: Call) -> Array:
    return c.moved(dilations=np.multiply(c["dilations"], c["strides"]))


@fault("stride and dilation taken to be coprime", "dilation", SCATTERING)
def _(c: Call) -> Array:
    return c.moved(dilations=c["dilations"] // np.gcd(c["dilations"], c["strides"]))


@fault("pads multiplied by the dilation", "dilation", WINDOWED)
def _(c: Call) -> Array:
    return c.moved(begins=np.multiply(c.begins, c["dilations"]))


@fault("the dilated kernel's extent taken as kernel times dilation", "dilation", ["conv_transpose"])
def _(c: Call) -> Array:
    return refit(c.right, (*c.right.shape[:2], *np.add(c.window.image, c["dilations"]) - 1))
