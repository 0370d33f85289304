"""Faults along the batch and channel axes, and shortcuts taken for the wrong arguments."""

import numpy as np

from opspec.faults.call import Array, Call, put, refit
from opspec.faults.declaration import fault
from opspec.faults.problem import (
    BIASED,
    COLUMNS,
    CONVS,
    TO_WEIGHTS,
    WEIGHTED,
    WINDOWED,
    Problem,
)

PER_SAMPLE = ("bias_chw", *WEIGHTED, *COLUMNS)
OVER_SAMPLES = ("bias_chw_grad", *TO_WEIGHTS)
ADDS_BIAS = ("bias_chw", *BIASED)


def _batched(p: Problem) -> bool:
    return p.batch > 1


def _biased(p: Problem) -> bool:
    return "bias" in p.shapes


def _grouped(p: Problem) -> bool:
    return p.groups > 1


@fault("only the first sample computed", "batch", PER_SAMPLE, when=_batched)
def _(c: Call) -> Array:
    return put(c.right, np.s_[1:])


@fault("every sample read from the first", "batch", [*PER_SAMPLE, *OVER_SAMPLES], when=_batched)
def _(c: Call) -> Array:
    return c.run(**{c.first: put(c[c.first], np.s_[1:], c[c.first][0])})


@fault("the result's batch and channel axes swapped", "batch", PER_SAMPLE, when=_batched)
def _(c: Call) -> Array:
    return c.right.swapaxes(0, 1).reshape(c.right.shape)


@fault("each sample's sum added to the next one's", "batch", [*WEIGHTED, "col2im"], when=_batched)
def _(c: Call) -> Array:
    return c.rounded(c.wide.run(**{c.first: c.wide[c.first].cumsum(axis=0)}))


@fault("only the last sample summed", "batch", OVER_SAMPLES, when=_batched)
def _(c: Call) -> Array:
    return c.run(dy=put(c["dy"], np.s_[:-1]))


@fault("the batch averaged, not summed", "batch", OVER_SAMPLES, when=_batched)
def _(c: Call) -> Array:
    return c.rounded(c.wide.right / c.batch)


@fault("bias added to the first sample only", "batch", BIASED, when=_batched)
def _(c: Call) -> Array:
    return put(c.run(bias=None), 0, c.right[0])


