"""PyTorch. OPSPEC_DEVICE names a device; OPSPEC_CUDNN, OPSPEC_BENCHMARK and OPSPEC_TF32 are 0 or 1."""

from __future__ import annotations

import os
from math import prod
from typing import Callable

import ml_dtypes
import numpy as np

from opspec.adapters import allowed, eager, importing, padding, refusals, switch
from opspec.adapters.padding import Ints
from opspec.operators.groups import BIASES, SCATTERING, TO_WEIGHTS

with importing("torch", "torch"):
    import torch
    from torch import Tensor
    from torch.nn import functional

DEVICE = torch.device(os.environ.get("OPSPEC_DEVICE", "cpu"))
TF32 = switch("OPSPEC_TF32", False)
torch.backends.cudnn.enabled = switch("OPSPEC_CUDNN", True)
torch.backends.cudnn.benchmark = switch("OPSPEC_BENCHMARK", False)
torch.backends.cudnn.allow_tf32 = torch.backends.cuda.matmul.allow_tf32 = TF32
torch.empty(1, device=DEVICE)  # A missing device stops the load, rather than failing every check.

VERSION = torch.__version__
ALLOW = [
    "double-rounding:cast",
    *allowed("half-accumulate", *SCATTERING, *TO_WEIGHTS),
    *allowed("unchecked-arguments", *BIASES, "bitcast", "squeeze"),
]
if TF32:
    ALLOW.append("tf32")


def _tensor(array: np.ndarray) -> Tensor:
    """On the CPU, the same memory and strides."""
    bits = torch.from_numpy(array.view(f"i{array.itemsize}"))
    return bits.view(getattr(torch, array.dtype.name)).to(DEVICE)


def _array(tensor: Tensor) -> np.ndarray:
    tensor = tensor.detach().cpu()
    if tensor.dtype == torch.bfloat16:
        return tensor.view(torch.int16).numpy().view(ml_dtypes.bfloat16)
    return tensor.numpy()


def _pad(x: Tensor, rest: padding.Pairs) -> Tensor:
    return functional.pad(x, padding.last_axis_first(rest)) if any(map(any, rest)) else x


def _pull_back(function: Callable, shape: Ints, dy: Tensor) -> Tensor:
    point = dy.new_zeros(shape, requires_grad=True)
    return torch.autograd.grad(function(point), point, dy)[0]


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
    if auto_pad != "NOTSET":
        mode = padding.by_name(auto_pad, pads, {"VALID": "valid", "SAME_UPPER": "same"})
        return eager.for_rank(functional, "conv{}d", x)(x, w, bias, strides, mode, dilations, groups)
    shared, rest = padding.split(pads)
    return torch.convolution(_pad(x, rest), w, bias, strides, shared, dilations, False, [0], groups)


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
    shared, rest = padding.split(pads)
    y = torch.convolution(x, w, bias, strides, shared, dilations, True, output_padding, groups)
    return y[padding.inside(y.shape, rest)] if any(map(any, rest)) else y


def _cast(x: Tensor, to: str) -> Tensor:
    return x.to(getattr(torch, to))


def _bitcast(x: Tensor, to: str) -> Tensor:
    return x.view(getattr(torch, to))


def _planar(axes: int, layout: str, kernel_shape: Ints, dilations: Ints, pads: Ints, strides: Ints) -> list:
    """The arguments of unfold and fold, which are 2-D: one axis becomes an image of one row."""
    if axes > 2 or layout not in ("nchw", "nhwc"):
        raise NotImplementedError("unfold and fold take two spatial axes and no layout")
    row = [1] * (2 - axes)
    return [[*row, *kernel_shape], [*row, *dilations], [*[0] * len(row), *pads], [*row, *strides]]


def _im2col(
    x: Tensor, kernel_shape: Ints, strides: Ints, pads: Ints, dilations: Ints, groups: int, layout: str
) -> Tensor:
    shared, rest = padding.split(pads)
    window = _planar(x.ndim - 2, layout, kernel_shape, dilations, shared, strides)
    image = _pad(x.movedim(-1, 1) if layout == "nhwc" else x, rest)
    cols = functional.unfold(image.unsqueeze(2) if x.ndim == 3 else image, *window)
    grouped = cols.unflatten(1, (groups, -1, prod(kernel_shape)))
    return grouped.permute(0, 4, 1, 3, 2).flatten(2) if layout == "nhwc" else grouped.flatten(1, 3)


def _col2im(
    cols: Tensor,
    image_shape: Ints,
    kernel_shape: Ints,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    layout: str,
) -> Tensor:
    shared, rest = padding.split(pads)
    window = _planar(len(image_shape), layout, kernel_shape, dilations, shared, strides)
    if layout == "nhwc":
        grouped = cols.unflatten(2, (groups, prod(kernel_shape), -1)).permute(0, 2, 4, 3, 1)
    else:
        grouped = cols.unflatten(1, (groups, -1, prod(kernel_shape)))
    extents = padding.around(image_shape, rest)
    if len(extents) == 1:
        image = functional.fold(grouped.flatten(1, 3), [1, *extents], *window).squeeze(2)
    else:
        image = functional.fold(grouped.flatten(1, 3), extents, *window)
    image = image[padding.inside(image.shape, rest)]
    return image.movedim(1, -1) if layout == "nhwc" else image


def _is_inf(x: Tensor) -> Tensor:
    return torch.isinf(x)


def _squeeze(data: Tensor, axes: Ints | None) -> Tensor:
    return data.squeeze() if axes is None else data.squeeze(axes)


def _unsqueeze(data: Tensor, axes: Ints) -> Tensor:
    return data.unsqueeze(eager.only(axes))


def _quantize_linear(x: Tensor, y_scale: Tensor, y_zero_point: Tensor | None, axis: int) -> Tensor:
    if x.dtype != torch.float32:
        raise NotImplementedError("only float32 is quantized")
    zero = torch.zeros_like(y_scale, dtype=torch.uint8) if y_zero_point is None else y_zero_point
    dtype = torch.qint8 if zero.dtype == torch.int8 else torch.quint8
    if y_scale.numel() == 1:
        return torch.quantize_per_tensor(x, y_scale.item(), zero.item(), dtype).int_repr()
    return torch.quantize_per_channel(x, y_scale, zero, axis + x.ndim if axis < 0 else axis, dtype).int_repr()


globals().update(
    eager.bridged(
        _tensor,
        _array,
        lambda: refusals(RuntimeError, IndexError, missing=("not supported for strided",)),
        *(eager.bias_chw, eager.bias_chw_grad, _conv, _conv_transpose, _cast, _bitcast, _im2col, _col2im),
        *(_is_inf, _squeeze, _unsqueeze, _quantize_linear),
        *eager.gradients(_conv, _conv_transpose, _pull_back),
    )
)
