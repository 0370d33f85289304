"""Six operators from one trilinear form.

Three tensors meet: an image [N, Ci, image...], one value per window position [N, Cp, positions...], and
weights [Cp, Ci/G, kernel...]. Each operator is given two and computes the third. For conv the image is x;
for conv_transpose it is y.
"""

from __future__ import annotations

from dataclasses import replace
from math import prod
from typing import Callable

import numpy as np

from opspec.operators.arithmetic import common_dtype, require, round_to, widen
from opspec.operators.auto_pad import AUTO_PAD, OUTPUT_SHAPE, conv_pads, transpose_pads
from opspec.operators.bias import add_bias
from opspec.operators.comparison import SUM
from opspec.operators.epilogue import CLAMPS, RESIDUAL, add_residual, clamp
from opspec.operators.record import ACTIVATIONS, Attribute, Attrs, Cost, Operand, Operator, Shapes
from opspec.operators.window import WINDOW, Ints, Window, gather, scatter, sliding, spreading

Array = np.ndarray


@np.errstate(all="ignore")
def conv(
    x: Array,
    w: Array,
    bias: Array | None,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    auto_pad: str = "NOTSET",
    residual: Array | None = None,
    clamp_min: float | None = None,
    clamp_max: float | None = None,
) -> Array:
    pads = conv_pads(x.shape[2:], w.shape[2:], strides, pads, dilations, auto_pad)
    window, _ = conv_geometry(x.shape, w.shape, strides, pads, dilations, groups)
    sums = add_residual(add_bias(to_positions(x, w, window, groups), bias), residual)
    return round_to(clamp(sums, clamp_min, clamp_max), common_dtype(x, w, bias, residual))


@np.errstate(all="ignore")
def conv_grad_input(
    dy: Array, w: Array, x_shape: Ints, strides: Ints, pads: Ints, dilations: Ints, groups: int
) -> Array:
    window, y_shape = conv_geometry(x_shape, w.shape, strides, pads, dilations, groups)
    _require_dy(dy, y_shape)
    return round_to(to_image(dy, w, window, groups), common_dtype(dy, w))


@np.errstate(all="ignore")
def conv_grad_weight(
    dy: Array, x: Array, w_shape: Ints, strides: Ints, pads: Ints, dilations: Ints, groups: int
) -> Array:
    window, y_shape = conv_geometry(x.shape, w_shape, strides, pads, dilations, groups)
    _require_dy(dy, y_shape)
    return round_to(to_weights(x, dy, window, groups), common_dtype(dy, x))


@np.errstate(all="ignore")
def conv_transpose(
    x: Array,
    w: Array,
    bias: Array | None,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    output_padding: Ints,
    auto_pad: str = "NOTSET",
    output_shape: Ints | None = None,
    residual: Array | None = None,
    clamp_min: float | None = None,
    clamp_max: float | None = None,
) -> Array:
    pads, output_padding = transpose_pads(
        x.shape[2:], w.shape[2:], strides, pads, dilations, output_padding, auto_pad, output_shape
    )
    window, _ = transpose_geometry(x.shape, w.shape, strides, pads, dilations, groups, output_padding)
    sums = add_residual(add_bias(to_image(x, w, window, groups), bias), residual)
    return round_to(clamp(sums, clamp_min, clamp_max), common_dtype(x, w, bias, residual))


@np.errstate(all="ignore")
def conv_transpose_grad_input(
    dy: Array,
    w: Array,
    x_shape: Ints,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    output_padding: Ints,
) -> Array:
    window, y_shape = transpose_geometry(x_shape, w.shape, strides, pads, dilations, groups, output_padding)
    _require_dy(dy, y_shape)
    return round_to(to_positions(dy, w, window, groups), common_dtype(dy, w))


@np.errstate(all="ignore")
def conv_transpose_grad_weight(
    dy: Array,
    x: Array,
    w_shape: Ints,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    output_padding: Ints,
) -> Array:
    window, y_shape = transpose_geometry(x.shape, w_shape, strides, pads, dilations, groups, output_padding)
    _require_dy(dy, y_shape)
    return round_to(to_weights(dy, x, window, groups), common_dtype(dy, x))


def conv_geometry(
    x: Ints, w: Ints, strides: Ints, pads: Ints, dilations: Ints, groups: int
) -> tuple[Window, tuple[int, ...]]:
    """From the shapes of x and w, the window and the shape of y."""
    window = sliding(x[2:], w[2:], strides, pads, dilations)
    _require_groups(w, groups)
    require(x[1] == w[1] * groups, "x must have w.shape[1] * groups channels")
    return window, (x[0], w[0], *window.positions)


def transpose_geometry(
    x: Ints, w: Ints, strides: Ints, pads: Ints, dilations: Ints, groups: int, output_padding: Ints
) -> tuple[Window, tuple[int, ...]]:
    window = spreading(x[2:], w[2:], strides, pads, dilations, output_padding)
    _require_groups(w, groups)
    require(x[1] == w[0], "x must have w.shape[0] channels")
    return window, (x[0], w[1] * groups, *window.image)


def to_positions(image: Array, w: Array, window: Window, groups: int) -> Array:
    sums = _matrices(w, groups) @ _columns(image, window, groups)
    return sums.reshape(len(image), len(w), *window.positions)


