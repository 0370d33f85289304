"""Caffe2 on the CPU, as shipped in torch 1.8.1. That needs Python 3.8, so name its interpreter with --python.

Caffe2 ignores arguments that it does not know, so a call that needs one is turned away before it is made.
"""

from __future__ import annotations

from math import inf, prod
from typing import Any

import numpy as np

from opspec.adapters import allowed, importing, refusals
from opspec.adapters.padding import Ints
from opspec.operators.groups import BIASES, CONVS

with importing("", "torch==1.8.1 'numpy<1.24' 'protobuf<3.21' future six (on Python 3.8, for --python)"):
    import torch
    from caffe2.python import core, workspace

    from opspec.adapters.caffe2_int8 import (  # noqa: F401  The operators are this target's.
        qlinear_conv,
        qlinear_conv_transpose,
        qlinear_matmul,
        require_plain,
    )

VERSION = torch.__version__
OPSPEC_OPT_IN = ["matmul"]
ALLOW = allowed(
    "unchecked-arguments", *BIASES, *CONVS, "matmul", "col2im", "squeeze", "unsqueeze", "qlinear_conv"
)

Array = np.ndarray
MISSING = (
    *(
        "Unsupported type of tensor",
        "Tensor type mismatch",
        "data type is not supported",
        "not supported yet",
    ),
    *("Dimension ids must be non-negative", "`dims` must be provided"),
)


def _run(kind: str, inputs: list, outputs: int = 1, **arguments: Any) -> list[Array]:
    blobs = {f"in{index}": array for index, array in enumerate(inputs) if array is not None}
    names = [f"out{index}" for index in range(outputs)]
    with refusals(RuntimeError, missing=MISSING):
        for name, array in blobs.items():
            workspace.FeedBlob(name, array)
        workspace.RunOperatorOnce(core.CreateOperator(kind, list(blobs), names, **arguments))
    return [workspace.FetchBlob(name) for name in names]


def _epilogue(y: Array, residual: Array | None, low: float | None, high: float | None) -> Array:
    if residual is not None:
        y = _run("Add", [y, residual])[0]
    if low is None and high is None:
        return y
    # Clip's own defaults are finite.
    return _run(
        "Clip", [y], min=-inf if low is None else float(low), max=inf if high is None else float(high)
    )[0]


def _conv(kind: str, inputs: list, outputs: int, groups: int, **arguments: Any) -> list[Array]:
    return _run(kind, inputs, outputs, kernels=inputs[1].shape[2:], group=groups, **arguments)


def _transposed(
    kind: str, inputs: list, outputs: int, dilations: Ints, output_padding: Ints, **arguments: Any
) -> list[Array]:
    require_plain(dilations)
    return _conv(kind, inputs, outputs, adjs=output_padding, **arguments)


def bias_chw(x: Array, bias: Array) -> Array:
    return _run("Add", [x, bias], broadcast=1, axis=1)[0]


def bias_chw_grad(dy: Array) -> Array:
    return _run("ReduceSum", [dy], axes=[0, *range(2, dy.ndim)], keepdims=0)[0]


def conv(
    x: Array, w: Array, bias: Array, residual: Array, clamp_min: float, clamp_max: float, **window: Any
) -> Array:
    return _epilogue(_conv("Conv", [x, w, bias], 1, **window)[0], residual, clamp_min, clamp_max)


def conv_grad_input(dy: Array, w: Array, x_shape: Ints, **window: Any) -> Array:
    return _conv("ConvGradient", [np.zeros(x_shape, dy.dtype), w, dy], 2, no_bias=1, **window)[1]


def conv_grad_weight(dy: Array, x: Array, w_shape: Ints, **window: Any) -> Array:
    return _conv("ConvGradient", [x, np.zeros(w_shape, dy.dtype), dy], 1, no_bias=1, **window)[0]


def conv_transpose(
    x: Array, w: Array, bias: Array, residual: Array, clamp_min: float, clamp_max: float, **window: Any
) -> Array:
    y = _transposed("ConvTranspose", [x, w, bias], 1, **window)[0]
    return _epilogue(y, residual, clamp_min, clamp_max)


def conv_transpose_grad_input(dy: Array, w: Array, x_shape: Ints, **window: Any) -> Array:
    x = np.zeros(x_shape, dy.dtype)
    return _transposed("ConvTransposeGradient", [x, w, dy], 2, no_bias=1, **window)[1]


def conv_transpose_grad_weight(dy: Array, x: Array, w_shape: Ints, **window: Any) -> Array:
    w = np.zeros(w_shape, dy.dtype)
    return _transposed("ConvTransposeGradient", [x, w, dy], 1, no_bias=1, **window)[0]


def matmul(a: Array, b: Array, bias: Array, residual: Array, clamp_min: float, clamp_max: float) -> Array:
    if bias is not None and b.ndim == 2:
        y = _run("FCTransposed", [a, b, bias], axis=a.ndim - 1)[0]
    else:
        y = _run("BatchMatMul", [a, b], broadcast=1)[0]
        if bias is not None:
            y = _run("Add", [y, bias])[0]
    return _epilogue(y, residual, clamp_min, clamp_max)


def cast(x: Array, to: str) -> Array:
    kinds = {("float32", "float16"): "FloatToHalf", ("float16", "float32"): "HalfToFloat"}
    if (x.dtype.name, to) in kinds:
        return _run(kinds[x.dtype.name, to], [x])[0]
    types = {"float16": "FLOAT16", "float32": "FLOAT", "float64": "DOUBLE"}
    if to not in types:
        raise NotImplementedError(f"there is no dtype {to}")
    return _run("Cast", [x], to=getattr(core.DataType, types[to]))[0]


def squeeze(data: Array, axes: Array | None) -> Array:
    return _run("Squeeze", [data], dims=None if axes is None else axes.tolist())[0]


def unsqueeze(data: Array, axes: Array) -> Array:
    return _run("ExpandDims", [data], dims=axes.tolist())[0]


def _columns(kernel_shape: Ints, strides: Ints, pads: Ints, dilations: Ints, layout: str) -> dict[str, Any]:
    if not len(kernel_shape) == len(strides) == len(dilations) == 2 or pads != [*pads[:1]] * 4:
        raise NotImplementedError("Im2Col and Col2Im take two spatial axes and one pad for all sides")
    pairs = {"kernel": kernel_shape, "stride": strides, "dilation": dilations}
    by_axis = {f"{name}_{axis}": n for name, pair in pairs.items() for axis, n in zip("hw", pair)}
    return {**by_axis, "pad": pads[0], "order": layout.upper()}


def im2col(x: Array, kernel_shape: Ints, strides: Ints, pads: Ints, dilations: Ints, layout: str) -> Array:
    cols = _run("Im2Col", [x], **_columns(kernel_shape, strides, pads, dilations, layout))[0]
    n, a, b, c = cols.shape
    return cols.reshape((n, a * b, c) if layout == "nhwc" else (n, a, b * c))


def col2im(
    cols: Array,
    image_shape: Ints,
    kernel_shape: Ints,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    layout: str,
) -> Array:
    arguments = _columns(kernel_shape, strides, pads, dilations, layout)
    channels = cols.shape[-1 if layout == "nhwc" else 1] // max(prod(kernel_shape), 1)
    shape = (*image_shape, channels) if layout == "nhwc" else (channels, *image_shape)
    return _run("Col2Im", [cols[..., None], np.zeros((len(cols), *shape), cols.dtype)], **arguments)[0]
