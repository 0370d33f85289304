"""Convolution and matrix product of 8-bit integers. Float64 holds every sum exactly."""

from __future__ import annotations

import numpy as np

from opspec.operators.arithmetic import require, scalar, widen
from opspec.operators.bias import add_bias
from opspec.operators.comparison import VALUES
from opspec.operators.convolution import (
    OUTPUT_PADDING,
    conv_geometry,
    convolution_cost,
    to_image,
    to_positions,
    transpose_geometry,
)
from opspec.operators.epilogue import QUANTIZED_CLAMPS, clamp_quantized
from opspec.operators.matrices import add_column_bias, matmul_cost
from opspec.operators.quantization import along, centred, require_pair, saturate
from opspec.operators.record import ACTIVATIONS, Operand, Operator
from opspec.operators.window import WINDOW, Ints

Array = np.ndarray
ROWS, COLUMNS = -2, -1


def conv_integer(
    x: Array,
    w: Array,
    x_zero_point: Array | None,
    w_zero_point: Array | None,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
) -> Array:
    window, _ = conv_geometry(x.shape, w.shape, strides, pads, dilations, groups)
    # Padding comes after the subtraction, so it stands for the zero point.
    x = x if x_zero_point is None else centred(x, scalar(x_zero_point, "x_zero_point"))
    w = w if w_zero_point is None else centred(w, along(w_zero_point, w.shape, 0))
    return to_positions(x, w, window, groups).astype(np.int32)


def qlinear_conv(
    x: Array,
    x_scale: Array,
    x_zero_point: Array,
    w: Array,
    w_scale: Array,
    w_zero_point: Array,
    y_scale: Array,
    y_zero_point: Array,
    b: Array | None,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    clamp_min: int | None = None,
    clamp_max: int | None = None,
) -> Array:
    sums = conv_integer(x, w, x_zero_point, w_zero_point, strides, pads, dilations, groups)
    y = _requantize_channels(sums, b, x_scale, w_scale, y_scale, y_zero_point)
    return clamp_quantized(y, clamp_min, clamp_max)