@fault("samples a single group's channels apart", "batch", CONVS, when=lambda p: p.batch > 1 and p.groups > 1)
def _(c: Call) -> Array:
    planes = c[c.first].reshape(-1, *c.shape[2:])
    index = np.arange(c.batch)[:, None] * (c.shape[1] // c.groups) + np.arange(c.shape[1])
    return c.run(**{c.first: planes[index]})


def _with_addend(c: Call, addend: Array) -> Array:
    return c.rounded(c.wide.run(bias=np.zeros(c.shapes["bias"])) + addend.astype(np.float64))


@fault("bias ignored", "bias axis", ADDS_BIAS, when=_biased)
def _(c: Call) -> Array:
    return c.run(bias=np.zeros_like(c["bias"]))


@fault("bias added twice", "bias axis", ADDS_BIAS, when=_biased)
def _(c: Call) -> Array:
    return c.rounded(c.wide.run(bias=2 * c.wide["bias"]))


@fault("the first channel's bias used for all", "bias axis", ADDS_BIAS, when=_biased)
def _(c: Call) -> Array:
    return c.run(bias=np.full_like(c["bias"], c["bias"][0]))


@fault("bias along the last axis, where it fits", "bias axis", ADDS_BIAS, ranks=(1, 2, 3), when=_biased)
def _(c: Call) -> Array | None:
    return _with_addend(c, c["bias"]) if c.right.shape[-1] == c.right.shape[1] else None


@fault("bias along the batch axis, where it fits", "bias axis", ADDS_BIAS, when=_biased)
def _(c: Call) -> Array | None:
    return _with_addend(c, c["bias"].reshape(-1, 1, *[1] * c.rank)) if c.batch == c.right.shape[1] else None


@fault("bias indexed as if channels came last", "bias axis", ADDS_BIAS, ranks=(1, 2, 3), when=_biased)
def _(c: Call) -> Array:
    return _with_addend(c, np.resize(c["bias"], c.right.shape))


@fault("the first group's bias used for all", "bias axis", BIASED, when=lambda p: _biased(p) and p.groups > 1)
def _(c: Call) -> Array:
    return c.run(bias=np.tile(c["bias"][: c.out_channels // c.groups], c.groups))


@fault("bias added once for each window over a cell", "bias axis", ["conv_transpose"], when=_biased)
def _(c: Call) -> Array:
    count = np.bincount(c.table.ravel(), minlength=c.nowhere + 1)[:-1].clip(1)
    return _with_addend(c, np.multiply.outer(c.wide["bias"], count.reshape(c.window.image)))


@fault("bias stored over x, not added", "bias axis", ["bias_chw"])
def _(c: Call) -> Array:
    return c.run(x=np.zeros_like(c["x"]))


@fault("a plane taken as the last two axes", "bias axis", ["bias_chw"], ranks=(3,), when=lambda p: p.rank > 2)
def _(c: Call) -> Array:
    return c.run(x=c["x"].reshape(-1, c.shape[1], *c.shape[-2:])).reshape(c.shape)


@fault("a missing spatial axis taken as empty", "bias axis", ["bias_chw", "bias_chw_grad"], ranks=(0,))
def _(c: Call) -> Array | None:
    return None if c.rank else np.zeros_like(c.right)


@fault("summed as if channels came last", "bias axis", ["bias_chw_grad"], ranks=(1, 2, 3))
def _(c: Call) -> Array:
    return c.run(dy=c["dy"].reshape(-1, c.shape[1]))


def _by_group(array: Array, axis: int, groups: int) -> Array:
    """With `axis` split in two: the group, and the channel within it."""
    return array.reshape(*array.shape[:axis], groups, array.shape[axis] // groups, *array.shape[axis + 1 :])


def _first_group_input(c: Call) -> Array:
    grouped = _by_group(c[c.first], 1, c.groups)
    return c.run(**{c.first: put(grouped, np.s_[:], grouped[:, :1]).reshape(c.shape)})


fault("every group reads the first group's channels", "groups", CONVS, when=_grouped)(_first_group_input)
fault(
    "the group's offset lost when there is a stride",
    "groups",
    CONVS,
    when=lambda p: p.strided and 1 < p.groups < min(p.in_channels, p.out_channels),
)(_first_group_input)


@fault("every group uses the first group's weights", "groups", WEIGHTED, when=_grouped)
def _(c: Call) -> Array:
    return c.run(w=np.concatenate([c["w"][: len(c["w"]) // c.groups]] * c.groups))


@fault("groups read interleaved channels", "groups", CONVS, when=_grouped)
def _(c: Call) -> Array:
    return c.run(
        **{c.first: _by_group(c[c.first], 1, c.shape[1] // c.groups).swapaxes(1, 2).reshape(c.shape)}
    )


@fault("groups write interleaved channels", "groups", WEIGHTED, when=_grouped)
def _(c: Call) -> Array:
    return _by_group(c.right, 1, c.groups).swapaxes(1, 2).reshape(c.right.shape)


@fault("one channel written for each group", "groups", WEIGHTED, when=_grouped)
def _(c: Call) -> Array:
    return put(_by_group(c.right, 1, c.groups), np.s_[:, :, 1:]).reshape(c.right.shape)


@fault("only the first two groups computed", "groups", CONVS, when=lambda p: p.groups > 2)
def _(c: Call) -> Array:
    return c.run(**{c.first: put(c[c.first], np.s_[:, 2 * c.shape[1] // c.groups :])})


@fault(
    "zeros from a grouped 1x1 kernel with 8 or more outputs a group",
    "groups",
    CONVS,
    when=lambda p: p.taps == 1 and 1 < p.groups < p.in_channels and p.out_channels >= 8 * p.groups,
)
def _(c: Call) -> Array:
    return np.zeros_like(c.right)


@fault("groups ignored in the nhwc layout", "groups", COLUMNS, when=lambda p: p.nhwc)
def _(c: Call) -> Array:
    return c.run(groups=1)


@fault(
    "nchw columns ordered by group as in nhwc",
    "groups",
    ["im2col"],
    when=lambda p: p.groups > 1 and not p.nhwc,
)
def _(c: Call) -> Array:
    return c.run(x=np.moveaxis(c["x"], 1, -1), layout="nhwc").swapaxes(1, 2)


def _three_by_three(p: Problem) -> bool:
    return set(p.window.kernel) == {3} and not p.strided and not p.dilated


@fault("stride ignored", "fast paths", WINDOWED)
def _(c: Call) -> Array:
    return c.moved(strides=[1] * c.rank)


@fault(
    "the 1x1 shortcut ignores the stride", "fast paths", WINDOWED, when=lambda p: p.taps == 1 and not p.padded
)
def _(c: Call) -> Array:
    return c.moved(strides=[1] * c.rank)


@fault(
    "the 1x1 shortcut ignores the pads", "fast paths", WINDOWED, when=lambda p: p.taps == 1 and not p.strided
)
def _(c: Call) -> Array:
    return c.moved(begins=[0] * c.rank)


@fault(
    "the 1x1 shortcut overlooks end pads", "fast paths", WINDOWED, ranks=(2, 3), when=lambda p: p.taps == 1
)
def _(c: Call) -> Array | None:
    return None if c.strided or any(c.begins) else c.through(np.arange(c.length).clip(max=c.nowhere)[None])


@fault(
    "the 1x1 shortcut forgets the bias", "fast paths", BIASED, when=lambda p: p.taps == 1 and not p.strided
)
def _(c: Call) -> Array:
    return c.run(bias=None)


@fault("the whole-image shortcut ignores the pads", "fast paths", CONVS, when=lambda p: p.length == 1)
def _(c: Call) -> Array | None:
    return c.through(np.arange(c.taps)[:, None]) if c.window.kernel == c.window.image else None


@fault("the shortcut for stride = kernel ignores dilation", "fast paths", WINDOWED, when=lambda p: p.dilated)
def _(c: Call) -> Array | None:
    return c.moved(dilations=[1] * c.rank) if c.window.kernel == c.window.strides else None


@fault("the depthwise shortcut ignores the multiplier", "fast paths", CONVS, when=lambda p: p.depthwise)
def _(c: Call) -> Array:
    w = c.right if c.op.name in TO_WEIGHTS else c["w"]
    filters = w.reshape(c.groups, -1, c.taps)
    shared = put(filters, np.s_[:], filters[:, :1]).reshape(w.shape)
    return shared if c.op.name in TO_WEIGHTS else c.run(w=shared)


@fault("the 3x3 shortcut assumes pads of 1", "fast paths", CONVS, when=_three_by_three)
def _(c: Call) -> Array:
    return c.moved(begins=[1] * c.rank)


@fault(
    "the 3x3 shortcut for 64 channels or more assumes pads of 1",
    "fast paths",
    ["conv"],
    ranks=(2,),
    when=lambda p: _three_by_three(p) and min(p.in_channels, p.out_channels) >= 64 * p.groups,
)
def _(c: Call) -> Array:
    return refit(c.run(pads=[1] * 2 * c.rank), c.right.shape)


@fault(
    "the 3x3 shortcut takes its pads in the wrong order",
    "fast paths",
    CONVS,
    ranks=(2, 3),
    when=_three_by_three,
)
def _(c: Call) -> Array:
    return c.moved(begins=c.begins[::-1])


@fault("the 3x3 shortcut overlooks dilation", "fast paths", CONVS, when=lambda p: set(p.window.kernel) == {3})
def _(c: Call) -> Array | None:
    return None if c.strided else c.moved(dilations=[1] * c.rank)


@fault(
    "the unpadded shortcut overlooks groups", "fast paths", COLUMNS, when=lambda p: p.nhwc and not p.padded
)
def _(c: Call) -> Array | None:
    return None if c.dilated else c.run(groups=1)
