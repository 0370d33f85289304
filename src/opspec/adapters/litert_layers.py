"""Convolutions and matrix products, float or quantised, as the operators that LiteRT has for them."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from opspec.adapters import padding
from opspec.adapters.litert_graph import Element, Graph, Tensor, offered, schema
from opspec.operators.auto_pad import conv_pads
from opspec.operators.window import Ints, sliding, spreading

Array = np.ndarray

_ACTIVATIONS: dict[tuple, str] = {(0, None): "RELU", (0, 6): "RELU6", (-1, 1): "RELU_N1_TO_1"}


@dataclass
class Layer:
    """The operands of a call, in the spec's layout."""

    x: Array
    w: Array
    bias: Array | None
    x_element: Element
    w_element: Element
    y_element: Element
    clamp: tuple[float | None, float | None]
    residual: Array | None = None


def convolution(layer: Layer, strides: Ints, pads: Ints, dilations: Ints, groups: int, variant: str) -> Array:
    if layer.x.ndim == 3:
        plane = _with_one_row(layer), [1, *strides], [0, pads[0], 0, pads[1]], [1, *dilations]
        return convolution(*plane, groups, variant)[:, :, 0]
    graph, (batch, channels, *image), (outputs, _, *kernel) = Graph(), layer.x.shape, layer.w.shape
    positions = sliding(image, kernel, strides, pads, dilations).positions
    x = graph.fed(_channels_last(layer.x), layer.x_element)
    same = any(pads) and list(pads) == _same_pads(image, kernel, strides, dilations)
    if any(pads) and not same:
        pairs = [(0, 0), *padding.pairs(pads), (0, 0)]
        x = graph.apply("PAD", [x, graph.integers(pairs)], padding.around(x.shape, pairs), x.element)

    if len(image) == 3:
        offered(groups == 1 and layer.x.dtype == np.float32, "CONV_3D takes float32, and has no groups")
        name, options = "CONV_3D", schema.Conv3DOptionsT()
        w = graph.constant(layer.w.transpose(2, 3, 4, 1, 0))
    elif groups == channels > 1:
        name, options = "DEPTHWISE_CONV_2D", schema.DepthwiseConv2DOptionsT(depthMultiplier=outputs // groups)
        w = graph.constant(layer.w.transpose(1, 2, 3, 0), layer.w_element._replace(axis=3))
    else:
        name, options = "CONV_2D", schema.Conv2DOptionsT()
        w = graph.constant(_channels_last(layer.w), layer.w_element)
    _set_window(options, same, strides, dilations)
    # These operators must have a bias.
    bias = _bias(graph, layer, np.zeros(outputs) if layer.bias is None else layer.bias)
    y = graph.apply(name, [x, w, bias], [batch, *positions, outputs], layer.y_element, options)
    return _image_result(graph, y, layer, variant)


def transposed(
    layer: Layer, strides: Ints, pads: Ints, dilations: Ints, groups: int, output_padding: Ints, variant: str
) -> Array:
    if layer.x.ndim == 3:
        plane = _with_one_row(layer), [1, *strides], [0, pads[0], 0, pads[1]], [1, *dilations]
        return transposed(*plane, groups, [0, *output_padding], variant)[:, :, 0]
    graph, (batch, _, *positions), (_, outputs, *kernel) = Graph(), layer.x.shape, layer.w.shape
    offered(groups == 1, "TRANSPOSE_CONV and CONV_3D_TRANSPOSE have no groups")
    # They are given the result's shape, over which a forward convolution must have the input's.
    padding.under_stride_only(strides, dilations, output_padding)
    image = spreading(positions, kernel, strides, pads, dilations, output_padding).image
    same = any(pads) and list(pads) == _same_pads(image, kernel, strides, dilations)
    uncropped = [batch, *(image if same else padding.around(image, padding.pairs(pads))), outputs]

    if len(image) == 3:
        offered(layer.x.dtype == np.float32, "CONV_3D_TRANSPOSE takes float32")
        name, options = "CONV_3D_TRANSPOSE", schema.Conv3DOptionsT()
        w = graph.constant(layer.w.transpose(2, 3, 4, 1, 0))
    else:
        offered(max(dilations) == 1, "TRANSPOSE_CONV has no dilations")
        name, options = "TRANSPOSE_CONV", schema.TransposeConvOptionsT()
        w = graph.constant(layer.w.transpose(1, 2, 3, 0), layer.w_element)
    _set_window(options, same, strides, dilations)
    inputs = [graph.integers(uncropped), w, graph.fed(_channels_last(layer.x), layer.x_element)]
    if layer.bias is not None:
        inputs.append(_bias(graph, layer, layer.bias))
    y = graph.apply(name, inputs, uncropped, layer.y_element, options)
    if any(pads) and not same:
        begin, shape = [0, *pads[: len(image)], 0], [batch, *image, outputs]
        y = graph.apply("SLICE", [y, graph.integers(begin), graph.integers(shape)], shape, y.element)
    return _image_result(graph, y, layer, variant)


def product(layer: Layer, variant: str) -> Array:
    graph, a, b = Graph(), layer.x, layer.w
    left = graph.fed(a, layer.x_element)
    if b.ndim == 2:
        bias = None if layer.bias is None else _bias(graph, layer, layer.bias)
        inputs = [left, graph.constant(b.T, layer.w_element), bias]
        options = schema.FullyConnectedOptionsT(keepNumDims=True)
        y = graph.apply("FULLY_CONNECTED", inputs, [*a.shape[:-1], b.shape[1]], layer.y_element, options)
    else:
        offered(min(a.ndim, b.ndim) >= 2 and max(a.ndim, b.ndim) <= 5, "BATCH_MATMUL takes ranks 2 to 5")
        if layer.w_element.scale is not None:
            plain = a.dtype == np.int8 and layer.w_element.scale.size == 1 and layer.bias is None
            offered(plain, "a quantised BATCH_MATMUL takes int8 with one scale, and has no bias")
        shape = [*np.broadcast_shapes(a.shape[:-2], b.shape[:-2]), a.shape[-2], b.shape[-1]]
        inputs = [left, graph.fed(b, layer.w_element)]
        y = graph.apply("BATCH_MATMUL", inputs, shape, layer.y_element, schema.BatchMatMulOptionsT())
        if layer.bias is not None:
            y = add(graph, y, graph.constant(layer.bias))
    if layer.residual is not None:
        y = add(graph, y, graph.fed(layer.residual))
    return graph.run(_clamp(graph, y, *layer.clamp), variant)


def add(graph: Graph, y: Tensor, addend: Tensor) -> Tensor:
    return graph.apply("ADD", [y, addend], y.shape, y.element, schema.AddOptionsT())


def _image_result(graph: Graph, y: Tensor, layer: Layer, variant: str) -> Array:
    if layer.residual is not None:
        y = add(graph, y, graph.fed(_channels_last(layer.residual)))
    return np.moveaxis(graph.run(_clamp(graph, y, *layer.clamp), variant), -1, 1)


def _clamp(graph: Graph, y: Tensor, low: float | None, high: float | None) -> Tensor:
    """A fused activation, if there is one for these bounds. Otherwise operators of their own."""
    if y.element.zero_point is None:
        activation = _ACTIVATIONS.get((low, high))
    else:
        activation = "RELU" if (low, high) == (y.element.zero_point.item(), None) else None
    if activation and graph.fuse(activation):
        return y
    for name, bound in (("MAXIMUM", low), ("MINIMUM", high)):
        if bound is not None:
            limit = graph.constant(np.array(bound, y.element.dtype), y.element)
            y = graph.apply(name, [y, limit], y.shape, y.element)
    return y


def _bias(graph: Graph, layer: Layer, bias: Array) -> Tensor:
    x_scale, w_scale = layer.x_element.scale, layer.w_element.scale
    if x_scale is None or w_scale is None:
        return graph.constant(bias.astype(layer.x.dtype))
    return graph.constant(bias.astype(np.int32), Element(np.dtype(np.int32), x_scale * w_scale))


def _set_window(options: object, same: bool, strides: Ints, dilations: Ints) -> None:
    fields = {"padding": schema.Padding.SAME if same else schema.Padding.VALID}
    for axis, stride, dilation in zip("DHW"[-len(strides) :], strides, dilations):
        fields.update({f"stride{axis}": stride, f"dilation{axis}Factor": dilation})
    vars(options).update(fields)


def _same_pads(image: Ints, kernel: Ints, strides: Ints, dilations: Ints) -> list[int]:
    return list(conv_pads(image, kernel, strides, [0] * 2 * len(image), dilations, "SAME_UPPER"))


def _with_one_row(layer: Layer) -> Layer:
    residual = None if layer.residual is None else layer.residual[:, :, None]
    return replace(layer, x=layer.x[:, :, None], w=layer.w[:, :, None], residual=residual)


def _channels_last(array: Array) -> Array:
    return np.moveaxis(array, 1, -1)
