"""Sums in int32, and each lawful way to scale and round."""

from types import SimpleNamespace

import numpy as np

from tools.proof.arrays import correlate, on_axis, pad_with
from tools.proof.quantized.requantizers import REQUANTIZERS


def _clamped(values, dtype):
    return np.asarray(np.clip(values, np.iinfo(dtype).min, np.iinfo(dtype).max)).astype(dtype)


def conv_integer(x, w, x_zero_point, w_zero_point, strides, pads, dilations, groups):
    """Raw products over an image padded with its zero point, then corrections, all in wrapping int32."""
    x_zero = np.int32(0 if x_zero_point is None else x_zero_point.item())
    w_zero = on_axis(w_zero_point, x.ndim, 1).astype(np.int32)
    padded, w = pad_with(x.astype(np.int32), pads, x_zero), w.astype(np.int32)
    raw, under = (correlate(padded, kernel, strides, dilations, groups) for kernel in (w, np.ones_like(w)))
    weights = on_axis(w.reshape(len(w), -1).sum(1, dtype=np.int32), x.ndim, 1)
    return raw - w_zero * under - x_zero * weights + np.int32(w[0].size) * x_zero * w_zero


def _rows(values):
    if values.size == 1:
        return values.reshape(())
    return values[:, None] if values.ndim == 1 else values


def _columns(values):
    return values.reshape(()) if values.size == 1 else values


def matmul_integer(a, b, a_zero_point, b_zero_point):
    a = a.astype(np.int32) - (0 if a_zero_point is None else _rows(a_zero_point))
    b = b.astype(np.int32) - (0 if b_zero_point is None else _columns(b_zero_point))
    return a @ b


def requantizing(requantize):
    def qlinear_conv(
        x,
        x_scale,
        x_zero_point,
        w,
        w_scale,
        w_zero_point,
        y_scale,
        y_zero_point,
        b,
        strides,
        pads,
        dilations,
        groups,
    ):
        sums = conv_integer(x, w, x_zero_point, w_zero_point, strides, pads, dilations, groups)
        sums = sums.astype(np.int64) + on_axis(b, x.ndim, 1)
        scales = x_scale.reshape(()), on_axis(w_scale, x.ndim, 1), y_scale.reshape(())
        return _clamped(requantize(sums, *scales, y_zero_point.item()), y_zero_point.dtype)

    def qlinear_matmul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point):
        sums = np.asarray(matmul_integer(a, b, a_zero_point, b_zero_point), np.int64)
        scales = _rows(a_scale), _columns(b_scale), y_scale.reshape(())
        return _clamped(requantize(sums, *scales, y_zero_point.item()), y_zero_point.dtype)

    return SimpleNamespace(qlinear_conv=qlinear_conv, qlinear_matmul=qlinear_matmul)


def quantizing(divide):
    def quantize_linear(x, y_scale, y_zero_point, axis):
        zero_point = on_axis(y_zero_point, x.ndim, axis)
        quotient = np.asarray(divide(x, on_axis(y_scale, x.ndim, axis)), np.float64)
        return _clamped(np.rint(quotient) + zero_point, zero_point.dtype)

    return SimpleNamespace(quantize_linear=quantize_linear)


def dequantize_linear(x, x_scale, x_zero_point, axis):
    steps = x.astype(np.float32) - on_axis(x_zero_point, x.ndim, axis)
    return (steps * on_axis(x_scale, x.ndim, axis).astype(np.float32)).astype(x_scale.dtype)


VARIANTS = {
    "integer sums in int32": SimpleNamespace(conv_integer=conv_integer, matmul_integer=matmul_integer),
    **{f"requantised by {way.__name__}": requantizing(way) for way in REQUANTIZERS},
    "quotient in the dtype of x": quantizing(np.divide),
    "quotient in float64": quantizing(lambda x, scale: x.astype(np.float64) / scale.astype(np.float64)),
    "float32 reciprocal": quantizing(lambda x, scale: x.astype(np.float32) * (1 / scale.astype(np.float32))),
    "float32 reciprocal, narrowed product": quantizing(
        lambda x, s: (x.astype(np.float32) * (1 / s.astype(np.float32))).astype(x.dtype)
    ),
    "dequantised in float32": SimpleNamespace(dequantize_linear=dequantize_linear),
}
