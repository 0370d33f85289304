"""Faults at an image's edges: padding, remainders, output_padding and degenerate sizes."""

from collections.abc import Callable

import numpy as np

from opspec.faults.call import Array, Call, put, refit
from opspec.faults.declaration import Abort, fault
from opspec.operators.groups import BATCHED, CONVS, GATHERING, SCATTERING, TO_WEIGHTS, WINDOWED, WITH_BIAS

REMAINDER = "remainder and output_padding"


def _coordinates(c: Call) -> list[Array]:
    """Per axis, [taps, positions]: the coordinate that each term uses, in the padding or not."""
    taps = np.indices(c.window.kernel).reshape(c.rank, -1, 1)
    positions = np.indices(c.window.positions).reshape(c.rank, 1, -1)
    steps = zip(positions, c["strides"], c.begins, taps, c["dilations"])
    return [position * stride - begin + tap * dilation for position, stride, begin, tap, dilation in steps]


def _bounded(c: Call, inside: Callable[[int, Array, int], Array | bool]) -> Array:
    """With another bounds test, of the axis, the coordinate and the extent."""
    flat, keep = np.zeros_like(c.table), np.ones(c.table.shape, bool)
    for axis, (at, size) in enumerate(zip(_coordinates(c), c.window.image)):
        flat, keep = flat * size + at, keep & inside(axis, at, size)
    return c.through(np.where(keep & (flat >= 0) & (flat < c.nowhere), flat, c.nowhere))


def _unbiased(c: Call, cells: Array) -> Array:
    """Without the bias in the cells that a flat mask selects."""
    return np.where(cells.reshape(c.right.shape[2:]), c.run(bias=None), c.right)


def _grown(c: Call, extents: object) -> Array:
    return refit(c.right, (*c.right.shape[:2], *np.asarray(extents)))


@fault("begin and end pads swapped", "padding", WINDOWED)
def _(c: Call) -> Array:
    return c.moved(begins=c.ends)


@fault("the odd pad put on the other side", "padding", WITH_BIAS, when=lambda p: p.padded)
def _(c: Call) -> Array:
    return c.moved(begins=[end if abs(end - begin) == 1 else begin for begin, end in zip(c.begins, c.ends)])


@fault("end pads taken to equal begin pads", "padding", ["conv", "im2col"])
def _(c: Call) -> Array:
    try:
        return c.run(pads=c.begins * 2)
    except ValueError as error:
        raise Abort(error) from None


@fault("pads read as a begin and an end for each axis", "padding", WINDOWED, ranks=(2, 3))
def _(c: Call) -> Array:
    return c.moved(begins=c["pads"][::2])


@fault("begin pads ignored", "padding", WINDOWED)
def _(c: Call) -> Array:
    return c.moved(begins=[0] * c.rank)


@fault("pads limited to the kernel's extent less 1", "padding", WINDOWED)
def _(c: Call) -> Array:
    return c.moved(begins=np.minimum(c.begins, np.subtract(c.window.kernel, 1) * c["dilations"]))


@fault("a negative pad derived from a large one", "padding", ["conv_grad_input", "conv_transpose"])
def _(c: Call) -> None:
    if (np.maximum(c.begins, c.ends) > np.subtract(c.window.kernel, 1) * c["dilations"]).any():
        raise Abort("negative pad")


@fault("padding repeats the edge", "padding", WINDOWED, when=lambda p: p.padded)
def _(c: Call) -> Array:
    return c.through(np.ravel_multi_index(_coordinates(c), c.window.image, mode="clip"))


@fault("negative indices wrap around", "padding", WINDOWED, when=lambda p: any(p.begins))
def _(c: Call) -> Array:
    at = _coordinates(c)
    past = np.any([a >= size for a, size in zip(at, c.window.image)], axis=0)
    return c.through(np.where(past, c.nowhere, np.ravel_multi_index(at, c.window.image, mode="wrap")))


@fault("padding runs into the neighbouring row", "padding", WINDOWED, ranks=(2, 3), when=lambda p: p.padded)
def _(c: Call) -> Array:
    return _bounded(c, lambda axis, at, size: axis == c.rank - 1 or (at >= 0) & (at < size))


@fault(
    "the bounds test admits one cell too many", "padding", WINDOWED, ranks=(2, 3), when=lambda p: any(p.ends)
)
def _(c: Call) -> Array:
    return _bounded(c, lambda axis, at, size: (at >= 0) & (at <= size))


@fault("each axis's first cell taken for padding", "padding", WINDOWED, when=lambda p: p.padded)
def _(c: Call) -> Array:
    return _bounded(c, lambda axis, at, size: (at > 0) & (at < size))


