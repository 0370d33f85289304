"""Caffe2 on the CPU, as shipped in torch 1.8.1. That needs Python 3.8, so name its interpreter with --python.

Caffe2 ignores arguments that it does not know, so what it lacks is turned away before the call.
"""

from __future__ import annotations

from math import prod
from typing import Any

import numpy as np

from opspec.adapters import allowed, importing, refusals
from opspec.adapters.padding import Ints
from opspec.operators.groups import BIASES, CONVS

with importing("", "torch==1.8.1 'numpy<1.24' 'protobuf<3.21' future six (on Python 3.8, for --python)"):
    import torch
    from caffe2.python import core, workspace

VERSION = torch.__version__
ALLOW = allowed("unchecked-arguments", *BIASES, *CONVS, "squeeze", "unsqueeze")

Array = np.ndarray
WIDE = ("float32", "float64")


def _run(
    kind: str, inputs: list, outputs: int = 1, dtypes: tuple = ("float32",), **arguments: Any
) -> list[Array]:
    blobs = {f"in{index}": array for index, array in enumerate(inputs) if array is not None}
    if all(array.dtype.name not in dtypes for array in blobs.values()):
        raise NotImplementedError(f"{kind} takes only {' and '.join(dtypes)}")
    names = [f"out{index}" for index in range(outputs)]
    with refusals(RuntimeError):
        for name, array in blobs.items():
            workspace.FeedBlob(name, array)
        workspace.RunOperatorOnce(core.CreateOperator(kind, list(blobs), names, **arguments))
    return [workspace.FetchBlob(name) for name in names]


def _conv(kind: str, inputs: list, outputs: int, groups: int, **arguments: Any) -> list[Array]:
    return _run(kind, inputs, outputs, kernels=inputs[1].shape[2:], group=groups, **arguments)


def _transposed(
    kind: str, inputs: list, outputs: int, dilations: Ints, output_padding: Ints, **arguments: Any
) -> list[Array]:
    if inputs[0].ndim != 4 or dilations != [1, 1]:
        raise NotImplementedError("ConvTranspose takes two spatial axes and no dilation")
    return _conv(kind, inputs, outputs, adjs=output_padding, **arguments)


def bias_chw(x: Array, bias: Array) -> Array:
    return _run("Add", [x, bias], dtypes=WIDE, broadcast=1, axis=1)[0]


def bias_chw_grad(dy: Array) -> Array:
    return _run("ReduceSum", [dy], dtypes=WIDE, axes=[0, *range(2, dy.ndim)], keepdims=0)[0]


def conv(x: Array, w: Array, bias: Array, **window: Any) -> Array:
    return _conv("Conv", [x, w, bias], 1, **window)[0]


def conv_grad_input(dy: Array, w: Array, x_shape: Ints, **window: Any) -> Array:
    return _conv("ConvGradient", [np.zeros(x_shape, dy.dtype), w, dy], 2, no_bias=1, **window)[1]


def conv_grad_weight(dy: Array, x: Array, w_shape: Ints, **window: Any) -> Array:
    return _conv("ConvGradient", [x, np.zeros(w_shape, dy.dtype), dy], 1, no_bias=1, **window)[0]


def conv_transpose(x: Array, w: Array, bias: Array, **window: Any) -> Array:
    return _transposed("ConvTranspose", [x, w, bias], 1, **window)[0]


def conv_transpose_grad_input(dy: Array, w: Array, x_shape: Ints, **window: Any) -> Array:
    return _transposed("ConvTransposeGradient", [np.zeros(x_shape, dy.dtype), w, dy], 2, no_bias=1, **window)[
        1
    ]


def conv_transpose_grad_weight(dy: Array, x: Array, w_shape: Ints, **window: Any) -> Array:
    return _transposed("ConvTransposeGradient", [x, np.zeros(w_shape, dy.dtype), dy], 1, no_bias=1, **window)[
        0
    ]


def cast(x: Array, to: str) -> Array:
    kinds = {("float32", "float16"): "FloatToHalf", ("float16", "float32"): "HalfToFloat"}
    if (x.dtype.name, to) in kinds:
        return _run(kinds[x.dtype.name, to], [x], dtypes=(x.dtype.name,))[0]
    types = {"float32": core.DataType.FLOAT, "float64": core.DataType.DOUBLE}
    if x.dtype.name not in types or to not in types:
        raise NotImplementedError(f"no operator converts {x.dtype} to {to}")
    return _run("Cast", [x], dtypes=(x.dtype.name,), to=types[to])[0]


def _reshaped(kind: str, data: Array, axes: Array | None) -> Array:
    if axes is None or (axes < 0).any() or data.dtype.name == "bfloat16":
        raise NotImplementedError(f"{kind} needs axes that count from the front, and has no bfloat16")
    return _run(kind, [data], dtypes=(data.dtype.name,), dims=axes.tolist())[0]


def squeeze(data: Array, axes: Array | None) -> Array:
    return _reshaped("Squeeze", data, axes)


def unsqueeze(data: Array, axes: Array) -> Array:
    return _reshaped("ExpandDims", data, axes)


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
