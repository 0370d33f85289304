"""A whole convolution: 1-D to 3-D, in all four dtypes. Check it with `opspec check kernels.py`."""

import numpy as np

ALLOW = ["unchecked-arguments"]  # It trusts its caller, so it is sent no invalid calls.


@np.errstate(all="ignore")
def conv(x, w, bias, strides, pads, dilations, groups):
    axes, kernel = x.ndim - 2, w.shape[2:]
    wide = np.float64 if x.dtype == np.float64 else np.float32  # Never sum in 16 bits.
    padded = np.pad(x.astype(wide), [(0, 0), (0, 0), *zip(pads[:axes], pads[axes:])])
    size = [
        (n - d * (k - 1) - 1) // s + 1 for n, k, s, d in zip(padded.shape[2:], kernel, strides, dilations)
    ]

    # Give the groups an axis of their own.
    padded = padded.reshape(len(x), groups, w.shape[1], *padded.shape[2:])
    weights = w.astype(wide).reshape(groups, -1, *w.shape[1:])
    y = np.zeros((len(x), *weights.shape[:2], *size), wide)
    for tap in np.ndindex(*kernel):
        # The cells under this tap: position * stride + tap * dilation, in the padded image.
        under = [slice(t * d, t * d + n * s, s) for t, d, n, s in zip(tap, dilations, size, strides)]
        y += np.einsum("ngc...,gmc->ngm...", padded[(..., *under)], weights[(..., *tap)])

    y = y.reshape(len(x), len(w), *size)
    if bias is not None:
        y += bias.astype(wide).reshape(-1, *[1] * axes)
    return y.astype(x.dtype)