def to_image(positions: Array, w: Array, window: Window, groups: int) -> Array:
    columns = _matrices(w, groups).swapaxes(1, 2) @ _rows(positions, groups)
    shape = (len(positions), w.shape[1] * groups, prod(window.kernel), prod(window.positions))
    return scatter(columns.reshape(shape), window)


def to_weights(image: Array, positions: Array, window: Window, groups: int) -> Array:
    per_sample = _rows(positions, groups) @ _columns(image, window, groups).swapaxes(2, 3)
    return per_sample.sum(axis=0).reshape(positions.shape[1], image.shape[1] // groups, *window.kernel)


def _matrices(w: Array, groups: int) -> Array:
    """[G, Cp/G, Ci/G * K]"""
    return widen(w).reshape(groups, len(w) // groups, -1)


def _columns(image: Array, window: Window, groups: int) -> Array:
    """[N, G, Ci/G * K, L]"""
    columns = gather(widen(image), window)
    n, channels, taps, length = columns.shape
    return columns.reshape(n, groups, channels // groups * taps, length)


def _rows(positions: Array, groups: int) -> Array:
    """[N, G, Cp/G, L]"""
    n, channels, *extents = positions.shape
    return widen(positions).reshape(n, groups, channels // groups, prod(extents))


def _require_groups(w: Ints, groups: int) -> None:
    require(groups >= 1, "groups must be at least 1")
    require(w[0] % groups == 0, "groups must divide w.shape[0]")


def _require_dy(dy: Array, y_shape: tuple[int, ...]) -> None:
    require(dy.shape == y_shape, f"dy must have the output's shape, {list(y_shape)}")


def convolution_cost(shapes: Shapes, attrs: Attrs) -> Cost:
    """For any convolution or gradient. A gradient has its result's shape as an attribute."""
    x, w = (attrs.get(f"{name}_shape", shapes.get(name)) for name in ("x", "w"))
    strides, pads, dilations, groups = (attrs[attribute.name] for attribute in WINDOW)
    mode = attrs.get("auto_pad", "NOTSET")
    if "output_padding" in attrs:
        pads, extra = transpose_pads(
            x[2:], w[2:], strides, pads, dilations, attrs["output_padding"], mode, attrs.get("output_shape")
        )
        window, y = transpose_geometry(x, w, strides, pads, dilations, groups, extra)
    else:
        pads = conv_pads(x[2:], w[2:], strides, pads, dilations, mode)
        window, y = conv_geometry(x, w, strides, pads, dilations, groups)
    samples, positions = max(x[0], 1), prod(window.positions)
    cells = samples * max(w[1] * groups, 1) * prod(window.kernel) * positions
    products = samples * prod(w) * positions
    if "w_shape" in attrs:  # Each sample has a gradient of its own, before they are summed.
        return Cost(prod(w), max(cells, samples * prod(w)), products)
    return Cost(prod(attrs.get("x_shape", y)), cells, products)


X = Operand("x", "Input, `[N, Cin, in...]`", axes=ACTIVATIONS)
DY = Operand("dy", "Gradient of the output, `[N, Cout, out...]`", axes=ACTIVATIONS)
W = Operand("w", "Weights, `[Cout, Cin/G, k...]`", axes="oihw")
W_TRANSPOSED = Operand("w", "Weights, `[Cin, Cout/G, k...]`", axes="iohw")
ADDENDS = (
    Operand("bias", "One value per output channel, `[Cout]`", optional=True),
    replace(RESIDUAL, axes=ACTIVATIONS),
)
OUTPUT_PADDING = Attribute("output_padding", "ints", "Cells added at the end of each axis", 0, per_axis=1)
X_SHAPE = Attribute("x_shape", "ints", "The whole shape of `x`, and so of the result")
W_SHAPE = Attribute("w_shape", "ints", "The whole shape of `w`, and so of the result")


def _record(
    reference: Callable[..., Array],
    operands: tuple[Operand, ...],
    attributes: tuple[Attribute, ...],
    result_like: Operand,
) -> Operator:
    return Operator(
        reference.__name__,
        reference,
        SUM,
        operands,
        attributes,
        convolution_cost,
        result_axes=result_like.axes,
        addends=tuple(operand.name for operand in operands if operand in ADDENDS),
    )


RECORDS = (
    _record(conv, (X, W, *ADDENDS), (*WINDOW, AUTO_PAD, *CLAMPS), DY),
    _record(conv_grad_input, (DY, W), (X_SHAPE, *WINDOW), X),
    _record(conv_grad_weight, (DY, X), (W_SHAPE, *WINDOW), W),
    _record(
        conv_transpose,
        (X, W_TRANSPOSED, *ADDENDS),
        (*WINDOW, OUTPUT_PADDING, AUTO_PAD, OUTPUT_SHAPE, *CLAMPS),
        DY,
    ),
    _record(conv_transpose_grad_input, (DY, W_TRANSPOSED), (X_SHAPE, *WINDOW, OUTPUT_PADDING), X),
    _record(conv_transpose_grad_weight, (DY, X), (W_SHAPE, *WINDOW, OUTPUT_PADDING), W_TRANSPOSED),
)
