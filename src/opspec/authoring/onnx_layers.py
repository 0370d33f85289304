"""Find the convolutions of an ONNX model, and its matrix products of integers."""

import re
from dataclasses import dataclass
from pathlib import Path

import onnx

from opspec.authoring import onnx_files
from opspec.authoring.examples import Example
from opspec.authoring.folders import convolution_layer, matmul_layer
from opspec.authoring.layers import Ints, Layer
from opspec.authoring.onnx_files import all_nodes, attributes, is_standard, node_name
from opspec.authoring.onnx_quantized import Product, links_of, product_of, quantization_of
from opspec.authoring.onnx_shapes import Tensors, tensors_of_model
from opspec.operators.arithmetic import require
from opspec.operators.auto_pad import conv_pads, transpose_pads
from opspec.operators.groups import MATMULS

_FLOAT_OPS = {"Conv": "conv", "ConvTranspose": "conv_transpose"}
_INTEGER_OPS = {
    "ConvInteger": "conv_integer",
    "MatMulInteger": "matmul_integer",
    "QLinearConv": "qlinear_conv",
    "QLinearMatMul": "qlinear_matmul",
    "Conv": "qlinear_conv",  # These three in QDQ form.
    "MatMul": "qlinear_matmul",
    "Gemm": "qlinear_matmul",
}
# Operators that a user would miss, such as DeformConv and ONNX Runtime's FusedConv, QGemm and MatMulNBits.
_LIKE_A_LAYER = re.compile(r"Conv(?!ert)|^Q.*(Gemm|MatMul)|Quant.*MatMul|MatMul.*(Integer|Bits|Bnb4|Q4)")
_DTYPES: dict[int, str] = {
    onnx.TensorProto.FLOAT16: "float16",
    onnx.TensorProto.BFLOAT16: "bfloat16",
    onnx.TensorProto.DOUBLE: "float64",
}


@dataclass(frozen=True)
class Found:
    name: str
    example: Example


def layers_of(path: Path, batch: int, shapes: dict[str, Ints]) -> tuple[list[Found], list[str]]:
    """The layers in graph order, and for each of the others the reason why it is left out."""
    model = onnx_files.load(path)
    tensors = tensors_of_model(model, onnx_files.settled_inputs(model.graph, batch, shapes))
    subgraph = "a subgraph, whose shapes are settled at run time"
    nodes = [(node, subgraph if nested else "") for node, nested in all_nodes(model.graph.node)]
    for function in model.functions:  # Those that are left are of another opset.
        nodes += [(node, "a function that ONNX cannot inline") for node, _ in all_nodes(function.node)]
    links = links_of([node for node, _ in nodes])
    found, left_out = [], []
    for number, (node, inside) in enumerate(nodes):
        readable = is_standard(node, *_FLOAT_OPS, *_INTEGER_OPS)
        product = product_of(node, links) if readable else None
        if not product and not _LIKE_A_LAYER.search(str(node.op_type)):
            continue
        try:
            kind = ".".join(str(part)[:100] for part in (node.domain, node.op_type) if part)
            require(readable, f"opspec has no operator for {kind}")
            require(not inside, f"it is inside {inside}")
            require(len(node.input) >= 2, "it lacks an input")
            example = _integer_example(node, product, tensors) if product else _float_example(node, tensors)
        except (ValueError, TypeError, ZeroDivisionError) as error:
            left_out.append(f"node {node_name(node, number)}: {error}")
        else:
            found.append(Found(node_name(node, number), example))
    return found, left_out


def _float_example(node: onnx.NodeProto, tensors: Tensors) -> Example:
    op, (x, w) = _FLOAT_OPS[node.op_type], node.input[:2]
    layer = _convolution(op, node, tensors.shape(x), tensors.shape(w), any(node.input[2:]))
    return Example(op, layer, (_DTYPES.get(tensors.element(w), "float32"),))


def _integer_example(node: onnx.NodeProto, product: Product, tensors: Tensors) -> Example:
    require(node.op_type in _INTEGER_OPS, f"opspec has no operator for a quantised {node.op_type}")
    op, x, w = _INTEGER_OPS[node.op_type], tensors.shape(product.x.data), tensors.shape(product.w.data)
    if op in MATMULS:
        attrs = attributes(node)
        require(attrs.get("alpha", 1) == 1, f"{op} has no alpha")
        x, row_axis = (x[::-1], -1) if attrs.get("transA") else (x, -2)
        w, channel_axis = (w[::-1], -2) if attrs.get("transB") else (w, -1)
        layer = matmul_layer(x, w)
        dtype, quantization = quantization_of(product, tensors, row_axis, channel_axis)
    else:
        layer = _convolution(op, node, x, w, product.bias)
        dtype, quantization = quantization_of(product, tensors, None, 0)
    return Example(op, layer, (dtype,), quantization=quantization)


def _convolution(op: str, node: onnx.NodeProto, x: Ints, w: Ints, bias: bool) -> Layer:
    attrs, rank = attributes(node), len(x) - 2
    strides, dilations = (tuple(attrs.get(name, [1] * rank)) for name in ("strides", "dilations"))
    pads, extra = attrs.get("pads", [0] * 2 * rank), attrs.get("output_padding", [0] * rank)
    mode = str(attrs.get("auto_pad") or b"NOTSET", "ascii")
    require(tuple(attrs.get("kernel_shape", w[2:])) == w[2:], "kernel_shape is not that of the weights")
    if op == "conv_transpose":
        wanted = attrs["output_shape"][-rank:] if "output_shape" in attrs else None
        pads, extra = transpose_pads(x[2:], w[2:], strides, pads, dilations, extra, mode, wanted)
    else:
        pads = conv_pads(x[2:], w[2:], strides, pads, dilations, mode)
    groups = attrs.get("group", 1)
    return convolution_layer(op, x, w, strides, tuple(pads), dilations, groups, tuple(extra), bias)
