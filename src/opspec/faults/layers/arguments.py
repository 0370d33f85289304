"""Faults of validation. Each gives one kind of invalid call a meaning, and refuses every other."""

from collections.abc import Sequence
from math import prod

import numpy as np

from opspec.faults.call import Array, Call, refit
from opspec.faults.declaration import accepts
from opspec.operators.arithmetic import require
from opspec.operators.groups import ADDS_BIAS, BIASES, COLUMNS, CONVS, TRANSPOSED, WINDOWED, WITH_BIAS

GRADIENTS = tuple(op for op in CONVS if op not in WITH_BIAS)


def _refitted(c: Call, **changes: object) -> Array:
    """Run with other attributes, and with dy or cols cut or filled to the shape that those need."""
    other = c.changed(**changes)
    if c.op.name == "col2im":
        require(len(c.shape) == 3, "cols must have three axes")
        shape = [c.batch, other.length, c.shape[2]] if c.nhwc else [*c.shape[:2], other.length]
    elif c.op.name in GRADIENTS:
        shape = [*c.shape[:2], *(other.window.image if c.op.name in TRANSPOSED else other.window.positions)]
    else:
        return other.right
    require(len(shape) == len(c.shape), "dy must have the output's rank")
    return other.run(**{c.first: refit(c[c.first], shape)})


def _declare_floor(name: str, attribute: str, ops: Sequence[str], wrong: int, meant: int) -> None:
    @accepts(name, ops)
    def _(c: Call) -> Array:
        return c.run(**{attribute: np.where(np.sign(c[attribute]) == wrong, meant, c[attribute]).tolist()})


_declare_floor("a stride of 0 taken as 1", "strides", WINDOWED, 0, 1)
_declare_floor("a negative stride taken as 1", "strides", WINDOWED, -1, 1)
_declare_floor("a dilation of 0 taken as 1", "dilations", WINDOWED, 0, 1)
_declare_floor("a negative dilation taken as 1", "dilations", WINDOWED, -1, 1)
_declare_floor("0 groups taken as 1", "groups", WINDOWED, 0, 1)
_declare_floor("a kernel extent of 0 taken as 1", "kernel_shape", COLUMNS, 0, 1)
_declare_floor("a negative output_padding ignored", "output_padding", TRANSPOSED, -1, 0)


@accepts("a negative begin pad crops", WINDOWED)
def _(c: Call) -> Array | None:
    begins = [max(n, 0) for n in c.begins]
    return None if begins == c.begins else _refitted(c, pads=[*begins, *c.ends])


@accepts("a negative end pad crops", WINDOWED)
def _(c: Call) -> Array | None:
    ends = [max(n, 0) for n in c.ends]
    return None if ends == c.ends else _refitted(c, pads=[*c.begins, *ends])


def _declare_length(attribute: str, ops: Sequence[str], per_axis: int = 1) -> None:
    @accepts(f"extra entries of {attribute} ignored", ops)
    def _(c: Call) -> Array:
        return c.run(**{attribute: c[attribute][: per_axis * c.rank]})

    # A list that is too short for one axis is empty, unless it is pads.
    @accepts(f"too few entries of {attribute} repeated", ops, ranks=(2, 3) if per_axis == 1 else None)
    def _(c: Call) -> Array | None:
        short = len(c[attribute]) < per_axis * c.rank
        return c.run(**{attribute: (c[attribute] * 6)[: per_axis * c.rank]}) if short else None


_declare_length("strides", WINDOWED)
_declare_length("dilations", WINDOWED)
_declare_length("pads", WINDOWED, 2)
_declare_length("output_padding", TRANSPOSED)


@accepts("output_padding may equal max(stride, dilation)", TRANSPOSED)
def _(c: Call) -> Array | None:
    limits = zip(c["output_padding"], c["strides"], c["dilations"], strict=True)
    lowered = [n - 1 if n == max(stride, dilation) else n for n, stride, dilation in limits]
    return None if lowered == c["output_padding"] else _refitted(c, output_padding=lowered)


@accepts("output size divided toward zero, not down", ["conv", "im2col"])
def _(c: Call) -> Array:
    ends = (end + s - 1 if end >= 0 else end for end, s in zip(c.ends, c["strides"], strict=True))
    return c.run(pads=[*c.begins, *ends])


