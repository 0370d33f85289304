"""PyTorch. OPSPEC_DEVICE names a device; OPSPEC_CUDNN, OPSPEC_BENCHMARK and OPSPEC_TF32 are 0 or 1."""

from __future__ import annotations

import os
from contextlib import contextmanager
from math import prod
from typing import Callable, Iterator

import ml_dtypes  # noqa: F401  It teaches NumPy the names of the narrow floats.
import numpy as np

from opspec.adapters import allowed, device, eager, importing, padding, refusals, switch
from opspec.adapters.padding import Ints
from opspec.operators.groups import BIASES, SCATTERING, TO_WEIGHTS

with importing("torch", "torch"):
    import torch
    from torch import Tensor
    from torch.nn import functional

    from opspec.adapters import torch_quantized as quantized

DEVICE = torch.device(os.environ.get("OPSPEC_DEVICE", "cpu"))
ON_HOST = DEVICE.type == "cpu"
TF32 = switch("OPSPEC_TF32", False)
torch.backends.cudnn.enabled = switch("OPSPEC_CUDNN", True)
torch.backends.cudnn.benchmark = switch("OPSPEC_BENCHMARK", False)
torch.backends.cudnn.allow_tf32 = torch.backends.cuda.matmul.allow_tf32 = TF32
torch.empty(1, device=DEVICE)  # A missing device stops the load, rather than failing every check.
# It differs between releases.
SATURATING = [to for to in eager.FLOAT8 if torch.tensor(1e6).to(getattr(torch, to)).float().isfinite()]

VERSION = str(torch.__version__)
if TF32 or not ON_HOST:
    VERSION += f" on {DEVICE}, TF32 {'on' if TF32 else 'off'}"
OPSPEC_OPT_IN = [
    *("matmul", "auto_pad:conv", "bias:qlinear_matmul", "uint4:quantize_linear", *eager.EPILOGUE),
    *eager.FLOAT8_CONVERSIONS,
]
ALLOW = [
    "double-rounding:cast",
    *allowed("half-accumulate", *SCATTERING, *TO_WEIGHTS),
    *allowed("unchecked-arguments", *BIASES, "bitcast", "squeeze"),
]
if TF32:
    ALLOW.append("tf32")
MISSING = (
    *("not supported for strided", "only works on Float Tensor", "expects a Float Tensor"),
    *("Per Channel Quantization is currently disabled", "should be larger than or equal to 2"),
)
# PyTorch raises RuntimeError for these too.
FAULTS = (
    *("CUDA error", "HIP error", "cuDNN error", "MIOpen", "out of memory", "can't allocate memory"),
    *("unable to find an engine", "INTERNAL ASSERT FAILED"),
)