def conv_transpose_integer(
    x: Array,
    w: Array,
    x_zero_point: Array,
    w_zero_point: Array,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    output_padding: Ints,
) -> Array:
    """The sums of qlinear_conv_transpose. It is not an operator of its own."""
    window, y_shape = transpose_geometry(x.shape, w.shape, strides, pads, dilations, groups, output_padding)
    x = centred(x, scalar(x_zero_point, "x_zero_point"))
    # An output channel is a group, which lies along axis 0 of w, and an index of axis 1.
    per_output = np.broadcast_to(along(w_zero_point, y_shape[1:2], 0), y_shape[1]).reshape(groups, w.shape[1])
    per_weight = np.repeat(per_output, len(w) // groups, axis=0).reshape(*w.shape[:2], *[1] * (w.ndim - 2))
    return to_image(x, centred(w, per_weight), window, groups).astype(np.int32)


def qlinear_conv_transpose(
    x: Array,
    x_scale: Array,
    x_zero_point: Array,
    w: Array,
    w_scale: Array,
    w_zero_point: Array,
    y_scale: Array,
    y_zero_point: Array,
    b: Array | None,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    output_padding: Ints,
    clamp_min: int | None = None,
    clamp_max: int | None = None,
) -> Array:
    sums = conv_transpose_integer(
        x, w, x_zero_point, w_zero_point, strides, pads, dilations, groups, output_padding
    )
    y = _requantize_channels(sums, b, x_scale, w_scale, y_scale, y_zero_point)
    return clamp_quantized(y, clamp_min, clamp_max)


def matmul_integer(a: Array, b: Array, a_zero_point: Array | None, b_zero_point: Array | None) -> Array:
    require(min(a.ndim, b.ndim) >= 1, "a and b must have an axis")
    a = widen(a) if a_zero_point is None else centred(a, per_line(a_zero_point, a, ROWS))
    b = widen(b) if b_zero_point is None else centred(b, per_line(b_zero_point, b, COLUMNS))
    return np.asarray(a @ b).astype(np.int32)  # NumPy refuses extents that do not match or broadcast.


def qlinear_matmul(
    a: Array,
    a_scale: Array,
    a_zero_point: Array,
    b: Array,
    b_scale: Array,
    b_zero_point: Array,
    y_scale: Array,
    y_zero_point: Array,
    bias: Array | None = None,
    clamp_min: int | None = None,
    clamp_max: int | None = None,
) -> Array:
    require(bias is None or bias.dtype == np.int32, "bias must be int32")
    require_pair(a_scale, a_zero_point)
    require_pair(b_scale, b_zero_point)
    sums = add_column_bias(matmul_integer(a, b, a_zero_point, b_zero_point), b, bias)
    left, right = product_scales(a, a_scale, b, b_scale)
    return clamp_quantized(_requantize(sums * (left * right), y_scale, y_zero_point), clamp_min, clamp_max)


def product_scales(a: Array, a_scale: Array, b: Array, b_scale: Array) -> tuple[Array, Array]:
    """The scales of both factors, ready to broadcast over their product, which lacks a vector's axis."""
    left, right = widen(per_line(a_scale, a, ROWS)), widen(per_line(b_scale, b, COLUMNS))
    if b.ndim == 1 and left.ndim >= 2:
        left = left.squeeze(COLUMNS)
    if a.ndim == 1 and right.ndim >= 2:
        right = right.squeeze(ROWS)
    return left, right


def per_line(values: Array, matrices: Array, axis: int) -> Array:
    """A scale or zero point, ready to broadcast: one for the tensor, or one per row or column."""
    require(values.size == 1 or matrices.ndim >= 2, "a vector has one scale and one zero point")
    if values.ndim <= 1:
        return along(values, matrices.shape, axis)
    lines = (*matrices.shape[:-1], 1) if axis == ROWS else (*matrices.shape[:-2], 1, matrices.shape[-1])
    require(values.shape == lines, f"scales or zero points per row or column must have the shape {lines}")
    return values


def _requantize_channels(
    sums: Array, b: Array | None, x_scale: Array, w_scale: Array, y_scale: Array, y_zero_point: Array
) -> Array:
    require(b is None or b.dtype == np.int32, "b must be int32")
    scale = widen(scalar(x_scale, "x_scale")) * widen(along(w_scale, sums.shape, 1))
    return _requantize(add_bias(sums, b) * scale, y_scale, y_zero_point)


def _requantize(real: Array, y_scale: Array, y_zero_point: Array) -> Array:
    return saturate(real / widen(scalar(y_scale, "y_scale")), scalar(y_zero_point, "y_zero_point"))


X = Operand("x", "Input, int8 or uint8, `[N, Cin, in...]`", axes=ACTIVATIONS)
W = Operand("w", "Weights, int8 or uint8, `[Cout, Cin/G, k...]`", axes="oihw")
W_TRANSPOSED = Operand("w", "Weights, int8 or uint8, `[Cin, Cout/G, k...]`", axes="iohw")
A = Operand("a", "Left factor, int8 or uint8, `[..., M, K]` or `[K]`")
B = Operand("b", "Right factor, int8 or uint8, `[..., K, N]` or `[K]`")
Y_SCALE = Operand("y_scale", "float32 scalar")
Y_ZERO_POINT = Operand("y_zero_point", "int8 or uint8 scalar; the result has its dtype")


def _qlinear_conv_operands(weights: Operand) -> tuple[Operand, ...]:
    return (
        X,
        Operand("x_scale", "float32 scalar"),
        Operand("x_zero_point", "Scalar in the dtype of `x`"),
        weights,
        Operand("w_scale", "float32, scalar or `[Cout]`"),
        Operand("w_zero_point", "Scalar or `[Cout]`, in the dtype of `w`"),
        Y_SCALE,
        Y_ZERO_POINT,
        Operand("b", "Bias, int32, `[Cout]`, in units of `x_scale * w_scale`", optional=True),
    )


RECORDS = (
    Operator(
        "conv_integer",
        conv_integer,
        VALUES,
        (
            X,
            W,
            Operand("x_zero_point", "Scalar in the dtype of `x`; 0 if absent", optional=True),
            Operand("w_zero_point", "Scalar or `[Cout]`, in the dtype of `w`; 0 if absent", optional=True),
        ),
        WINDOW,
        cost=convolution_cost,
        result=("int32",),
        result_axes=ACTIVATIONS,
    ),
    Operator(
        "matmul_integer",
        matmul_integer,
        VALUES,
        (
            A,
            B,
            Operand("a_zero_point", "Scalar or per row, in the dtype of `a`; 0 if absent", optional=True),
            Operand("b_zero_point", "Scalar or per column, in the dtype of `b`; 0 if absent", optional=True),
        ),
        cost=matmul_cost,
        result=("int32",),
    ),
    Operator(
        "qlinear_conv",
        qlinear_conv,
        VALUES,
        _qlinear_conv_operands(W),
        (*WINDOW, *QUANTIZED_CLAMPS),
        cost=convolution_cost,
        result=("y_zero_point",),
        result_axes=ACTIVATIONS,
    ),
    Operator(
        "qlinear_matmul",
        qlinear_matmul,
        VALUES,
        (
            A,
            Operand("a_scale", "float32, scalar or one per row"),
            Operand("a_zero_point", "In the dtype of `a`, shaped like `a_scale`"),
            B,
            Operand("b_scale", "float32, scalar or one per column"),
            Operand("b_zero_point", "In the dtype of `b`, shaped like `b_scale`"),
            Y_SCALE,
            Y_ZERO_POINT,
            Operand("bias", "int32, `[N]`, in units of `a_scale * b_scale`", optional=True, opt_in_since=2),
        ),
        QUANTIZED_CLAMPS,
        cost=matmul_cost,
        result=("y_zero_point",),
    ),
    Operator(
        "qlinear_conv_transpose",
        qlinear_conv_transpose,
        VALUES,
        _qlinear_conv_operands(W_TRANSPOSED),
        (*WINDOW, OUTPUT_PADDING, *QUANTIZED_CLAMPS),
        cost=convolution_cost,
        result=("y_zero_point",),
        result_axes=ACTIVATIONS,
        since=2,
    ),
)