@accepts("an output extent of 0 gives an empty result", ["conv", "im2col"])
def _(c: Call) -> Array:
    ends = (end + s if end >= 0 else end for end, s in zip(c.ends, c["strides"], strict=True))
    return c.run(pads=[*c.begins, *ends])[..., :0]


@accepts("pads may crop the whole output", ["conv_transpose"])
def _(c: Call) -> Array:
    return c.run(pads=[min(n, 0) for n in c["pads"]])[..., :0]


@accepts("size arithmetic wraps at 64 bits", ["col2im"])
def _(c: Call) -> Array | None:
    huge = max(c["pads"], default=0) >= 1 << 62
    return np.zeros((c.batch, 1, *c["image_shape"]), c.dtype) if huge else None


@accepts("a bias of length 1 broadcast", ADDS_BIAS)
def _(c: Call) -> Array | None:
    return c.run(bias=c["bias"].repeat(_channels(c))) if c.shapes.get("bias") == (1,) else None


@accepts("a bias that is too long accepted", ADDS_BIAS)
def _(c: Call) -> Array | None:
    return c.run(bias=c["bias"][: _channels(c)]) if len(c.shapes.get("bias", ())) == 1 else None


@accepts("a bias of any rank accepted", ADDS_BIAS)
def _(c: Call) -> Array | None:
    return c.run(bias=c["bias"].ravel()) if "bias" in c.shapes else None


def _channels(c: Call) -> int:
    w_has_channels = "w" not in c.shapes or len(c.shapes["w"]) > 1
    require(len(c.shape) > 1 and w_has_channels and c.groups > 0, "there must be channels")
    return c.out_channels


@accepts("a tensor without a channel axis accepted", BIASES, ranks=(0,))
def _(c: Call) -> Array:
    return c.run(**{c.first: c[c.first][None]}) if len(c.shape) == 1 else c.right


@accepts("mixed dtypes converted", ["bias_chw", *CONVS])
def _(c: Call) -> Array:
    second = c.op.operands[1].name
    return c.run(**{second: c[second].astype(c.dtype)})


@accepts("a bias of another dtype converted", WITH_BIAS)
def _(c: Call) -> Array | None:
    return c.run(bias=c["bias"].astype(c.dtype)) if "bias" in c.shapes else None


@accepts("extra input channels ignored", ["conv"])
def _(c: Call) -> Array | None:
    if min(len(c.shape), len(c.shapes["w"])) < 2:
        return None
    return c.run(x=c["x"][:, : c.shapes["w"][1] * c.groups])


@accepts("extra input channels ignored", ["conv_transpose"])
def _(c: Call) -> Array | None:
    return c.run(x=c["x"][:, : len(c["w"])]) if len(c.shape) > 1 else None


@accepts("output channels that the groups do not divide left out", ["conv"])
def _(c: Call) -> Array | None:
    kept = len(c["w"]) // max(c.groups, 1) * c.groups
    return c.run(w=c["w"][:kept], bias=None) if 0 < kept < len(c["w"]) else None


@accepts("groups not checked in the nchw layout", COLUMNS)
def _(c: Call) -> Array | None:
    return None if c.nhwc or c.groups < 1 else c.run(groups=1)


@accepts("the spatial extents of dy or cols not checked", [*GRADIENTS, "col2im"])
def _(c: Call) -> Array:
    return _refitted(c)


@accepts("the batch size of dy not checked", GRADIENTS)
def _(c: Call) -> Array:
    return c.run(dy=refit(c["dy"], (*c.shape_of("x")[:1], *c.shape[1:])))


@accepts("the channels of dy not checked", GRADIENTS)
def _(c: Call) -> Array:
    return c.run(dy=refit(c["dy"], (c.batch, _channels(c), *c.shape[2:])))


@accepts("rows of cols past the last whole channel ignored", ["col2im"])
def _(c: Call) -> Array | None:
    taps = prod(c["kernel_shape"])
    if c.nhwc or len(c.shape) != 3 or not 0 < taps < c.shape[1]:
        return None
    return c.run(cols=c["cols"][:, : c.shape[1] // taps * taps])
