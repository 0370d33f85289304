"""Faults in automatic padding: auto_pad, and output_shape."""

from collections.abc import Callable, Sequence

from opspec.faults.call import Array, Call, refit
from opspec.faults.declaration import Function, declare_repair, fault
from opspec.faults.problem import Problem
from opspec.operators.auto_pad import SAME, conv_pads, transpose_pads
from opspec.operators.groups import WITH_BIAS


def _automatic(p: Problem) -> bool:
    return p.attrs.get("auto_pad") in SAME or p.attrs.get("output_shape") is not None


def _padding(
    name: str, ops: Sequence[str] = WITH_BIAS, ranks: tuple[int, ...] | None = None
) -> Callable[[Function], Function]:
    return fault(name, "padding", ops, when=_automatic, ranks=ranks, opt_in=True)


def explicit(c: Call, **changes: object) -> Call:
    """The call with the explicit pads that the rule would give, had it been told `changes`."""
    told = c.changed(**changes)
    window = told.shape[2:], told.shapes["w"][2:], told["strides"], told["pads"], told["dilations"]
    if c.op.name == "conv":
        return c.changed(pads=conv_pads(*window, told["auto_pad"]), auto_pad="NOTSET")
    pads, extra = transpose_pads(*window, told["output_padding"], told["auto_pad"], told["output_shape"])
    return c.changed(pads=pads, output_padding=extra, auto_pad="NOTSET", output_shape=None)


@_padding("SAME_UPPER and SAME_LOWER swapped")
def _(c: Call) -> Array | None:
    if c["auto_pad"] not in SAME:
        return None
    return c.run(auto_pad="SAME_LOWER" if c["auto_pad"] == "SAME_UPPER" else "SAME_UPPER")


@_padding("SAME_LOWER taken as SAME_UPPER")
def _(c: Call) -> Array | None:
    return c.run(auto_pad="SAME_UPPER") if c["auto_pad"] in SAME else None


@_padding("automatic pads worked out without dilation")
def _(c: Call) -> Array:
    return explicit(c).moved(begins=explicit(c, dilations=[1] * c.rank).begins)


@_padding("the first axis's automatic pad used on every axis", ranks=(2, 3))
def _(c: Call) -> Array:
    return explicit(c).moved(begins=explicit(c).begins[:1] * c.rank)


def _declare_one_axis_for_all(end: str, axis: int) -> None:
    def declare(what: str, ops: Sequence[str], change: Callable[[Call], dict[str, object]]) -> None:
        @_padding(f"automatic pads worked out from the {end} axis's {what} alone", ops, ranks=(2, 3))
        def _(c: Call) -> Array:
            return explicit(c).moved(begins=explicit(c, **change(c)).begins)

    def cubic(tensor: Array) -> Array:
        extents = tensor.shape[2:]
        return refit(tensor, [*tensor.shape[:2], *[extents[axis]] * len(extents)])

    declare("kernel", WITH_BIAS, lambda c: {"w": cubic(c["w"])})
    declare("extent", ["conv"], lambda c: {"x": cubic(c["x"])})
    declare("stride", WITH_BIAS, lambda c: {"strides": [c["strides"][axis]] * c.rank})
    declare("dilation", WITH_BIAS, lambda c: {"dilations": [c["dilations"][axis]] * c.rank})


_declare_one_axis_for_all("first", 0)
_declare_one_axis_for_all("last", -1)


def _declare_for_mode(mode: str) -> None:
    @_padding(f"{mode} puts the last axis's odd cell at the wrong end")
    def _(c: Call) -> Array | None:
        right = explicit(c)
        return right.moved(begins=[*right.begins[:-1], right.ends[-1]]) if c["auto_pad"] == mode else None

    @_padding(f"{mode} puts the first axis's odd cell at the wrong end", ranks=(2, 3))
    def _(c: Call) -> Array | None:
        right = explicit(c)
        return right.moved(begins=[right.ends[0], *right.begins[1:]]) if c["auto_pad"] == mode else None

    @_padding(f"{mode} splits an even total unevenly")
    def _(c: Call) -> Array | None:
        right, shift = explicit(c), -1 if mode == "SAME_UPPER" else 1
        begins = [
            begin + shift if begin == end > 0 else begin for begin, end in zip(right.begins, right.ends)
        ]
        return right.moved(begins=begins) if c["auto_pad"] == mode else None


for _mode in SAME:
    _declare_for_mode(_mode)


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


@fault("VALID taken as SAME_UPPER", "padding", WITH_BIAS, opt_in=True)
def _(c: Call) -> Array | None:
    return c.run(auto_pad="SAME_UPPER") if c["auto_pad"] == "VALID" else None


declare_repair(
    "an unknown auto_pad taken as NOTSET",
    WITH_BIAS,
    lambda c: {} if c["auto_pad"] in (*SAME, "VALID") else {"auto_pad": "NOTSET"},
    opt_in=True,
)
declare_repair(
    "pads ignored beside auto_pad",
    WITH_BIAS,
    lambda c: {"pads": [0] * len(c["pads"])} if c["auto_pad"] in SAME else {},
    opt_in=True,
)
declare_repair(
    "extra entries of output_shape ignored",
    ["conv_transpose"],
    lambda c: {"output_shape": c["output_shape"] and c["output_shape"][: c.rank]},
    opt_in=True,
)
