"""Faults of validation in the extended tier. Each gives one kind of invalid call a meaning."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opspec.faults.call import Array, Call
from opspec.faults.declaration import ACCEPTS_INVALID, fault
from opspec.faults.extended.boxes import NMS
from opspec.faults.extended.indexing import AXIS_LISTS, LINEAR
from opspec.faults.extended.product import INTEGER_CONVS, MATMULS, PRODUCTS, REQUANTIZING
from opspec.operators.auto_pad import SAME
from opspec.operators.groups import WITH_BIAS


def _accepts(
    name: str, ops: Sequence[str], repairs: Callable[[Call], dict[str, Any]], opt_in: bool = False
) -> None:
    """`repairs` gives the arguments with which the kernel goes on."""
    declare = fault(name, ACCEPTS_INVALID, ops, ranks=(None,), indexing=False, opt_in=opt_in)
    declare(lambda c: c.run(**repairs(c)))


def _fitted(c: Call, shape: Sequence[int], *names: str) -> dict[str, Array]:
    """Those of the operands that are vectors, made to have the shape."""
    return {name: np.resize(c[name], shape) for name in names if name in c.operands and c[name].ndim}


def _scale_and_zero_point(c: Call) -> list[str]:
    return [operand.name for operand in c.op.operands[1:]]


def _rank_of_axes(c: Call) -> int:
    return max(c["data"].ndim + (c["axes"].size if c.op.name == "unsqueeze" else 0), 1)


def _zero_point_converted(c: Call) -> dict[str, Array]:
    name = f"{c.first}_zero_point"
    return {name: c[name].astype(c.dtype)} if name in c.operands else {}


def _stride_fits_anyway(c: Call) -> dict[str, Any]:
    return {"pads": [*c.begins, *(end + max(s - 1, 0) for end, s in zip(c.ends, c["strides"]))]}


_accepts("an axis out of range wraps around", LINEAR, lambda c: {"axis": c["axis"] % len(c.shape)})
_accepts(
    "the number of scales not checked", LINEAR, lambda c: _fitted(c, c.shape[1:2], *_scale_and_zero_point(c))
)
_accepts(
    "the number of zero points not checked", LINEAR, lambda c: _fitted(c, c.shape[1:2], c.op.operands[2].name)
)
_accepts("a zero point of another dtype converted", ["dequantize_linear", *PRODUCTS], _zero_point_converted)

_accepts("a stride of 0 taken as 1", INTEGER_CONVS, lambda c: {"strides": [s or 1 for s in c["strides"]]})
_accepts(
    "a dilation of 0 taken as 1", INTEGER_CONVS, lambda c: {"dilations": [d or 1 for d in c["dilations"]]}
)
_accepts("a negative pad taken as 0", INTEGER_CONVS, lambda c: {"pads": [max(p, 0) for p in c["pads"]]})
_accepts(
    "one pad per axis used for both ends", INTEGER_CONVS, lambda c: {"pads": (c["pads"] * 2)[: 2 * c.rank]}
)
_accepts("the positions counted by dividing toward zero", INTEGER_CONVS, _stride_fits_anyway)
_accepts(
    "extra input channels ignored", INTEGER_CONVS, lambda c: {"x": c["x"][:, : c["w"].shape[1] * c.groups]}
)
_accepts(
    "the first of several zero points of x used", INTEGER_CONVS, lambda c: _fitted(c, (), "x_zero_point")
)
_accepts(
    "the number of w's zero points not checked",
    INTEGER_CONVS,
    lambda c: _fitted(c, [len(c["w"])], "w_zero_point"),
)
_accepts(
    "the number of w's scales not checked", ["qlinear_conv"], lambda c: _fitted(c, [len(c["w"])], "w_scale")
)
_accepts("the first of several scales of x used", ["qlinear_conv"], lambda c: _fitted(c, (), "x_scale"))
_accepts("a bias of one value broadcast", ["qlinear_conv"], lambda c: _fitted(c, [len(c["w"])], "b"))
_accepts("a float bias converted", ["qlinear_conv"], lambda c: {"b": c["b"].astype(np.int32)})
_accepts("the first of several scales of y used", REQUANTIZING, lambda c: _fitted(c, (), "y_scale"))
_accepts("the first of several zero points of y used", REQUANTIZING, lambda c: _fitted(c, (), "y_zero_point"))

_accepts(
    "extra rows of b ignored",
    MATMULS,
    lambda c: {"b": c["b"][..., : np.atleast_1d(c["a"]).shape[-1], :]} if c["a"].ndim else {},
)
_accepts(
    "extra matrices of b ignored", MATMULS, lambda c: {"b": c["b"][: c.shape[0]]} if c["b"].ndim > 2 else {}
)
_accepts("a scalar taken as a vector", MATMULS, lambda c: {"a": np.atleast_1d(c["a"])})
_accepts(
    "the number of rows' zero points not checked",
    MATMULS,
    lambda c: _fitted(c, c.shape[-2:-1], "a_scale", "a_zero_point"),
)
_accepts(
    "the number of columns' zero points not checked",
    MATMULS,
    lambda c: _fitted(c, c["b"].shape[-1:], "b_scale", "b_zero_point"),
)

_accepts("extra coordinates ignored", NMS, lambda c: {"boxes": c["boxes"][..., :4]})
_accepts("a missing batch axis added", NMS, lambda c: {"boxes": np.array(c["boxes"], ndmin=3)})
_accepts(
    "boxes without a score ignored", NMS, lambda c: {"boxes": c["boxes"][..., : c["scores"].shape[-1], :]}
)
_accepts("samples without scores ignored", NMS, lambda c: {"boxes": c["boxes"][: len(c["scores"])]})
_accepts(
    "a negative overlap threshold taken as 0", NMS, lambda c: {"iou_threshold": c["iou_threshold"].clip(0)}
)
_accepts(
    "an overlap threshold over 1 taken as 1",
    NMS,
    lambda c: {"iou_threshold": c["iou_threshold"].clip(None, 1)},
)
_accepts(
    "any center_point_box but 0 taken as 1",
    NMS,
    lambda c: {"center_point_box": min(c["center_point_box"], 1)},
)

_accepts(
    "axes that are too high wrap around",
    AXIS_LISTS,
    lambda c: {"axes": np.where(c["axes"] > 0, c["axes"] % _rank_of_axes(c), c["axes"])},
)
_accepts(
    "axes that are too low wrap around",
    AXIS_LISTS,
    lambda c: {"axes": np.where(c["axes"] < 0, c["axes"] % _rank_of_axes(c), c["axes"])},
)
_accepts("axes cut to 32 bits", AXIS_LISTS, lambda c: {"axes": c["axes"].astype(np.int32)})
_accepts("repeated axes merged", AXIS_LISTS, lambda c: {"axes": np.unique(c["axes"])})
_accepts(
    "repeats looked for before negative axes are resolved",
    AXIS_LISTS,
    lambda c: {"axes": c["axes"][:1]} if c["axes"].min() < 0 <= c["axes"].max() else {},
)
_accepts(
    "an axis whose extent is not 1 passed over",
    ["squeeze"],
    lambda c: {"axes": c["axes"][~np.isin(c["axes"], np.flatnonzero(np.subtract(c.shape, 1)))]},
)

_accepts(
    "an unknown auto_pad taken as NOTSET",
    WITH_BIAS,
    lambda c: {} if c["auto_pad"] in (*SAME, "VALID") else {"auto_pad": "NOTSET"},
    opt_in=True,
)
_accepts(
    "pads ignored beside auto_pad",
    WITH_BIAS,
    lambda c: {"pads": [0] * len(c["pads"])} if c["auto_pad"] in SAME else {},
    opt_in=True,
)
_accepts(
    "extra entries of output_shape ignored",
    ["conv_transpose"],
    lambda c: {"output_shape": c["output_shape"] and c["output_shape"][: c.rank]},
    opt_in=True,
)