@contextmanager
def _lend(array: np.ndarray) -> Iterator[Tensor]:
    """A tensor with the operand's strides: in the same memory on the CPU, else in a copy with its margins."""
    dtype = getattr(torch, array.dtype.name)
    if ON_HOST:
        yield torch.from_numpy(array.view(f"i{array.itemsize}")).view(dtype)
        return
    with device.carried(array, _upload, _array) as (memory, offset):
        strides = [stride // array.itemsize for stride in array.strides]
        yield memory.view(dtype).as_strided(array.shape, strides, offset // array.itemsize)


def _upload(memory: np.ndarray) -> Tensor:
    return torch.from_numpy(memory).to(DEVICE, copy=True)


def _array(tensor: Tensor) -> np.ndarray:
    if DEVICE.type == "cuda":  # The copy would wait for one stream only, and for none if it is empty.
        torch.cuda.synchronize(DEVICE)
    bits = tensor.detach().cpu().view(getattr(torch, f"int{8 * tensor.itemsize}"))
    return bits.numpy().view(str(tensor.dtype).rpartition(".")[2])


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


def _matmul(a: Tensor, b: Tensor, bias: Tensor | None) -> Tensor:
    if bias is not None and b.ndim == 2:
        return functional.linear(a, b.T, bias)
    return a @ b if bias is None else a @ b + bias


def _clamp(y: Tensor, low: float, high: float) -> Tensor:
    """As numbers, limits beyond the dtype's range are refused. As tensors, they are rounded to it."""
    return y.clamp(y.new_tensor(low), y.new_tensor(high))


def _cast(x: Tensor, to: str, saturate: int = 0) -> Tensor:
    eager.overflow_mode(to, saturate, SATURATING)
    return x.to(getattr(torch, to))


def _bitcast(x: Tensor, to: str) -> Tensor:
    return x.view(getattr(torch, to))


def _planar(axes: int, layout: str, kernel_shape: Ints, dilations: Ints, pads: Ints, strides: Ints) -> list:
    """The arguments of unfold and fold, which are 2-D: one axis becomes an image of one row."""
    if axes > 2 or layout not in ("nchw", "nhwc"):
        raise NotImplementedError("unfold and fold take two spatial axes and no layout")
    row = [1] * (2 - axes)
    return [[*row, *kernel_shape], [*row, *dilations], [*[0] * len(row), *pads], [*row, *strides]]


def _by_group(cols: Tensor, axis: int, groups: int, taps: int) -> tuple[int, int, int]:
    """The groups, channels of a group and taps along an axis, by which the columns are reordered."""
    if cols.ndim != 3 or min(groups, taps) < 1 or cols.shape[axis] % (groups * taps):
        raise NotImplementedError("unfold and fold have no groups or layout, so they cannot judge these")
    return groups, cols.shape[axis] // (groups * taps), taps


def _im2col(
    x: Tensor, kernel_shape: Ints, strides: Ints, pads: Ints, dilations: Ints, groups: int, layout: str
) -> Tensor:
    shared, rest = padding.split(pads)
    window = _planar(x.ndim - 2, layout, kernel_shape, dilations, shared, strides)
    image = _pad(x.movedim(-1, 1) if layout == "nhwc" else x, rest)
    cols = functional.unfold(image.unsqueeze(2) if x.ndim == 3 else image, *window)
    grouped = cols.unflatten(1, _by_group(cols, 1, groups, prod(kernel_shape)))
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
        _, channels, taps = _by_group(cols, 2, groups, prod(kernel_shape))
        cols = cols.unflatten(2, (groups, taps, channels)).permute(0, 2, 4, 3, 1).flatten(1, 3)
    elif groups != 1:  # They leave the order as it is, but must be valid.
        _by_group(cols, 1, groups, prod(kernel_shape))
    extents = padding.around(image_shape, rest)
    if len(extents) == 1:
        image = functional.fold(cols, [1, *extents], *window).squeeze(2)
    else:
        image = functional.fold(cols, extents, *window)
    image = image[padding.inside(image.shape, rest)]
    return image.movedim(1, -1) if layout == "nhwc" else image


def _is_inf(x: Tensor) -> Tensor:
    return torch.isinf(x)


def _squeeze(data: Tensor, axes: Ints | None) -> Tensor:
    return data.squeeze() if axes is None else data.squeeze(axes)


def _unsqueeze(data: Tensor, axes: Ints) -> Tensor:
    return data.unsqueeze(eager.only(axes))


globals().update(
    eager.bridged(
        _lend,
        _array,
        lambda: refusals(RuntimeError, IndexError, missing=MISSING, faults=FAULTS),
        *(eager.bias_chw, eager.bias_chw_grad, _cast, _bitcast, _im2col, _col2im),
        *(_is_inf, _squeeze, _unsqueeze, quantized.quantize_linear, quantized.dequantize_linear),
        *eager.with_epilogue(quantized.clamp, *quantized.PRODUCTS),
        *eager.with_epilogue(_clamp, _conv, _conv_transpose, _matmul),
        *eager.gradients(_conv, _conv_transpose, _pull_back),
    )
)
