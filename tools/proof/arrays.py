"""Padding, windows and rounding for the correct implementations."""

import ml_dtypes
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def pad(image, begins, ends):
    """Zeros around the spatial axes. A negative amount crops."""
    grown = np.pad(image, [(0, 0), (0, 0), *((max(a, 0), max(b, 0)) for a, b in zip(begins, ends))])
    return grown[..., *(slice(max(-a, 0), n - max(-b, 0)) for a, b, n in zip(begins, ends, grown.shape[2:]))]


def every(steps):
    return (..., *(slice(None, None, step) for step in steps))


def spread(x, steps):
    """With step - 1 zeros between neighbours."""
    result = np.zeros((*x.shape[:2], *((n - 1) * step + 1 for n, step in zip(x.shape[2:], steps))), x.dtype)
    result[every(steps)] = x
    return result


def with_gaps(y, image, kernel, strides, pads, dilations):
    """The input and the pads of the forward convolution that does the work of a transposed one."""
    gapped, begins = spread(y, strides), pads[: len(image)]
    reach = np.subtract(kernel, 1) * dilations
    return gapped, [*(reach - begins), *(np.add(image, begins) - gapped.shape[2:])]


def windows(padded, kernel, strides, dilations, writeable=False):
    """A view: [N, C, positions..., kernel...]."""
    spans = [(k - 1) * d + 1 for k, d in zip(kernel, dilations)]
    view = sliding_window_view(padded, spans, range(2, padded.ndim), writeable=writeable)
    return view[every([*strides, *dilations])]


def on_axis(vector, rank, axis):
    """Ready to broadcast along the axis. An absent vector is a zero."""
    shape = [1] * rank
    if vector is not None and vector.size > 1:
        shape[axis] = -1
    return np.zeros(shape, np.uint8) if vector is None else vector.reshape(shape)


def correlate(padded, w, strides, dilations, groups):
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


def pad_with(x, pads, fill=0):
    return np.pad(x, [(0, 0), (0, 0), *zip(pads[: x.ndim - 2], pads[x.ndim - 2 :])], constant_values=fill)


def narrow(x, to):
    """Round to nearest, ties to even, in integer arithmetic on float64's bits."""
    info, wide = ml_dtypes.finfo(to), x.astype(np.float64)
    bits = np.abs(wide).reshape(-1).view(np.int64)
    exponent = np.maximum(bits >> 52, 1) - 1023
    significand = bits - (exponent + 1022 << 52)
    dropped = np.minimum(52 - info.nmant + np.maximum(info.minexp - exponent, 0), 62)
    kept, twice_rest = significand >> dropped, (significand & (1 << dropped) - 1) * 2
    kept += twice_rest + (kept & 1) > 1 << dropped
    infinity = 0x7F if to == "float8_e4m3fn" else (1 << info.nexp) - 1 << info.nmant  # That one has only NaN.
    magnitude = np.minimum(kept + (np.maximum(exponent - info.minexp, 0) << info.nmant), infinity)
    magnitude |= np.isnan(wide).reshape(-1) * ((1 << info.nmant) - 1)
    signed = magnitude.astype(np.uint64) | np.signbit(wide).reshape(-1).astype(np.uint64) << info.bits - 1
    return signed.astype(f"u{info.bits // 8}").view(to).reshape(x.shape)
