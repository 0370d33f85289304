"""The spec's `pads`, for frameworks that take them in another form."""

from __future__ import annotations

from typing import Sequence

Ints = Sequence[int]
Pairs = Sequence[Sequence[int]]


def pairs(pads: Ints) -> list[tuple[int, int]]:
    """(begin, end) for each axis."""
    if len(pads) % 2:
        raise NotImplementedError("pads are taken in pairs, so an odd number cannot be passed")
    return list(zip(pads[: len(pads) // 2], pads[len(pads) // 2 :]))


def split(pads: Ints) -> tuple[list[int], list[tuple[int, int]]]:
    """What both ends of each axis share, and the rest.

    The rest is never negative: a negative pad goes to the framework's own operator to be judged, and not to
    a padding call that would crop.
    """
    shared = [min(pair) for pair in pairs(pads)]
    return shared, [(begin - both, end - both) for (begin, end), both in zip(pairs(pads), shared)]


def by_name(auto_pad: str, pads: Ints, names: dict[str, str]) -> str:
    """The framework's word for an auto_pad mode, which it takes in place of pads."""
    if auto_pad not in names or any(pads):
        raise NotImplementedError(f"the padding modes are {', '.join(names)}, each in place of pads")
    return names[auto_pad]


def last_axis_first(padding: Pairs) -> list[int]:
    return [pad for pair in reversed(padding) for pad in pair]


def inside(shape: Ints, padding: Pairs) -> tuple:
    """The index that crops padding from the last axes of a result."""
    extents = shape[len(shape) - len(padding) :]
    if any(begin + end >= n for n, (begin, end) in zip(extents, padding)):
        raise NotImplementedError("uneven pads are cropped afterwards, so the framework cannot judge them")
    return (..., *(slice(begin, n - end) for n, (begin, end) in zip(extents, padding)))


def around(extents: Ints, padding: Pairs) -> list[int]:
    """Extents with padding added. If their numbers differ, the framework is left to notice."""
    return [n + sum(pair) for n, pair in zip(extents, [*padding, *[()] * len(extents)])]


def under_stride_only(strides: Ints, dilations: Ints, output_padding: Ints) -> None:
    """For frameworks in which a dilation makes no room for output_padding."""
    if any(0 < s <= extra < d for s, d, extra in zip(strides, dilations, output_padding)):
        raise NotImplementedError("output_padding must be under the stride, whatever the dilation")


def transposed(kernel: Ints, pads: Ints, dilations: Ints, output_padding: Ints) -> list[tuple[int, int]]:
    """The padding of the forward convolution, over a spread input, that equals a transposed one."""
    return [
        (d * (k - 1) - begin, d * (k - 1) - end + extra)
        for k, (begin, end), d, extra in zip(kernel, pairs(pads), dilations, output_padding)
    ]
