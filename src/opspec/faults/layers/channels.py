"""Faults along the batch and channel axes: samples, the bias and groups."""

import numpy as np

from opspec.faults.call import Array, Call, put
from opspec.faults.declaration import fault
from opspec.faults.problem import Problem
from opspec.operators.groups import ADDS_BIAS, BIASES, COLUMNS, CONVS, TO_WEIGHTS, WEIGHTED, WITH_BIAS

PER_SAMPLE = ("bias_chw", *WEIGHTED, *COLUMNS)
OVER_SAMPLES = ("bias_chw_grad", *TO_WEIGHTS)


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


@fault("bias added to the first sample only", "batch", WITH_BIAS, when=_batched)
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


@fault(
    "the first group's bias used for all", "bias axis", WITH_BIAS, when=lambda p: _biased(p) and p.groups > 1
)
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


@fault("a missing spatial axis taken as empty", "bias axis", BIASES, ranks=(0,))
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
    interleaved = _by_group(c[c.first], 1, c.shape[1] // c.groups).swapaxes(1, 2)
    return c.run(**{c.first: interleaved.reshape(c.shape)})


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
