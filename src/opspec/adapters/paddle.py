"""PaddlePaddle on the CPU."""

from __future__ import annotations

from typing import Callable

import ml_dtypes
import numpy as np

from opspec.adapters import allowed, eager, importing, padding, refusals
from opspec.adapters.padding import Ints
from opspec.operators.groups import BIASES, COLUMNS, CONVS

with importing("paddle", "paddlepaddle setuptools"):
    import paddle
    from paddle import Tensor
    from paddle.nn import functional

paddle.set_device("cpu")
paddle.disable_signal_handler()  # Leave the report of a crash to the worker.

VERSION = paddle.__version__
OPSPEC_OPT_IN = ["matmul", "auto_pad:conv", *eager.EPILOGUE, *eager.FLOAT8_CONVERSIONS]
ALLOW = [
    "double-rounding:cast",
    *allowed("unchecked-arguments", *BIASES, *CONVS, "matmul", "bitcast", *COLUMNS, "squeeze", "unsqueeze"),
]
MODES = {"VALID": "VALID", "SAME_UPPER": "SAME"}
MISSING = ("is not registered", "output_padding should not be greater than stride")


def _tensor(array: np.ndarray) -> Tensor:
    """To Paddle, NumPy's uint16 means bfloat16, so real uint16 travels as int16."""
    if array.dtype.name in eager.FLOAT8:
        return paddle.to_tensor(array.view(np.uint8).copy()).view(array.dtype.name)
    carrier = {"bfloat16": "uint16", "uint16": "int16"}.get(array.dtype.name, array.dtype)
    return paddle.to_tensor(array.view(carrier).copy())


def _array(tensor: Tensor) -> np.ndarray:
    array, name = tensor.numpy(), str(tensor.dtype).rpartition(".")[2]
    if name in eager.FLOAT8:
        return array.view(name)
    return array.view({"uint16": ml_dtypes.bfloat16, "int16": np.uint16}.get(array.dtype.name, array.dtype))


def _pull_back(function: Callable, shape: Ints, dy: Tensor) -> Tensor:
    point = paddle.zeros(shape, dy.dtype)
    point.stop_gradient = False
    return paddle.grad(function(point), point, dy)[0]


def _interleaved(pads: Ints) -> list[int]:
    return [pad for pair in padding.pairs(pads) for pad in pair]


def _conv(
    x: Tensor,
    w: Tensor,
    bias: Tensor,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    auto_pad: str = "NOTSET",
) -> Tensor:
    around = _interleaved(pads) if auto_pad == "NOTSET" else padding.by_name(auto_pad, pads, MODES)
    return eager.for_rank(functional, "conv{}d", x)(x, w, bias, strides, around, dilations, groups)


def _conv_transpose(
    x: Tensor,
    w: Tensor,
    bias: Tensor,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    output_padding: Ints,
) -> Tensor:
    function = eager.for_rank(functional, "conv{}d_transpose", x)
    return function(
        x, w, bias, strides, _interleaved(pads), output_padding, groups=groups, dilation=dilations
    )


def _matmul(a: Tensor, b: Tensor, bias: Tensor | None) -> Tensor:
    if bias is not None and b.ndim == 2:
        return functional.linear(a, b, bias)
    return paddle.matmul(a, b) if bias is None else paddle.matmul(a, b) + bias


def _cast(x: Tensor, to: str, saturate: int = 0) -> Tensor:
    eager.overflow_mode(to, saturate, eager.FLOAT8)
    return paddle.cast(x, to)


def _bitcast(x: Tensor, to: str) -> Tensor:
    return x.view("int16" if to == "uint16" else to)


def _im2col(x: Tensor, kernel_shape: Ints, strides: Ints, pads: Ints, dilations: Ints) -> Tensor:
    if x.ndim != 4:
        raise NotImplementedError("unfold takes two spatial axes")
    return functional.unfold(x, kernel_shape, strides, pads, dilations)


def _col2im(
    cols: Tensor, image_shape: Ints, kernel_shape: Ints, strides: Ints, pads: Ints, dilations: Ints
) -> Tensor:
    if len(image_shape) != 2:
        raise NotImplementedError("fold takes two spatial axes")
    return functional.fold(cols, image_shape, kernel_shape, strides, pads, dilations)


def _is_inf(x: Tensor) -> Tensor:
    return paddle.isinf(x)


def _squeeze(data: Tensor, axes: Ints | None) -> Tensor:
    return paddle.squeeze(data, axes)


def _unsqueeze(data: Tensor, axes: Ints) -> Tensor:
    return paddle.unsqueeze(data, axes)


globals().update(
    eager.bridged(
        eager.copying(_tensor),
        _array,
        lambda: refusals(AssertionError, IndexError, RuntimeError, TypeError, ValueError, missing=MISSING),
        *(eager.bias_chw, eager.bias_chw_grad, _cast, _bitcast, _im2col, _col2im),
        *(_is_inf, _squeeze, _unsqueeze),
        *eager.with_epilogue(paddle.clip, _conv, _conv_transpose, _matmul),
        *eager.gradients(_conv, _conv_transpose, _pull_back),
    )
)
