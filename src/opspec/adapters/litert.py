"""LiteRT's interpreter. Every check runs with its default delegate, XNNPACK, and without.

The limits are those of LiteRT's operator definitions (tfl_ops.td) and of its 8-bit quantisation spec.
"""

from __future__ import annotations

import numpy as np

from opspec.adapters import allowed, litert_layers
from opspec.adapters.litert_graph import RESOLVERS, Element, Graph, offered, schema
from opspec.adapters.litert_layers import Layer
from opspec.operators.groups import BIASES
from opspec.operators.window import Ints

import ai_edge_litert  # isort: skip  litert_graph says what to install.

Array = np.ndarray

VERSION = ai_edge_litert.__version__
VARIANTS = list(RESOLVERS)
OPSPEC_OPT_IN = ["matmul", "qlinear_conv_transpose"]
ALLOW = [
    "double-rounding:cast",
    *allowed("flush-to-zero", *BIASES, "conv", "conv_transpose", "matmul"),
    "unchecked-arguments",  # A model holds its result's shape, which an invalid call does not have.
]


def bias_chw(x: Array, bias: Array, variant: str) -> Array:
    offered(x.dtype.name in ("float32", "float16"), "ADD takes float32 and float16")
    graph = Graph()
    y = litert_layers.add(graph, graph.fed(np.moveaxis(x, 1, -1)), graph.constant(bias))
    return np.moveaxis(graph.run(y, variant), -1, 1)


def bias_chw_grad(dy: Array, variant: str) -> Array:
    _require_sum_type(dy, variant)
    graph = Graph()
    inputs = [graph.fed(dy), graph.integers([0, *range(2, dy.ndim)])]
    return graph.run(
        graph.apply("SUM", inputs, dy.shape[1:2], Element(dy.dtype), schema.ReducerOptionsT()), variant
    )


def conv(
    x: Array,
    w: Array,
    bias: Array | None,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    variant: str,
    residual: Array | None = None,
    clamp_min: float | None = None,
    clamp_max: float | None = None,
) -> Array:
    offered(x.dtype == np.float32, "the only float type of a convolution is float32")
    layer = _float_layer(x, w, bias, residual, clamp_min, clamp_max)
    return litert_layers.convolution(layer, strides, pads, dilations, groups, variant)


def conv_transpose(
    x: Array,
    w: Array,
    bias: Array | None,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    output_padding: Ints,
    variant: str,
    residual: Array | None = None,
    clamp_min: float | None = None,
    clamp_max: float | None = None,
) -> Array:
    offered(x.dtype == np.float32, "the only float type of a convolution is float32")
    layer = _float_layer(x, w, bias, residual, clamp_min, clamp_max)
    return litert_layers.transposed(layer, strides, pads, dilations, groups, output_padding, variant)


def matmul(
    a: Array,
    b: Array,
    bias: Array | None,
    variant: str,
    residual: Array | None = None,
    clamp_min: float | None = None,
    clamp_max: float | None = None,
) -> Array:
    _require_sum_type(a, variant)
    return litert_layers.product(_float_layer(a, b, bias, residual, clamp_min, clamp_max), variant)


def qlinear_conv(
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    variant: str,
    b: Array | None,
    clamp_min: int | None = None,
    clamp_max: int | None = None,
    **operands: Array,
) -> Array:
    layer = _quantized_layer(operands, "x", "w", b, clamp_min, clamp_max)
    return litert_layers.convolution(layer, strides, pads, dilations, groups, variant)


def qlinear_conv_transpose(
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    groups: int,
    output_padding: Ints,
    variant: str,
    b: Array | None,
    clamp_min: int | None = None,
    clamp_max: int | None = None,
    **operands: Array,
) -> Array:
    layer = _quantized_layer(operands, "x", "w", b, clamp_min, clamp_max)
    return litert_layers.transposed(layer, strides, pads, dilations, groups, output_padding, variant)


def qlinear_matmul(
    variant: str,
    bias: Array | None = None,
    clamp_min: int | None = None,
    clamp_max: int | None = None,
    **operands: Array,
) -> Array:
    return litert_layers.product(_quantized_layer(operands, "a", "b", bias, clamp_min, clamp_max), variant)


def quantize_linear(x: Array, y_scale: Array, y_zero_point: Array | None, axis: int, variant: str) -> Array:
    offered(x.dtype == np.float32, "QUANTIZE takes float32")
    dtype = np.dtype(np.uint8) if y_zero_point is None else y_zero_point.dtype
    element = Element(dtype, y_scale, y_zero_point, axis % max(x.ndim, 1))
    return _elementwise("QUANTIZE", x, Element(x.dtype), element, variant)


def dequantize_linear(x: Array, x_scale: Array, x_zero_point: Array | None, axis: int, variant: str) -> Array:
    offered(x_scale.dtype == np.float32, "a scale is float32")
    element = Element(x.dtype, x_scale, x_zero_point, axis % max(x.ndim, 1))
    return _elementwise("DEQUANTIZE", x, element, Element(x_scale.dtype), variant)


def cast(x: Array, to: str, variant: str) -> Array:
    return _elementwise("CAST", x, Element(x.dtype), Element(np.dtype(to)), variant)


def bitcast(x: Array, to: str, variant: str) -> Array:
    return _elementwise("BITCAST", x, Element(x.dtype), Element(np.dtype(to)), variant)


def _require_sum_type(x: Array, variant: str) -> None:
    offered(x.dtype.name in ("float32", "float16"), "SUM and the matrix products take float32 and float16")
    offered(x.dtype == np.float32 or variant == "default", "only the delegate sums in float16")


def _elementwise(name: str, x: Array, source: Element, result: Element, variant: str) -> Array:
    graph = Graph()
    return graph.run(graph.apply(name, [graph.fed(x, source)], x.shape, result), variant)


def _float_layer(
    x: Array, w: Array, bias: Array | None, residual: Array | None, low: float | None, high: float | None
) -> Layer:
    element = Element(x.dtype)
    return Layer(x, w, bias, element, element, element, (low, high), residual)


def _quantized_layer(
    operands: dict[str, Array], data: str, weights: str, bias: Array | None, low: int | None, high: int | None
) -> Layer:
    def element(name: str) -> Element:
        zero_point = operands[f"{name}_zero_point"]
        return Element(zero_point.dtype, operands[f"{name}_scale"], zero_point)

    x, w, y = element(data), element(weights), element("y")
    w_scale, w_zero_point = operands[f"{weights}_scale"], operands[f"{weights}_zero_point"]
    offered(x.dtype == w.dtype == y.dtype, "both factors and the result are int8, or all are uint8")
    offered(operands[f"{data}_scale"].size == 1, "an input has one scale")
    if w.dtype == np.uint8:
        offered(w_scale.size == w_zero_point.size == 1, "uint8 weights have one scale and one zero point")
    elif operands[weights].ndim == 2 or weights == "w":  # BATCH_MATMUL's right factor need not be weights.
        symmetric = not w_zero_point.any() and operands[weights].min(initial=0) > -128
        offered(symmetric, "int8 weights lie from -127 to 127, with the zero point 0")
    return Layer(operands[data], operands[weights], bias, x, w, y, (low, high))
