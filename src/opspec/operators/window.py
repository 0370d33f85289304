"""The geometry and attributes that all the operators with a window share."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from math import prod
from typing import Sequence

import numpy as np

from opspec.operators.arithmetic import require
from opspec.operators.record import Attribute

Ints = Sequence[int]

WINDOW = (
    Attribute("strides", "ints", "Step between window positions, per axis", 1, per_axis=1),
    Attribute("pads", "ints", "Padding: every axis's begin, then every axis's end", 0, per_axis=2),
    Attribute("dilations", "ints", "Step between taps, per axis", 1, per_axis=1),
    Attribute("groups", "int", "Number of channel groups, `G`", 1),
)


@dataclass(frozen=True)
class Window:
    """One entry per spatial axis in each field."""

    image: tuple[int, ...]
    positions: tuple[int, ...]
    kernel: tuple[int, ...]
    strides: tuple[int, ...]
    begins: tuple[int, ...]
    dilations: tuple[int, ...]


def sliding(image: Ints, kernel: Ints, strides: Ints, pads: Ints, dilations: Ints) -> Window:
    """The window that takes every position which fits a given image."""
    spans = reaches(len(image), kernel, strides, pads, dilations)
    positions = [(size - span) // stride + 1 for size, span, stride in zip(image, spans, strides)]
    require(min(positions) >= 1, "the dilated kernel must fit the padded image")
    return Window(*map(tuple, (image, positions, kernel, strides, pads[: len(image)], dilations)))


def spreading(
    positions: Ints, kernel: Ints, strides: Ints, pads: Ints, dilations: Ints, output_padding: Ints
) -> Window:
    """The window whose image is what given positions cover, plus output_padding."""
    spans = reaches(len(positions), kernel, strides, pads, dilations)
    require(len(output_padding) == len(positions), "output_padding needs one entry per spatial axis")
    require(
        all(0 <= extra < max(s, d) for extra, s, d in zip(output_padding, strides, dilations)),
        "output_padding must be at least 0 and under max(stride, dilation)",
    )
    image = [
        (n - 1) * s + span + extra for n, s, span, extra in zip(positions, strides, spans, output_padding)
    ]
    require(min(image) >= 1, "the pads must leave at least one output cell")
    return Window(*map(tuple, (image, positions, kernel, strides, pads[: len(image)], dilations)))


def reaches(axes: int, kernel: Ints, strides: Ints, pads: Ints, dilations: Ints) -> list[int]:
    """Per axis, the dilated kernel's extent less both pads."""
    require(axes >= 1, "there must be a spatial axis")
    require(len(kernel) == axes, "the kernel needs one extent per spatial axis")
    require(len(strides) == len(dilations) == axes, "strides and dilations need one entry per spatial axis")
    require(len(pads) == 2 * axes, "pads needs two entries per spatial axis")
    require(min(*kernel, *strides, *dilations) >= 1, "kernel, strides and dilations must be at least 1")
    require(min(pads) >= 0, "pads must not be negative")
    return [d * (k - 1) + 1 - begin - end for k, d, begin, end in zip(kernel, dilations, pads, pads[axes:])]


@lru_cache(maxsize=1)  # A case asks once for each of its dtypes.
def cells(window: Window) -> np.ndarray:
    """[K, L]: the flat image cell under each tap at each position. Padding is the cell after the last."""
    flat, padding = np.zeros((1, 1), np.intp), np.zeros((1, 1), bool)
    for axis, size in enumerate(window.image):
        position, tap = np.arange(window.positions[axis]), np.arange(window.kernel[axis])[:, None]
        image = position * window.strides[axis] - window.begins[axis] + tap * window.dilations[axis]
        image, shape = image[None, :, None, :], (flat.shape[0] * tap.size, -1)
        flat = (flat[:, None, :, None] * size + image).reshape(shape)
        padding = (padding[:, None, :, None] | (image < 0) | (image >= size)).reshape(shape)
    return np.where(padding, prod(window.image), flat)


def gather(image: np.ndarray, window: Window) -> np.ndarray:
    """[N, C, image...] to [N, C, K, L], with +0 for padding."""
    n, c, size = *image.shape[:2], prod(window.image)
    padded = np.zeros((n, c, size + 1), image.dtype)
    padded[:, :, :size] = image.reshape(n, c, size)
    return padded.take(cells(window), axis=2)


def scatter(columns: np.ndarray, window: Window) -> np.ndarray:
    """[N, C, K, L] to [N, C, image...]: the adjoint of gather."""
    n, c, size = *columns.shape[:2], prod(window.image)
    padded = np.zeros((n, c, size + 1), columns.dtype)
    targets = np.arange(n * c)[:, None] * (size + 1) + cells(window).ravel()
    np.add.at(padded.ravel(), targets.ravel(), columns.ravel())
    return padded[:, :, :size].reshape(n, c, *window.image)
