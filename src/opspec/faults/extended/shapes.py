"""Faults of is_inf, squeeze, unsqueeze and automatic padding."""

from collections.abc import Callable, Sequence

import numpy as np

from opspec.catalogue.tensors import bits_of
from opspec.faults.call import Array, Call
from opspec.faults.declaration import Abort, Function, fault
from opspec.faults.extended.indexing import AXIS_LISTS
from opspec.faults.problem import Problem
from opspec.operators.auto_pad import SAME, conv_pads, transpose_pads
from opspec.operators.groups import WITH_BIAS

IS_INF, BITS, AXES = ["is_inf"], "half bit patterns and NaN", "lists of axes"


def _signs_of(c: Call, infinite: Array) -> Array:
    return c.run(x=np.where(infinite, np.where(np.signbit(c["x"]), -np.inf, np.inf), 0))


@fault("NaN counted as infinite", BITS, IS_INF)
def _(c: Call) -> Array:
    return _signs_of(c, ~np.isfinite(c["x"]))


@fault(
    "only the high half of the bits tested", BITS, IS_INF, when=lambda p: p.dtype in ("float32", "float64")
)
def _(c: Call) -> Array:
    half = 4 * c["x"].itemsize
    return c.run(x=np.asarray(bits_of(c["x"]) >> half << half, bits_of(c["x"]).dtype).view(c.dtype))


@fault("narrowed to float32 before the test", "hidden precision change", IS_INF)
def _(c: Call) -> Array:
    return c.run(x=c["x"].astype(np.float32))


@fault("bfloat16 tested with float16's pattern", BITS, IS_INF, when=lambda p: p.dtype == "bfloat16")
def _(c: Call) -> Array:
    return c.run(x=c["x"].view(np.float16))


@fault("the two switches swapped", BITS, IS_INF)
def _(c: Call) -> Array:
    return c.run(detect_negative=c["detect_positive"], detect_positive=c["detect_negative"])


@fault("both switches off taken as both on", BITS, IS_INF)
def _(c: Call) -> Array | None:
    return None if any(c.attrs.values()) else c.run(detect_negative=1, detect_positive=1)


@fault("elements pass through float64", BITS, AXIS_LISTS)
def _(c: Call) -> Array:
    return c.right.astype(np.float64).astype(c.dtype)


def _declare_one_by_one(name: str, order: Callable[[Call], Sequence[int]]) -> None:
    @fault(name, AXES, AXIS_LISTS, when=lambda p: "axes" in p.shapes)
    def _(c: Call) -> Array:
        data = c["data"]
        try:
            for axis in order(c):
                data = c.run(data=data, axes=np.array([axis]))
        except ValueError as error:
            raise Abort from error
        return data


_declare_one_by_one("axes applied one by one, in the order given", lambda c: c["axes"])
_declare_one_by_one(
    "axes sorted before negative ones are resolved",
    lambda c: sorted(c["axes"], reverse=c.op.name == "squeeze"),
)


@fault("every axis of extent 1 removed, whatever axes says", AXES, ["squeeze"])
def _(c: Call) -> Array:
    return c.run(axes=None)


@fault("absent axes remove nothing", AXES, ["squeeze"], when=lambda p: "axes" not in p.shapes)
def _(c: Call) -> Array:
    return c["data"]


@fault("negative axes passed over", AXES, ["squeeze"], when=lambda p: "axes" in p.shapes)
def _(c: Call) -> Array:
    return c.run(axes=c["axes"][c["axes"] >= 0])


@fault("negative axes counted from the input's rank", AXES, ["unsqueeze"])
def _(c: Call) -> Array:
    try:
        return c.run(axes=np.where(c["axes"] < 0, c["axes"] + c["data"].ndim, c["axes"]))
    except ValueError as error:
        raise Abort from error


def _automatic(p: Problem) -> bool:
    return p.attrs.get("auto_pad") in SAME or p.attrs.get("output_shape") is not None


def _padding(name: str, ops: Sequence[str] = WITH_BIAS) -> Callable[[Function], Function]:
    return fault(name, "padding", ops, when=_automatic, ranks=(None,), opt_in=True)


def explicit(c: Call, **changes: object) -> Call:
    """The call with the explicit pads that the rule would give, had it been told `changes`."""
    told = c.changed(**changes)
    window = c.shape[2:], c["w"].shape[2:], told["strides"], told["pads"], told["dilations"]
    if c.op.name == "conv":
        return c.changed(pads=conv_pads(*window, told["auto_pad"]), auto_pad="NOTSET")
    pads, extra = transpose_pads(*window, told["output_padding"], told["auto_pad"], told["output_shape"])
    return c.changed(pads=pads, output_padding=extra, auto_pad="NOTSET", output_shape=None)


@_padding("SAME_UPPER and SAME_LOWER swapped")
def _(c: Call) -> Array | None:
    return c.run(auto_pad=SAME[c["auto_pad"] == SAME[0]]) if c["auto_pad"] in SAME else None


@_padding("SAME_LOWER taken as SAME_UPPER")
def _(c: Call) -> Array | None:
    return c.run(auto_pad=SAME[0]) if c["auto_pad"] in SAME else None


@_padding("automatic pads worked out without dilation")
def _(c: Call) -> Array:
    return explicit(c).moved(begins=explicit(c, dilations=[1] * c.rank).begins)


@_padding("the first axis's automatic pad used on every axis")
def _(c: Call) -> Array:
    return explicit(c).moved(begins=explicit(c).begins[:1] * c.rank)


@_padding("automatic pads worked out without the stride", ["conv"])
def _(c: Call) -> Array:
    return explicit(c).moved(begins=explicit(c, strides=[1] * c.rank).begins)


@_padding("a negative total split between both ends")
def _(c: Call) -> Array:
    w = explicit(c).window
    last = [(n - 1) * s + (k - 1) * d for n, s, k, d in zip(w.positions, w.strides, w.kernel, w.dilations)]
    spare = [max(size - 1 - cell, 0) for size, cell in zip(w.image, last)]
    return explicit(c).moved(begins=[begin - cells // 2 for begin, cells in zip(w.begins, spare)])


@_padding("a negative total leaves the output short", ["conv_transpose"])
def _(c: Call) -> Array:
    return explicit(c).run(output_padding=c["output_padding"])


@_padding("output_padding left out of the total", ["conv_transpose"])
def _(c: Call) -> Array:
    return explicit(c).moved(begins=explicit(c, output_padding=[0] * c.rank).begins)


@_padding("output_shape crops only at the end", ["conv_transpose"])
def _(c: Call) -> Array | None:
    return explicit(c).moved(begins=[0] * c.rank) if c["output_shape"] else None


@_padding("output_shape crops its odd cell at the end", ["conv_transpose"])
def _(c: Call) -> Array | None:
    return explicit(c).moved(begins=explicit(c).ends) if c["auto_pad"] == "NOTSET" else None


@_padding("pads used although output_shape is given", ["conv_transpose"])
def _(c: Call) -> Array | None:
    return explicit(c).moved(begins=c.begins) if any(c["pads"]) else None


@_padding("output_shape ignored in a SAME mode", ["conv_transpose"])
def _(c: Call) -> Array | None:
    return c.run(output_shape=None) if c["auto_pad"] in SAME else None


@fault("VALID taken as SAME_UPPER", "padding", WITH_BIAS, ranks=(None,), opt_in=True)
def _(c: Call) -> Array | None:
    return c.run(auto_pad=SAME[0]) if c["auto_pad"] == "VALID" else None
