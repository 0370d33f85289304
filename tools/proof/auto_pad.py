"""Convolutions that find their automatic pads by search, and not by the formula."""

import itertools
from types import SimpleNamespace

import numpy as np

from tools.proof.arrays import correlate, on_axis, pad_with


def conv(x, w, bias, strides, pads, dilations, groups, auto_pad):
    """Pads a cell at a time, on alternate ends, until there are enough positions."""
    axes, pads = x.ndim - 2, list(pads)
    for axis in range(axes) if auto_pad.startswith("SAME") else ():
        size, stride, span = x.shape[2 + axis], strides[axis], dilations[axis] * (w.shape[2 + axis] - 1) + 1
        ends = itertools.cycle([axis + axes, axis] if auto_pad == "SAME_UPPER" else [axis, axis + axes])
        while len(range(0, size + pads[axis] + pads[axis + axes] - span + 1, stride)) * stride < size:
            pads[next(ends)] += 1
    y = correlate(pad_with(x.astype(np.float32), pads), w.astype(np.float32), strides, dilations, groups)
    return (y + on_axis(bias.astype(np.float32), x.ndim, 1)).astype(x.dtype)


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
        values = np.multiply.outer(x[:, channel, *position].astype(np.float32), w[channel].astype(np.float32))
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
    return (y + on_axis(bias.astype(np.float32), x.ndim, 1)).astype(x.dtype)


VARIANTS = {"pads found by search": SimpleNamespace(conv=conv, conv_transpose=conv_transpose)}
