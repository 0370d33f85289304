"""Correct kernels for valid calls. They share no code with the reference, and work in other ways."""

import itertools
from types import SimpleNamespace

import numpy as np

from tools.proof.requantizers import REQUANTIZERS

F = np.float32


def _clamped(values, dtype):
    return np.asarray(np.clip(values, np.iinfo(dtype).min, np.iinfo(dtype).max)).astype(dtype)


def _on_axis(vector, rank, axis):
    shape = [1] * rank
    if vector is not None and vector.size > 1:
        shape[axis] = -1
    return np.zeros(shape, np.uint8) if vector is None else vector.reshape(shape)


def _correlate(padded, w, strides, dilations, groups):
    """Tap by tap, in the dtype of its arguments."""
    spans = [d * (k - 1) + 1 for k, d in zip(w.shape[2:], dilations)]
    extents = [len(range(0, n - span + 1, s)) for n, span, s in zip(padded.shape[2:], spans, strides)]
    y = np.zeros((len(padded), groups, len(w) // groups, *extents), w.dtype)
    for tap in np.ndindex(w.shape[2:]):
        steps = zip(tap, dilations, extents, strides)
        cells = (slice(t * d, t * d + (n - 1) * s + 1, s) for t, d, n, s in steps)
        under = padded[..., *cells].reshape(len(padded), groups, w.shape[1], *extents)
        y += np.einsum("ngc...,gmc->ngm...", under, w[(..., *tap)].reshape(groups, -1, w.shape[1]))
    return y.reshape(len(padded), len(w), *extents)


def _pad(x, pads, fill=0):
    return np.pad(x, [(0, 0), (0, 0), *zip(pads[: x.ndim - 2], pads[x.ndim - 2 :])], constant_values=fill)


def conv_integer(x, w, x_zero_point, w_zero_point, strides, pads, dilations, groups):
    """Raw products over an image padded with its zero point, then corrections, all in wrapping int32."""
    x_zero = np.int32(0 if x_zero_point is None else x_zero_point.item())
    w_zero = _on_axis(w_zero_point, x.ndim, 1).astype(np.int32)
    padded, w = _pad(x.astype(np.int32), pads, x_zero), w.astype(np.int32)
    raw, under = (_correlate(padded, kernel, strides, dilations, groups) for kernel in (w, np.ones_like(w)))
    weights = _on_axis(w.reshape(len(w), -1).sum(1, dtype=np.int32), x.ndim, 1)
    return raw - w_zero * under - x_zero * weights + np.int32(w[0].size) * x_zero * w_zero


def _rows(values):
    return values.reshape(()) if values.size == 1 else values[:, None] if values.ndim == 1 else values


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
        sums = sums.astype(np.int64) + _on_axis(b, x.ndim, 1)
        scales = x_scale.reshape(()), _on_axis(w_scale, x.ndim, 1), y_scale.reshape(())
        return _clamped(requantize(sums, *scales, y_zero_point.item()), y_zero_point.dtype)

    def qlinear_matmul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point):
        sums = np.asarray(matmul_integer(a, b, a_zero_point, b_zero_point), np.int64)
        scales = _rows(a_scale), _columns(b_scale), y_scale.reshape(())
        return _clamped(requantize(sums, *scales, y_zero_point.item()), y_zero_point.dtype)

    return SimpleNamespace(qlinear_conv=qlinear_conv, qlinear_matmul=qlinear_matmul)


def quantizing(divide):
    def quantize_linear(x, y_scale, y_zero_point, axis):
        zero_point = _on_axis(y_zero_point, x.ndim, axis)
        quotient = np.asarray(divide(x, _on_axis(y_scale, x.ndim, axis)), np.float64)
        return _clamped(np.rint(quotient) + zero_point, zero_point.dtype)

    return SimpleNamespace(quantize_linear=quantize_linear)


def dequantize_linear(x, x_scale, x_zero_point, axis):
    steps = x.astype(F) - _on_axis(x_zero_point, x.ndim, axis)
    return (steps * _on_axis(x_scale, x.ndim, axis).astype(F)).astype(x_scale.dtype)


def suppressing(too_close):
    """In float32, filling `out`. `too_close` takes the shared area, the union and the threshold."""

    def non_max_suppression(
        boxes, scores, max_output_boxes_per_class, iou_threshold, score_threshold, center_point_box, out
    ):
        limit = 0 if max_output_boxes_per_class is None else max_output_boxes_per_class.item()
        threshold = F(0 if iou_threshold is None else iou_threshold.item())
        p, q, r, s = np.moveaxis(boxes, -1, 0)
        if center_point_box:
            p, q, r, s = p - r * F(0.5), q - s * F(0.5), p + r * F(0.5), q + s * F(0.5)
        (top, bottom), (left, right) = np.sort([p, r], axis=0), np.sort([q, s], axis=0)
        area = (bottom - top) * (right - left)
        least = -np.inf if score_threshold is None else score_threshold.item()
        passing = np.argwhere(scores > least).tolist()
        passing.sort(key=lambda at: (at[0], at[1], -scores[tuple(at)], at[2]))
        count = 0
        for (n, label), candidates in itertools.groupby(passing, key=lambda at: at[:2]):
            kept = []
            for *_, i in candidates:
                height = np.minimum(bottom[n, i], bottom[n, kept]) - np.maximum(top[n, i], top[n, kept])
                width = np.minimum(right[n, i], right[n, kept]) - np.maximum(left[n, i], left[n, kept])
                meet = (height > 0) & (width > 0)
                shared = (height * width)[meet]
                union = area[n, i] + area[n, kept][meet] - shared
                if len(kept) < limit and not too_close(shared, union, threshold).any():
                    kept.append(i)
                    out[count], count = (n, label, i), count + 1
        return out[:count]

    return SimpleNamespace(non_max_suppression=non_max_suppression)


def is_inf(x, detect_negative, detect_positive):
    bits, infinities = x.view(f"u{x.itemsize}"), np.array([-np.inf, np.inf], x.dtype).view(f"u{x.itemsize}")
    return np.isin(bits, infinities[[bool(detect_negative), bool(detect_positive)]])


def squeeze(data, axes):
    return np.squeeze(data, None if axes is None else tuple(axes))


def unsqueeze(data, axes):
    return np.expand_dims(data, tuple(axes))


def conv(x, w, bias, strides, pads, dilations, groups, auto_pad):
    """Pads a cell at a time, on alternate ends, until there are enough positions."""
    axes, pads = x.ndim - 2, list(pads)
    for axis in range(axes) if auto_pad.startswith("SAME") else ():
        size, stride, span = x.shape[2 + axis], strides[axis], dilations[axis] * (w.shape[2 + axis] - 1) + 1
        ends = itertools.cycle([axis + axes, axis] if auto_pad == "SAME_UPPER" else [axis, axis + axes])
        while len(range(0, size + pads[axis] + pads[axis + axes] - span + 1, stride)) * stride < size:
            pads[next(ends)] += 1
    y = _correlate(_pad(x.astype(F), pads), w.astype(F), strides, dilations, groups)
    return (y + _on_axis(bias.astype(F), x.ndim, 1)).astype(x.dtype)


def conv_transpose(x, w, bias, strides, pads, dilations, groups, output_padding, auto_pad, output_shape):
    """Computes the uncropped result, then crops or extends it a cell at a time. Only for automatic pads."""
    full = [
        (n - 1) * s + d * (k - 1) + 1 + e
        for n, s, d, k, e in zip(x.shape[2:], strides, dilations, w.shape[2:], output_padding)
    ]
    y = np.zeros((len(x), groups, w.shape[1], *full))
    for channel, *position in np.ndindex(x.shape[1:]):
        cells = (
            slice(o * s, o * s + d * (k - 1) + 1, d)
            for o, s, d, k in zip(position, strides, dilations, w.shape[2:])
        )
        values = np.multiply.outer(x[:, channel, *position].astype(F), w[channel].astype(F))
        y[:, channel // (len(w) // groups), :, *cells] += values
    y = y.reshape(len(x), -1, *full)
    wanted = output_shape or (np.multiply(x.shape[2:], strides) if auto_pad.startswith("SAME") else full)
    for axis, size in enumerate(wanted, 2):
        ends = itertools.cycle([-1, 0] if auto_pad == "SAME_UPPER" else [0, -1])
        while y.shape[axis] != size:
            if y.shape[axis] > size:
                y = np.delete(y, next(ends), axis)
            else:
                y = np.insert(y, y.shape[axis], 0, axis)
    return (y + _on_axis(bias.astype(F), x.ndim, 1)).astype(x.dtype)


def _module(*functions):
    return SimpleNamespace(**{function.__name__: function for function in functions})


VARIANTS = {
    "integer sums in int32": _module(conv_integer, matmul_integer),
    **{f"requantised by {way.__name__}": requantizing(way) for way in REQUANTIZERS},
    "quotient in the dtype of x": quantizing(np.divide),
    "quotient in float64": quantizing(lambda x, scale: x.astype(np.float64) / scale.astype(np.float64)),
    "float32 reciprocal": quantizing(lambda x, scale: x.astype(F) * (1 / scale.astype(F))),
    "float32 reciprocal, narrowed product": quantizing(
        lambda x, s: (x.astype(F) * (1 / s.astype(F))).astype(x.dtype)
    ),
    "overlap by division": suppressing(lambda shared, union, limit: shared / union > limit),
    "overlap by multiplication": suppressing(lambda shared, union, limit: shared > limit * union),
    "overlap by a reciprocal": suppressing(lambda shared, union, limit: shared * (1 / union) > limit),
    "plain NumPy": _module(dequantize_linear, is_inf, squeeze, unsqueeze),
    "pads found by search": _module(conv, conv_transpose),
}
