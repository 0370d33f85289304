"""Faults of validation. Each gives one kind of invalid call a meaning."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from opspec.faults.call import Array, Call, refit
from opspec.faults.declaration import declare_repair
from opspec.faults.quantized.product import FORWARD, QLINEAR_CONVS, TRANSPOSED, output_channels
from opspec.operators.groups import INTEGER_CONVS, LINEAR, MATMULS, PRODUCTS, REQUANTIZING


def _fitted(c: Call, shape: Sequence[int], *names: str) -> dict[str, Array]:
    """Those of the operands that are vectors, made to have the shape."""
    return {name: np.resize(c[name], shape) for name in names if name in c.operands and c[name].ndim}


def _scale_and_zero_point(c: Call) -> list[str]:
    return [operand.name for operand in c.op.operands[1:]]


def _zero_point_converted(c: Call) -> dict[str, Array]:
    name = f"{c.first}_zero_point"
    return {name: c[name].astype(c.dtype)} if name in c.operands else {}


def _input_channels(c: Call) -> int:
    return len(c["w"]) if c.op.name == TRANSPOSED else c["w"].shape[1] * c.groups


def _one_per_output(name: str) -> Callable[[Call], dict[str, Array]]:
    return lambda c: _fitted(c, [output_channels(c)], name)


def _column_bias(c: Call, wrong: Callable[[Array, int], Array]) -> dict[str, Array]:
    return {"bias": wrong(c["bias"], c["b"].shape[-1])} if "bias" in c.operands else {}


def _stride_fits_anyway(c: Call) -> dict[str, Any]:
    return {"pads": [*c.begins, *(end + max(s - 1, 0) for end, s in zip(c.ends, c["strides"]))]}


declare_repair("an axis out of range wraps around", LINEAR, lambda c: {"axis": c["axis"] % len(c.shape)})
declare_repair(
    "the number of scales not checked", LINEAR, lambda c: _fitted(c, c.shape[1:2], *_scale_and_zero_point(c))
)
declare_repair(
    "the number of zero points not checked", LINEAR, lambda c: _fitted(c, c.shape[1:2], c.op.operands[2].name)
)
declare_repair(
    "a zero point of another dtype converted", ["dequantize_linear", *PRODUCTS], _zero_point_converted
)

declare_repair(
    "a stride of 0 taken as 1", INTEGER_CONVS, lambda c: {"strides": [s or 1 for s in c["strides"]]}
)
declare_repair(
    "a dilation of 0 taken as 1", INTEGER_CONVS, lambda c: {"dilations": [d or 1 for d in c["dilations"]]}
)
declare_repair("a negative pad taken as 0", INTEGER_CONVS, lambda c: {"pads": [max(p, 0) for p in c["pads"]]})
declare_repair(
    "one pad per axis used for both ends", INTEGER_CONVS, lambda c: {"pads": (c["pads"] * 2)[: 2 * c.rank]}
)
declare_repair("the positions counted by dividing toward zero", FORWARD, _stride_fits_anyway)
declare_repair(
    "extra input channels ignored", INTEGER_CONVS, lambda c: {"x": c["x"][:, : _input_channels(c)]}
)
declare_repair(
    "the first of several zero points of x used", INTEGER_CONVS, lambda c: _fitted(c, (), "x_zero_point")
)
declare_repair("the number of w's zero points not checked", INTEGER_CONVS, _one_per_output("w_zero_point"))
declare_repair("the number of w's scales not checked", QLINEAR_CONVS, _one_per_output("w_scale"))
declare_repair("the first of several scales of x used", QLINEAR_CONVS, lambda c: _fitted(c, (), "x_scale"))
declare_repair("a bias of one value broadcast", QLINEAR_CONVS, _one_per_output("b"))
declare_repair(
    "a float bias converted",
    QLINEAR_CONVS,
    lambda c: {"b": c["b"].astype(np.int32)} if "b" in c.operands else {},
)
declare_repair(
    "a negative output_padding taken as 0",
    [TRANSPOSED],
    lambda c: {"output_padding": [max(extra, 0) for extra in c["output_padding"]]},
)
declare_repair(
    "output_padding limited, not checked",
    [TRANSPOSED],
    lambda c: {"output_padding": [min(extra, 1) for extra in c["output_padding"]]},
)
declare_repair(
    "extra entries of output_padding ignored",
    [TRANSPOSED],
    lambda c: {"output_padding": c["output_padding"][: c.rank]},
)
declare_repair(
    "crossed limits swapped",
    REQUANTIZING,
    lambda c: {"clamp_min": c["clamp_max"], "clamp_max": c["clamp_min"]},
    opt_in=True,
)
declare_repair("the first of several scales of y used", REQUANTIZING, lambda c: _fitted(c, (), "y_scale"))
declare_repair(
    "the first of several zero points of y used", REQUANTIZING, lambda c: _fitted(c, (), "y_zero_point")
)

declare_repair(
    "extra rows of b ignored",
    MATMULS,
    lambda c: {"b": c["b"][..., : np.atleast_1d(c["a"]).shape[-1], :]} if c["a"].ndim else {},
)
declare_repair(
    "extra matrices of b ignored", MATMULS, lambda c: {"b": c["b"][: c.shape[0]]} if c["b"].ndim > 2 else {}
)
for _name, _wrong in {
    "a bias of one value broadcast": lambda bias, n: np.resize(bias, n) if bias.size == 1 else bias,
    "a short bias filled with zeros": lambda bias, n: (
        refit(bias, [max(n, len(bias))]) if bias.ndim == 1 else bias
    ),
    "the end of a long bias ignored": lambda bias, n: bias[:n],
    "a float bias converted": lambda bias, n: bias.astype(np.int32),
}.items():
    declare_repair(_name, ["qlinear_matmul"], partial(_column_bias, wrong=_wrong), opt_in=True)
declare_repair("a scalar taken as a vector", MATMULS, lambda c: {"a": np.atleast_1d(c["a"])})
declare_repair(
    "the number of rows' zero points not checked",
    MATMULS,
    lambda c: _fitted(c, c.shape[-2:-1], "a_scale", "a_zero_point"),
)
declare_repair(
    "the number of columns' zero points not checked",
    MATMULS,
    lambda c: _fitted(c, c["b"].shape[-1:], "b_scale", "b_zero_point"),
)
