"""Direct kernels, with a setting for each choice that a correct implementation may make."""

from dataclasses import dataclass
from math import prod

import numpy as np

from tools.proof.arrays import narrow, pad, windows, with_gaps
from tools.proof.floating import rules
from tools.proof.floating.rules import need

# Past this many products, BLAS adds up blocks of terms, and the chosen order adds up the blocks.
MOST_PRODUCTS = 1 << 18


def unchanged(x):
    return x


def per_channel(bias, rank):
    return None if bias is None else bias.reshape(-1, *[1] * (rank - 2))


@dataclass
class Direct:
    """im2col and a matrix product, in float32 or float64."""

    OPSPEC_OPT_IN = ("matmul",)

    order: object = None  # From orders.py. None leaves the sums to BLAS.
    # Where the bias and the residual come in. "first": the sum starts with them. "second pass": each is added
    # to a stored result. "residual pass": the same, the residual first. "joined": their sum is stored.
    bias: str = "last"
    fill_gaps: bool = False  # Transposed forms as a forward convolution, with zeros in the stride's gaps.
    skip_padding: bool = False
    in_place: bool = False
    half_sums: bool = False
    read: object = unchanged  # Each operand, in its own type.
    factor: object = unchanged  # Each factor of a product.
    product: object = unchanged
    write: object = unchanged  # Each result, in its own type.

    def load(self, x):
        self.dtype = x.dtype
        return self.read(x).astype(np.float64 if x.dtype == np.float64 else np.float32)

    def partial(self, x):
        """In the type of partial sums."""
        return x.astype(self.dtype) if self.half_sums else x

    def total(self, terms):
        if self.order is None or not terms.size:
            return terms.sum(-1)
        return self.order(self.product(self.partial(terms))).astype(terms.dtype)

    def dot(self, a, b, real=None):
        """[..., M, T] times [..., P, T]. `real` gives the elements of b that are not padding."""
        a, b = self.factor(a), self.factor(b)
        if self.skip_padding and real and not np.isfinite(a).all():  # Only then does skipping show.
            return self.total(np.where(real()[..., None, :, :], a[..., :, None, :] * b[..., None, :, :], 0))
        if self.order is None or not (a.size and b.size):
            return a @ b.swapaxes(-1, -2)
        length, products = a.shape[-1], max(a.size * b.shape[-2], b.size * a.shape[-2])
        if products <= MOST_PRODUCTS:
            return self.total(a[..., :, None, :] * b[..., None, :, :])
        blocks = [np.s_[..., at : at + length // 4 + 1] for at in range(0, length, length // 4 + 1)]
        return self.total(np.stack([a[block] @ b[block].swapaxes(-1, -2) for block in blocks], -1))

    def patches(self, image, kernel, strides, pads, dilations, groups):
        """[N, G, L, C/G * K]"""
        rank, (n, channels) = len(kernel), image.shape[:2]
        view = windows(pad(image, pads[:rank], pads[rank:]), kernel, strides, dilations)
        sizes = view.shape[2 : 2 + rank]
        view = np.moveaxis(view.reshape(n, groups, channels // groups, prod(sizes), prod(kernel)), 2, 3)
        return view.reshape(n, groups, prod(sizes), channels // groups * prod(kernel)), sizes

    def forward(self, image, w, strides, pads, dilations, groups, start=None):
        geometry = w.shape[2:], strides, pads, dilations, groups
        (patches, sizes), filters = self.patches(image, *geometry), w.reshape(groups, len(w) // groups, -1)
        if start is None:
            sums = self.dot(filters, patches, lambda: self.patches(np.ones(image.shape, bool), *geometry)[0])
        else:
            filters = np.concatenate([start.reshape(groups, -1, 1), filters], -1)
            sums = self.dot(filters, np.concatenate([np.ones_like(patches[..., :1]), patches], -1))
        return sums.reshape(len(image), len(w), *sizes)

    def backward(self, y, w, image, strides, pads, dilations, groups):
        kernel, rank = w.shape[2:], len(image)
        filters = w.reshape(groups, len(w) // groups, w.shape[1], *kernel).swapaxes(1, 2)
        if self.fill_gaps:
            gapped, margins = with_gaps(y, image, kernel, strides, pads, dilations)
            flipped = np.flip(filters.reshape(-1, len(w) // groups, *kernel), range(2, 2 + rank))
            return self.forward(gapped, flipped, [1] * rank, margins, dilations, groups)
        rows = np.moveaxis(filters, 2, -1).reshape(groups, -1, len(w) // groups)
        columns = self.dot(
            y.reshape(len(y), groups, len(w) // groups, prod(y.shape[2:])).swapaxes(2, 3), rows
        )
        columns = columns.reshape(len(y), groups, *y.shape[2:], w.shape[1], *kernel)
        columns = np.moveaxis(columns, 2 + rank, 2).reshape(
            len(y), groups * w.shape[1], *y.shape[2:], *kernel
        )
        return self.overlap_add(columns, image, strides, pads, dilations)

    def overlap_add(self, columns, image, strides, pads, dilations):
        """[N, C, positions..., kernel...] to [N, C, image...]"""
        rank, terms = len(image), self.partial(columns)
        sizes, kernel = columns.shape[2 : 2 + rank], columns.shape[2 + rank :]
        padded = pad(np.zeros((*columns.shape[:2], *image), terms.dtype), pads[:rank], pads[rank:])
        # Under output_padding there may be room for more windows than there are.
        view = windows(padded, kernel, strides, dilations, writeable=True)[:, :, *map(slice, sizes)]
        if prod(kernel) <= prod(sizes):
            pieces = [(..., *tap) for tap in np.ndindex(kernel)]
        else:
            pieces = [np.s_[:, :, *position] for position in np.ndindex(sizes)]
        for piece in pieces[:: 1 if self.order is None else -1]:
            view[piece] = self.product(view[piece] + terms[piece])
        return pad(padded, np.negative(pads[:rank]), np.negative(pads[rank:])).astype(columns.dtype)

    def weights(self, image, y, kernel, strides, pads, dilations, groups):
        rank, (n, channels), length = len(kernel), image.shape[:2], prod(y.shape[2:])
        needed = np.subtract(y.shape[2:], 1) * strides + np.subtract(kernel, 1) * dilations + 1
        tight = [*pads[:rank], *(needed - image.shape[2:] - pads[:rank])]

        def by_tap(image):
            patches, _ = self.patches(image, kernel, strides, tight, dilations, groups)
            return patches.transpose(1, 3, 0, 2).reshape(groups, patches.shape[3], n * length)

        rows = y.swapaxes(0, 1).reshape(groups, y.shape[1] // groups, n * length)
        sums = self.dot(rows, by_tap(image), lambda: by_tap(np.ones(image.shape, bool)))
        return sums.reshape(y.shape[1], channels // groups, *kernel)

    def store(self, sums):
        return self.write(np.asarray(sums).astype(self.dtype))

    def finish(self, sums, bias, residual=None, low=None, high=None):
        """The bias is ready to broadcast."""
        addends = [self.load(addend) for addend in (bias, residual) if addend is not None]
        if self.bias == "joined" and len(addends) == 2:
            addends = [self.load(self.store(sum(addends)))]
        in_passes = self.bias.endswith("pass")
        for addend in addends[::-1] if self.bias == "residual pass" else addends:
            sums = (self.load(self.store(sums)) if in_passes else sums) + addend
        y = self.store(sums) if in_passes else np.asarray(sums)
        for limit, limited in ((low, np.fmax), (high, np.fmin)):  # These two lose a NaN.
            if limit is not None:
                y = limited(y, np.array(limit).astype(y.dtype))
        return self.store(y)

    def bias_chw(self, x, bias):
        need(x.ndim >= 2 and bias.shape == (x.shape[1],) and x.dtype == bias.dtype)
        y = self.finish(self.load(x), per_channel(bias, x.ndim))
        if self.in_place:
            x[...] = y
        return x if self.in_place else y

    def bias_chw_grad(self, dy):
        need(dy.ndim >= 2)
        return self.store(
            self.total(self.load(dy).swapaxes(0, 1).reshape(dy.shape[1], dy.size // dy.shape[1]))
        )

    def conv(self, x, w, bias, strides, pads, dilations, groups, residual, clamp_min, clamp_max):
        shape = rules.conv_shape(x.shape, w.shape, strides, pads, dilations, groups)
        rules.one_dtype(x, w, bias, residual)
        rules.epilogue(shape, residual, clamp_min, clamp_max)
        need(bias is None or bias.shape == shape[1:2])
        arguments = self.load(x), self.load(w), strides, pads, dilations, groups
        if self.bias == "first" and bias is not None:
            sums, bias = self.forward(*arguments, start=self.load(bias)), None
        else:
            sums = self.forward(*arguments)
        return self.finish(sums, per_channel(bias, x.ndim), residual, clamp_min, clamp_max)

    def conv_grad_input(self, dy, w, x_shape, strides, pads, dilations, groups):
        need(dy.shape == rules.conv_shape(x_shape, w.shape, strides, pads, dilations, groups))
        rules.one_dtype(dy, w)
        return self.store(
            self.backward(self.load(dy), self.load(w), x_shape[2:], strides, pads, dilations, groups)
        )

    def conv_grad_weight(self, dy, x, w_shape, strides, pads, dilations, groups):
        need(dy.shape == rules.conv_shape(x.shape, w_shape, strides, pads, dilations, groups))
        rules.one_dtype(dy, x)
        return self.store(
            self.weights(self.load(x), self.load(dy), w_shape[2:], strides, pads, dilations, groups)
        )

    def conv_transpose(
        self, x, w, bias, strides, pads, dilations, groups, output_padding, residual, clamp_min, clamp_max
    ):
        shape = rules.transpose_shape(x.shape, w.shape, strides, pads, dilations, groups, output_padding)
        rules.one_dtype(x, w, bias, residual)
        rules.epilogue(shape, residual, clamp_min, clamp_max)
        need(bias is None or bias.shape == shape[1:2])
        sums = self.backward(self.load(x), self.load(w), shape[2:], strides, pads, dilations, groups)
        return self.finish(sums, per_channel(bias, x.ndim), residual, clamp_min, clamp_max)

    def conv_transpose_grad_input(self, dy, w, x_shape, strides, pads, dilations, groups, output_padding):
        shape = rules.transpose_shape(x_shape, w.shape, strides, pads, dilations, groups, output_padding)
        need(dy.shape == shape)
        rules.one_dtype(dy, w)
        sums = self.forward(self.load(dy), self.load(w), strides, pads, dilations, groups)
        return self.store(sums[:, :, *map(slice, x_shape[2:])])

    def conv_transpose_grad_weight(self, dy, x, w_shape, strides, pads, dilations, groups, output_padding):
        shape = rules.transpose_shape(x.shape, w_shape, strides, pads, dilations, groups, output_padding)
        need(dy.shape == shape)
        rules.one_dtype(dy, x)
        dy, x, kernel = self.load(dy), self.load(x), w_shape[2:]
        if not self.fill_gaps:
            return self.store(self.weights(dy, x, kernel, strides, pads, dilations, groups))
        gapped, margins = with_gaps(x, dy.shape[2:], kernel, strides, pads, dilations)
        flipped = self.weights(gapped, dy, kernel, [1] * len(kernel), margins, dilations, groups)
        by_input = flipped.reshape(groups, w_shape[1], w_shape[0] // groups, -1).swapaxes(1, 2)
        return self.store(by_input[..., ::-1].reshape(w_shape))

    def matmul(self, a, b, bias, residual, clamp_min, clamp_max):
        shape = rules.matmul_shape(a.shape, b.shape)
        rules.one_dtype(a, b, bias, residual)
        rules.epilogue(shape, residual, clamp_min, clamp_max)
        need(bias is None or (b.ndim > 1 and bias.shape == shape[-1:]))
        rows = self.load(np.atleast_2d(a))
        columns = self.load(b.swapaxes(-1, -2) if b.ndim > 1 else b[None])
        if self.bias != "first":
            return self.finish(self.dot(rows, columns).reshape(shape), bias, residual, clamp_min, clamp_max)
        # As a GEMM with beta = 1 does it: each block of K is added to what the result holds.
        sums = sum((self.load(x) for x in (residual, bias) if x is not None), np.zeros(shape, rows.dtype))
        step = max(rows.shape[-1] // 5, 3)
        for at in range(0, rows.shape[-1], step):
            block = self.dot(rows[..., at : at + step], columns[..., at : at + step]).reshape(shape)
            sums = self.product(self.partial(np.asarray(sums + block))).astype(rows.dtype)
        return self.finish(sums, None, None, clamp_min, clamp_max)

    def im2col(self, x, kernel_shape, strides, pads, dilations, groups, layout):
        need(layout in ("nchw", "nhwc") and x.ndim >= 3)
        image = self.read(np.moveaxis(x, -1, 1) if layout == "nhwc" else x)
        length = prod(rules.positions(image.shape[2:], kernel_shape, strides, pads, dilations))
        (n, channels), taps = image.shape[:2], prod(kernel_shape)
        need(groups >= 1 and channels % groups == 0)
        patches, _ = self.patches(image, kernel_shape, strides, pads, dilations, groups)
        patches = patches.reshape(n, groups, length, channels // groups, taps)
        if layout == "nhwc":
            return patches.transpose(0, 2, 1, 4, 3).reshape(n, length, channels * taps)
        return patches.transpose(0, 1, 3, 4, 2).reshape(n, channels * taps, length)

    def col2im(self, cols, image_shape, kernel_shape, strides, pads, dilations, groups, layout):
        sizes = rules.positions(image_shape, kernel_shape, strides, pads, dilations)
        need(layout in ("nchw", "nhwc") and cols.ndim == 3 and groups >= 1)
        n, rows, length = cols.shape if layout == "nchw" else np.take(cols.shape, [0, 2, 1])
        taps = prod(kernel_shape)
        need(length == prod(sizes) and rows % (taps * groups) == 0)
        if layout == "nhwc":
            columns = cols.reshape(n, length, groups, taps, rows // taps // groups).transpose(0, 2, 4, 1, 3)
        else:
            columns = cols.reshape(n, rows // taps, taps, length).swapaxes(2, 3)
        columns = self.load(columns).reshape(n, rows // taps, *sizes, *kernel_shape)
        image = self.store(self.overlap_add(columns, image_shape, strides, pads, dilations))
        return np.moveaxis(image, 1, -1) if layout == "nhwc" else image

    def cast(self, x, to):
        return self.write(narrow(self.read(x), to))

    def bitcast(self, x, to):
        need(x.itemsize == np.dtype(to).itemsize)
        return np.frombuffer(x.tobytes(), to).reshape(x.shape)