@fault("padding written as -0", "padding", ["im2col"], when=lambda p: p.padded)
def _(c: Call) -> Array:
    return -c.run(x=-c["x"])


@fault("bias lost when the pads are unequal", "padding", WITH_BIAS, when=lambda p: p.begins != p.ends)
def _(c: Call) -> Array:
    return c.run(bias=None)


@fault("no bias where a window holds only padding", "padding", ["conv"], when=lambda p: "bias" in p.shapes)
def _(c: Call) -> Array:
    return _unbiased(c, (c.table == c.nowhere).all(axis=0))


@fault("output size rounded up", REMAINDER, ["conv", "im2col"])
def _(c: Call) -> Array:
    return c.run(pads=[*c.begins, *(end + stride - 1 for end, stride in zip(c.ends, c["strides"]))])


@fault("the gradient lacks the rows that the stride skips", REMAINDER, ["conv_grad_input"])
def _(c: Call) -> Array:
    return _grown(c, np.subtract(c.window.image, c.remainders).clip(0))


@fault("the remainder skipped at the start of an axis", REMAINDER, WINDOWED)
def _(c: Call) -> Array:
    return c.moved(begins=np.subtract(c.begins, c.remainders))


@fault("the cells past the last full stride left out", REMAINDER, SCATTERING)
def _(c: Call) -> Array:
    return _bounded(c, lambda axis, at, size: (at >= 0) & (at < size - c.remainders[axis]))


@fault("output_padding ignored", REMAINDER, ["conv_transpose"])
def _(c: Call) -> Array:
    return _grown(c, np.subtract(c.window.image, c["output_padding"]).clip(0))


@fault("no bias in the cells that output_padding adds", REMAINDER, ["conv_transpose"])
def _(c: Call) -> Array:
    starts = np.subtract(c.window.image, c["output_padding"])
    return _unbiased(c, (starts <= np.indices(c.window.image).T).T.any(axis=0))


@fault("no bias in the cells that no tap reaches", REMAINDER, ["conv_transpose"])
def _(c: Call) -> Array:
    return _unbiased(c, ~np.isin(np.arange(c.nowhere), c.table))


@fault("the gradient grows when output_padding reaches the stride", REMAINDER, ["conv_transpose_grad_input"])
def _(c: Call) -> Array:
    return _grown(c, c.window.positions + np.floor_divide(c["output_padding"], c["strides"]))


@fault(
    "depthwise output_padding limited to the pad", REMAINDER, ["conv_transpose"], when=lambda p: p.depthwise
)
def _(c: Call) -> None:
    if np.greater(c["output_padding"], c.ends).any():
        raise Abort("negative pad")


@fault("overlapping windows overwrite each other", "dirty output buffer", SCATTERING)
def _(c: Call) -> Array:
    last = c.table.size - 1 - np.unique(c.table.ravel()[::-1], return_index=True)[1]
    return c.through(put(np.full(c.table.size, c.nowhere), last, c.table.flat[last]).reshape(c.table.shape))


@fault("an empty batch raises an error", "degenerate sizes", BATCHED, when=lambda p: p.batch == 0)
def _(c: Call) -> None:
    raise Abort("division by zero")


@fault(
    "an empty batch leaves the gradient unwritten",
    "degenerate sizes",
    [*TO_WEIGHTS, "bias_chw_grad"],
    when=lambda p: p.batch == 0,
    fills=True,
)
def _(c: Call) -> Array:
    return c.out


def _one_edge_at_a_time(c: Call) -> Array:
    """A window that starts in the padding is not expected to end in it too, and takes the edge cell there."""
    at, size = _coordinates(c), c.window.image[0]
    at[0] = np.where(at[0][0] < 0, np.minimum(at[0], size - 1), at[0])
    inside = np.all([(a >= 0) & (a < n) for a, n in zip(at, c.window.image)], axis=0)
    return c.through(np.where(inside, np.ravel_multi_index(at, c.window.image, mode="clip"), c.nowhere))


fault("a window may cross only one edge", "degenerate sizes", GATHERING)(_one_edge_at_a_time)
fault(
    "the depthwise kernel needs more than one row",
    "degenerate sizes",
    CONVS,
    when=lambda p: p.depthwise and p.window.image[0] == 1,
)(_one_edge_at_a_time)


@fault(
    "an image 2 wide has no right edge", "degenerate sizes", WINDOWED, when=lambda p: p.window.image[-1] == 2
)
def _(c: Call) -> Array:
    return c.through(np.where((_coordinates(c)[-1] == 1) & bool(c.ends[-1]), c.nowhere, c.table))
