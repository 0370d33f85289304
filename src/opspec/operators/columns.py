"""An image's windows as columns, and back."""

from __future__ import annotations

from math import prod

import numpy as np

from opspec.operators.arithmetic import require, round_to, widen
from opspec.operators.comparison import COPY, SUM
from opspec.operators.record import Attribute, Attrs, Cost, Operand, Operator, Shapes
from opspec.operators.window import WINDOW, Ints, gather, scatter, sliding


def im2col(
    x: np.ndarray, kernel_shape: Ints, strides: Ints, pads: Ints, dilations: Ints, groups: int, layout: str
) -> np.ndarray:
    image = np.moveaxis(x, -1, 1) if _channels_last(layout) else x
    window = sliding(image.shape[2:], kernel_shape, strides, pads, dilations)
    _require_groups(image.shape[1], groups)
    columns = gather(image, window)
    n, channels, taps, length = columns.shape
    if layout == "nchw":
        return columns.reshape(n, channels * taps, length)
    grouped = columns.reshape(n, groups, channels // groups, taps, length)
    return grouped.transpose(0, 4, 1, 3, 2).reshape(n, length, channels * taps)


@np.errstate(all="ignore")
def col2im(
    cols: np.ndarray,
    image_shape: Ints,
    kernel_shape: Ints,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    layout: str,
) -> np.ndarray:
    window = sliding(image_shape, kernel_shape, strides, pads, dilations)
    require(cols.ndim == 3, "cols must have three axes")
    columns = widen(cols.swapaxes(1, 2) if _channels_last(layout) else cols)
    (n, rows, length), taps = columns.shape, prod(kernel_shape)
    require(length == prod(window.positions), "cols must have one column per window position")
    require(rows % taps == 0, "a column must hold every tap of every channel")
    channels = rows // taps
    _require_groups(channels, groups)
    if layout == "nhwc":
        columns = columns.reshape(n, groups, taps, channels // groups, length).swapaxes(2, 3)
    image = round_to(scatter(columns.reshape(n, channels, taps, length), window), cols.dtype)
    return np.moveaxis(image, 1, -1) if layout == "nhwc" else image


def _channels_last(layout: str) -> bool:
    require(layout in ("nchw", "nhwc"), 'layout must be "nchw" or "nhwc"')
    return layout == "nhwc"


def _require_groups(channels: int, groups: int) -> None:
    require(groups >= 1, "groups must be at least 1")
    require(channels % groups == 0, "groups must divide the channels")


def _im2col_cost(shapes: Shapes, attrs: Attrs) -> Cost:
    x = shapes["x"]
    image = x[1:-1] if attrs["layout"] == "nhwc" else x[2:]
    result = _elements(x) // _elements(image) * _cells_per_plane(image, attrs)
    return Cost(result, result)


def _col2im_cost(shapes: Shapes, attrs: Attrs) -> Cost:
    elements, image = _elements(shapes["cols"]), attrs["image_shape"]
    return Cost(elements // _cells_per_plane(image, attrs) * prod(image), elements)


def _cells_per_plane(image: Ints, attrs: Attrs) -> int:
    window = sliding(image, attrs["kernel_shape"], attrs["strides"], attrs["pads"], attrs["dilations"])
    return prod(window.kernel) * prod(window.positions)


def _elements(shape: Ints) -> int:
    return prod(extent or 1 for extent in shape)


KERNEL_SHAPE = Attribute("kernel_shape", "ints", "Taps per axis", per_axis=1)
IMAGE_SHAPE = Attribute("image_shape", "ints", "The image's spatial extents alone", per_axis=1)
LAYOUT = Attribute("layout", "text", '`"nchw"` or `"nhwc"`', "nchw")

RECORDS = (
    Operator(
        "im2col",
        im2col,
        COPY,
        (Operand("x", "Image, `[N, C, in...]` or `[N, in..., C]`"),),
        (KERNEL_SHAPE, *WINDOW, LAYOUT),
        cost=_im2col_cost,
    ),
    Operator(
        "col2im",
        col2im,
        SUM,
        (Operand("cols", "Columns, `[N, C*K, L]` or `[N, L, C*K]`"),),
        (IMAGE_SHAPE, KERNEL_SHAPE, *WINDOW, LAYOUT),
        cost=_col2im_cost,
        axes_from="image_shape",
    ),
)
