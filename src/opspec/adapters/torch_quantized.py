"""PyTorch's quantised tensors and their operators, for the adapter `torch`."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from opspec.adapters import eager, padding
from opspec.adapters.padding import Ints

DTYPES = {torch.int8: torch.qint8, torch.uint8: torch.quint8, torch.uint4: torch.quint4x2}


def _axis(x: Tensor, axis: int) -> int:
    return axis + x.ndim if axis < 0 else axis


def _number(tensor: Tensor) -> Any:
    if tensor.numel() != 1:
        raise NotImplementedError("activations have one scale and one zero point")
    return tensor.item()


def _quantized(x: Tensor, scale: Tensor, zero_point: Tensor, axis: int | None = None) -> Tensor:
    """The quantised tensor that holds the integers x."""
    if zero_point.dtype != x.dtype:
        raise NotImplementedError("a zero point is a plain number, so its dtype cannot be judged")
    if axis is None or scale.numel() == zero_point.numel() == 1:
        return torch._make_per_tensor_quantized_tensor(x, _number(scale), _number(zero_point))
    if 1 in (scale.numel(), zero_point.numel()):  # One value for all channels is written out for each.
        scale, zero_point = (each.contiguous() for each in torch.broadcast_tensors(scale, zero_point))
    return torch._make_per_channel_quantized_tensor(x, scale.double(), zero_point.long(), axis)


def quantize_linear(x: Tensor, y_scale: Tensor, y_zero_point: Tensor | None, axis: int) -> Tensor:
    zero = torch.zeros_like(y_scale, dtype=torch.uint8) if y_zero_point is None else y_zero_point
    dtype, in_nibbles = DTYPES[zero.dtype], zero.dtype == torch.uint4
    if in_nibbles:
        zero = zero.view(torch.uint8)
    if y_scale.numel() == zero.numel() == 1:
        y = torch.quantize_per_tensor(x, y_scale.item(), int(zero), dtype).int_repr()
    else:
        y = torch.quantize_per_channel(x, y_scale, zero, _axis(x, axis), dtype).int_repr()
    if in_nibbles:
        return torch.stack([y & 15, y >> 4], -1).flatten()[: x.numel()].reshape(x.shape).view(torch.uint4)
    return y


def dequantize_linear(x: Tensor, x_scale: Tensor, x_zero_point: Tensor | None, axis: int) -> Tensor:
    if x_scale.dtype != torch.float32:
        raise NotImplementedError("dequantize gives float32")
    zero = torch.zeros_like(x_scale, dtype=x.dtype) if x_zero_point is None else x_zero_point
    return _quantized(x, x_scale, zero, _axis(x, axis)).dequantize()


def _real(bias: Tensor | None, x_scale: Tensor, w_scale: Tensor) -> Tensor | None:
    """PyTorch takes the bias in float32, and divides it by the scales again."""
    if bias is None:
        return None
    if bias.dtype != torch.int32 or (w_scale.numel() != 1 and w_scale.shape != bias.shape):
        raise NotImplementedError("the bias is passed times the scales, so PyTorch cannot judge this one")
    return (bias.double() * _number(x_scale) * w_scale.double().squeeze()).float()


def _require_dtypes(x: Tensor, w: Tensor, y_zero_point: Tensor) -> None:
    """As torch.ao.nn.quantized.functional documents. The operators under it check only on some paths."""
    if (x.dtype, w.dtype, y_zero_point.dtype) != (torch.uint8, torch.int8, torch.uint8):
        raise NotImplementedError("activations are uint8, and weights int8")


def _run(operator: Any, x: Tensor, packed: Any, y_scale: Tensor, y_zero_point: Tensor) -> Tensor:
    return operator(x, packed, _number(y_scale), _number(y_zero_point)).int_repr()


def qlinear_conv(
    x: Tensor,
    x_scale: Tensor,
    x_zero_point: Tensor,
    w: Tensor,
    w_scale: Tensor,
    w_zero_point: Tensor,
    y_scale: Tensor,
    y_zero_point: Tensor,
    b: Tensor | None,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
) -> Tensor:
    _require_dtypes(x, w, y_zero_point)
    shared, rest = padding.split(pads)
    if any(map(any, rest)):
        x = functional.pad(x, padding.last_axis_first(rest), value=_number(x_zero_point))
    pack = eager.for_rank(torch.ops.quantized, "conv{}d_prepack", x)
    weights = _quantized(w, w_scale, w_zero_point, 0)
    packed = pack(weights, _real(b, x_scale, w_scale), strides, shared, dilations, groups)
    operator = eager.for_rank(torch.ops.quantized, "conv{}d", x)
    return _run(operator, _quantized(x, x_scale, x_zero_point), packed, y_scale, y_zero_point)


def qlinear_conv_transpose(
    x: Tensor,
    x_scale: Tensor,
    x_zero_point: Tensor,
    w: Tensor,
    w_scale: Tensor,
    w_zero_point: Tensor,
    y_scale: Tensor,
    y_zero_point: Tensor,
    b: Tensor | None,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    output_padding: Ints,
) -> Tensor:
    _require_dtypes(x, w, y_zero_point)
    if groups > 1 and max(w_scale.numel(), w_zero_point.numel()) > 1:
        raise NotImplementedError("scales run along one axis of w, and with groups no axis is the outputs'")
    shared, rest = padding.split(pads)
    pack = eager.for_rank(torch.ops.quantized, "conv_transpose{}d_prepack", x)
    weights = _quantized(w, w_scale, w_zero_point, 1)
    packed = pack(weights, _real(b, x_scale, w_scale), strides, shared, output_padding, dilations, groups)
    operator = eager.for_rank(torch.ops.quantized, "conv_transpose{}d", x)
    y = _run(operator, _quantized(x, x_scale, x_zero_point), packed, y_scale, y_zero_point)
    return y[padding.inside(y.shape, rest)]


def qlinear_matmul(
    a: Tensor,
    a_scale: Tensor,
    a_zero_point: Tensor,
    b: Tensor,
    b_scale: Tensor,
    b_zero_point: Tensor,
    y_scale: Tensor,
    y_zero_point: Tensor,
    bias: Tensor | None,
) -> Tensor:
    _require_dtypes(a, b, y_zero_point)
    if b.ndim != 2:
        raise NotImplementedError("a linear layer's weights are one matrix")
    b_scale, b_zero_point = b_scale.flatten(), b_zero_point.flatten()
    weights = _quantized(b.T, b_scale, b_zero_point, 0)
    packed = torch.ops.quantized.linear_prepack(weights, _real(bias, a_scale, b_scale))
    linear = torch.ops.quantized.linear
    return _run(linear, _quantized(a, a_scale, a_zero_point), packed, y_scale, y_zero_point)


def clamp(y: Tensor, low: float, high: float) -> Tensor:
    """An absent limit is infinite, and would make the result a float."""
    return y.clamp(max(low, 0), min(high, 255))


PRODUCTS = qlinear_conv, qlinear_conv_transpose, qlinear_matmul
