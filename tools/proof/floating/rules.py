"""Argument checks for the correct implementations, written from the spec and not from the reference."""

from itertools import zip_longest


def need(condition):
    if not condition:
        raise ValueError("invalid arguments")


def one_dtype(*operands):
    need(len({operand.dtype for operand in operands if operand is not None}) == 1)


def extents(rank, kernel, strides, pads, dilations):
    """The dilated kernel's extents."""
    need(rank >= 1 and len(kernel) == len(strides) == len(dilations) == rank and len(pads) == 2 * rank)
    need(min(pads) >= 0 and min(*kernel, *strides, *dilations) >= 1)
    return [(k - 1) * d + 1 for k, d in zip(kernel, dilations)]


def positions(image, kernel, strides, pads, dilations):
    rank = len(image)
    spans = extents(rank, kernel, strides, pads, dilations)
    room = [image[i] + pads[i] + pads[rank + i] - spans[i] for i in range(rank)]
    need(min(room) >= 0)
    return [free // stride + 1 for free, stride in zip(room, strides)]


def conv_shape(x, w, strides, pads, dilations, groups):
    sizes = positions(x[2:], w[2:], strides, pads, dilations)
    need(groups >= 1 and w[0] % groups == 0 and x[1] == w[1] * groups)
    return (x[0], w[0], *sizes)


def transpose_shape(x, w, strides, pads, dilations, groups, output_padding):
    rank = len(x) - 2
    spans = extents(rank, w[2:], strides, pads, dilations)
    need(groups >= 1 and x[1] == w[0] and w[0] % groups == 0 and len(output_padding) == rank)
    need(all(0 <= output_padding[i] < max(strides[i], dilations[i]) for i in range(rank)))
    full = [(x[2 + i] - 1) * strides[i] + spans[i] + output_padding[i] for i in range(rank)]
    sizes = [full[i] - pads[i] - pads[rank + i] for i in range(rank)]
    need(min(sizes) >= 1)
    return (x[0], w[1] * groups, *sizes)


def matmul_shape(a, b):
    need(a and b and a[-1] == b[-2 if len(b) > 1 else -1])
    pairs = list(zip_longest(a[:-2][::-1], b[:-2][::-1], fillvalue=1))[::-1]
    need(all(p == q or 1 in (p, q) for p, q in pairs))
    return (*(q if p == 1 else p for p, q in pairs), *a[-2:-1], *b[1:][-1:])


def epilogue(shape, residual, low, high):
    need(residual is None or residual.shape == shape)
    need(None in (low, high) or low <= high)
