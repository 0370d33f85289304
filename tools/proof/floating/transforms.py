"""Products through Winograd's, Fourier's and Strassen's transforms, in float32 (float64 for float64)."""

from dataclasses import dataclass
from math import prod

import numpy as np

from tools.proof.arrays import every, pad, spread, windows
from tools.proof.floating.direct import Direct


def cook_toom(points):
    """For F(m, 3) on these points and infinity: the matrices that transform outputs, taps and inputs."""

    def powers(count):
        return np.vstack([np.vander(points, count, increasing=True), np.eye(count)[-1]])

    size = len(points) + 1
    inputs = np.linalg.inv(powers(size)).T
    # Move the fractions to the taps' matrix, as real kernels do.
    scales = np.array([*(prod(p - q for q in points if q != p) for p in points), 1.0])[:, None]
    return powers(size - 2), powers(3) / scales, np.round(inputs * scales, 12)


def along_last(matrix, x, rank):
    for _ in range(rank):
        x = np.moveaxis(x, -rank, -1) @ matrix.T.astype(x.dtype)
    return x


@dataclass
class Winograd(Direct):
    """Nested F(m, 3) for 3-tap kernels without stride or dilation. Other calls are direct."""

    points: tuple = (0, 1, -1)
    fill_gaps: bool = True

    def _tiles(self, image, sizes, begins):
        """The transformed input tiles, [N, C, tiles, cells], and their number on each axis."""
        rank, m = len(sizes), len(self.points) - 1
        counts = -(-np.array(sizes) // m)
        padded = pad(image, begins, counts * m + 2 - image.shape[2:] - begins)
        tiles = along_last(
            cook_toom(self.points)[2], windows(padded, [m + 2] * rank, [m] * rank, [1] * rank), rank
        )
        return tiles.reshape(*image.shape[:2], prod(counts), (m + 2) ** rank), counts

    def forward(self, image, w, strides, pads, dilations, groups):
        if set(w.shape[2:]) != {3} or {*strides, *dilations} != {1} or not len(image):
            return super().forward(image, w, strides, pads, dilations, groups)
        (outputs, taps, _), n, rank = cook_toom(self.points), len(image), len(strides)
        sizes = np.add(image.shape[2:], pads[:rank]) + pads[rank:] - 2
        tiles, counts = self._tiles(image, sizes, pads[:rank])
        tiles = tiles.reshape(n, groups, w.shape[1], *tiles.shape[2:]).transpose(0, 1, 4, 3, 2)
        filters = along_last(taps, w, rank).reshape(groups, len(w) // groups, w.shape[1], -1)
        sums = np.moveaxis(self.dot(np.moveaxis(filters, 3, 1), tiles), 2, -1)
        y = along_last(outputs.T, sums.reshape(n, len(w), *counts, *[len(taps)] * rank), rank)
        y = y.transpose(0, 1, *(axis + side for axis in range(2, 2 + rank) for side in (0, rank)))
        return y.reshape(n, len(w), *counts * (len(taps) - 2))[:, :, *map(slice, sizes)]

    def weights(self, image, y, kernel, strides, pads, dilations, groups):
        if set(kernel) != {3} or {*strides, *dilations} != {1} or not len(image):
            return super().weights(image, y, kernel, strides, pads, dilations, groups)
        (outputs, taps, _), rank, m = cook_toom(self.points), len(kernel), len(self.points) - 1
        tiles, counts = self._tiles(image, y.shape[2:], pads[:rank])
        blocks = windows(pad(y, [0] * rank, counts * m - y.shape[2:]), [m] * rank, [m] * rank, [1] * rank)
        blocks = along_last(outputs, blocks, rank).reshape(*y.shape[:2], *tiles.shape[2:])
        a, b = (
            x.transpose(3, 1, 0, 2).reshape(x.shape[3], groups, x.shape[1] // groups, -1)
            for x in (blocks, tiles)
        )
        sums = np.moveaxis(self.dot(a, b), 0, -1).reshape(y.shape[1], -1, *[m + 2] * rank)
        return along_last(taps.T, sums, rank)


class Fourier(Direct):
    """Every convolution and gradient as a product of whole spectra, of the next power of two in size."""

    def _product(self, formula, a, b, sizes, groups, conjugate):
        sizes, axes = [1 << int(n - 1).bit_length() for n in sizes], range(-len(sizes), 0)
        a, b = (np.fft.rfftn(x, sizes, axes) for x in (a, b))
        assert a.dtype == (np.complex128 if self.dtype == np.float64 else np.complex64)
        # Axis 1 of an image, and axis 0 of weights, is split by group.
        a, b = (
            x.reshape(*x.shape[:axis], groups, x.shape[axis] // groups, *x.shape[axis + 1 :])
            for x, axis in zip((a, b), (letters.index("g") for letters in formula.split(",")))
        )
        cells = np.fft.irfftn(np.einsum(formula, a, b.conj() if conjugate else b), sizes, axes)
        axis = formula.split(">")[1].index("g")
        return cells.reshape(
            *cells.shape[:axis], prod(cells.shape[axis : axis + 2]), *cells.shape[axis + 2 :]
        )

    def forward(self, image, w, strides, pads, dilations, groups):
        padded, dense = pad(image, pads[: len(strides)], pads[len(strides) :]), spread(w, dilations)
        y = self._product("ngc...,gkc...->ngk...", padded, dense, padded.shape[2:], groups, True)
        return y[:, :, *map(slice, np.subtract(padded.shape[2:], dense.shape[2:]) + 1)][every(strides)]

    def backward(self, y, w, image, strides, pads, dilations, groups):
        begins, ends = pads[: len(image)], pads[len(image) :]
        sizes = np.add(image, begins) + ends
        full = self._product(
            "ngk...,gkc...->ngc...", spread(y, strides), spread(w, dilations), sizes, groups, False
        )
        return full[:, :, *(slice(begin, begin + n) for begin, n in zip(begins, image))]

    def weights(self, image, y, kernel, strides, pads, dilations, groups):
        padded = pad(image, pads[: len(kernel)], pads[len(kernel) :])
        w = self._product("ngc...,ngk...->gkc...", padded, spread(y, strides), padded.shape[2:], groups, True)
        return w[every(dilations)][:, :, *map(slice, kernel)]


class Strassen(Direct):
    """Two levels of seven products of quarters. An odd extent is filled up with zeros."""

    def dot(self, a, b, real=None):
        return self._product(a, b.swapaxes(-1, -2), 2)

    def _product(self, a, b, levels):
        if not levels or min(*a.shape[-2:], b.shape[-1]) < 2:
            return a @ b
        (a11, a12, a21, a22), (b11, b12, b21, b22) = _quarters(a), _quarters(b)
        m1, m2, m3, m4, m5, m6, m7 = (
            self._product(left, right, levels - 1)
            for left, right in (
                (a11 + a22, b11 + b22),
                (a21 + a22, b11),
                (a11, b12 - b22),
                (a22, b21 - b11),
                (a11 + a12, b22),
                (a21 - a11, b11 + b12),
                (a12 - a22, b21 + b22),
            )
        )
        whole = np.block([[m1 + m4 - m5 + m7, m3 + m5], [m2 + m4, m1 - m2 + m3 + m6]])
        return whole[..., : a.shape[-2], : b.shape[-1]]


def _quarters(x):
    even = np.pad(x, [(0, 0)] * (x.ndim - 2) + [(0, n % 2) for n in x.shape[-2:]])
    return [quarter for half in np.split(even, 2, -2) for quarter in np.split(half, 2, -1)]
