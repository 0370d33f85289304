"""Sums in int32, and each lawful way to scale and round."""

from types import SimpleNamespace

import numpy as np

from tools.proof.arrays import correlate, on_axis, pad, pad_with, with_gaps
from tools.proof.quantized.requantizers import REQUANTIZERS, gemmlowp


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


def _extents(x, w, strides, pads, dilations, output_padding):
    axes = zip(x.shape[2:], w.shape[2:], strides, dilations, pads, pads[x.ndim - 2 :], output_padding)
    return [(n - 1) * s + (k - 1) * d + 1 - begin - end + extra for n, k, s, d, begin, end, extra in axes]


def _by_output(w, groups):
    """From [Cin, Cout/G, k...] to [Cout, Cin/G, k...]."""
    return np.concatenate([part.swapaxes(0, 1) for part in np.split(w, groups)])


def with_gaps_filled(x, w, x_zero_point, w_zero_point, strides, pads, dilations, groups, output_padding):
    """A transposed convolution as a forward one, with the zero point between the inputs."""
    rank, zero = x.ndim - 2, np.int32(x_zero_point.item())
    image = _extents(x, w, strides, pads, dilations, output_padding)
    gapped, around = with_gaps(x - zero, image, w.shape[2:], strides, pads, dilations)
    filled = pad(gapped, around[:rank], around[rank:]) + zero
    flipped = np.flip(_by_output(w, groups), range(2, w.ndim))
    return conv_integer(
        filled, flipped, x_zero_point, w_zero_point, [1] * rank, [0] * 2 * rank, dilations, groups
    )


def tap_by_tap(x, w, x_zero_point, w_zero_point, strides, pads, dilations, groups, output_padding):
    """Each tap is a 1x1 convolution, added to the cells that it reaches. The pads crop last."""
    rank, w = x.ndim - 2, _by_output(w, groups)
    ones, no_pads = [1] * rank, [0] * 2 * rank
    y = np.zeros((len(x), len(w), *_extents(x, w, strides, no_pads, dilations, output_padding)), np.int32)
    for tap in np.ndindex(w.shape[2:]):
        pointwise = w[..., *tap].reshape(*w.shape[:2], *ones)
        reached = (
            slice(t * d, t * d + (n - 1) * s + 1, s)
            for t, d, n, s in zip(tap, dilations, x.shape[2:], strides)
        )
        y[..., *reached] += conv_integer(
            x, pointwise, x_zero_point, w_zero_point, ones, no_pads, ones, groups
        )
    return pad(y, np.negative(pads[:rank]), np.negative(pads[rank:]))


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


def requantizing(requantize, transposed_sums=tap_by_tap):
    def finish(sums, scales, zero_point, clamp_min, clamp_max):
        """As in integer kernels, the limits take the place of the dtype's ends, and there is one clamp."""
        ends = np.iinfo(zero_point.dtype)
        low = ends.min if clamp_min is None else clamp_min
        high = ends.max if clamp_max is None else clamp_max
        y = requantize(np.asarray(sums, np.int64), *scales, zero_point.item())
        return np.asarray(np.clip(y, low, high)).astype(zero_point.dtype)

    def convolution(add_up):
        def function(
            x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point, b,
            clamp_min=None, clamp_max=None, **window,
        ):  # fmt: skip
            sums = add_up(x, w, x_zero_point, w_zero_point, **window) + on_axis(b, x.ndim, 1)
            scales = x_scale.reshape(()), on_axis(w_scale, x.ndim, 1), y_scale.reshape(())
            return finish(sums, scales, y_zero_point, clamp_min, clamp_max)

        return function

    def qlinear_matmul(
        a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point,
        bias=None, clamp_min=None, clamp_max=None,
    ):  # fmt: skip
        sums = matmul_integer(a, b, a_zero_point, b_zero_point) + (0 if bias is None else bias)
        # The scales are shaped for a product of matrices, so a vector's axis is put back for a moment.
        lost = tuple(axis for axis, factor in ((-2, a), (-1, b)) if factor.ndim == 1)
        scales = _rows(a_scale), _columns(b_scale), y_scale.reshape(())
        return finish(np.expand_dims(sums, lost), scales, y_zero_point, clamp_min, clamp_max).squeeze(lost)

    return SimpleNamespace(
        qlinear_conv=convolution(conv_integer),
        qlinear_conv_transpose=convolution(transposed_sums),
        qlinear_matmul=qlinear_matmul,
    )


VARIANTS = {
    "integer sums in int32": SimpleNamespace(conv_integer=conv_integer, matmul_integer=matmul_integer),
    **{f"requantised by {way.__name__}": requantizing(way) for way in REQUANTIZERS},
    "transposed as a forward convolution": SimpleNamespace(
        qlinear_conv_transpose=requantizing(gemmlowp, with_gaps_filled).qlinear_conv_transpose
    ),
}
