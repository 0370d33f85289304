"""Find the convolutions and the matrix products of an ONNX model."""

import re
from dataclasses import dataclass
from math import prod
from pathlib import Path

import onnx

from opspec.authoring import onnx_files
from opspec.authoring.examples import NO_CLAMP, Example, Limit
from opspec.authoring.folders import convolution_layer, matmul_layer
from opspec.authoring.layers import Ints, Layer
from opspec.authoring.onnx_clamps import clamp_after
from opspec.authoring.onnx_files import all_nodes, attributes, input_of, is_standard, node_name
from opspec.authoring.onnx_quantized import Links, Product, links_of, product_of, quantization_of
from opspec.authoring.onnx_shapes import Tensors, tensors_of_model
from opspec.operators.arithmetic import require
from opspec.operators.auto_pad import conv_pads, transpose_pads
from opspec.operators.groups import MATRIX_PRODUCTS, SPREADING

_FLOAT_OPS = {"Conv": "conv", "ConvTranspose": "conv_transpose", "MatMul": "matmul", "Gemm": "matmul"}
_INTEGER_OPS = {
    "ConvInteger": "conv_integer",
    "MatMulInteger": "matmul_integer",
    "QLinearConv": "qlinear_conv",
    "QLinearMatMul": "qlinear_matmul",
    "Conv": "qlinear_conv",  # These four in QDQ form.
    "ConvTranspose": "qlinear_conv_transpose",
    "MatMul": "qlinear_matmul",
    "Gemm": "qlinear_matmul",
}
# Operators that a user would miss, such as DeformConv and ONNX Runtime's FusedConv, QGemm and MatMulNBits.
_LIKE_A_LAYER = re.compile(
    r"Conv(?!ert)|^(Q|Fused).*(Gemm|MatMul)|Quant.*MatMul|MatMul.*(Integer|Bits|Bnb4|Q4)"
)
_DTYPES: dict[int, str] = {
    onnx.TensorProto.UNDEFINED: "float32",
    onnx.TensorProto.FLOAT: "float32",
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
        if not readable and not _LIKE_A_LAYER.search(str(node.op_type)):
            continue
        try:
            kind = ".".join(str(part)[:100] for part in (node.domain, node.op_type) if part)
            require(readable, f"opspec has no operator for {kind}")
            require(not inside, f"it is inside {inside}")
            require(len(node.input) >= 2, "it lacks an input")
            if product:
                example = _integer_example(node, product, links, tensors)
            else:
                example = _float_example(node, links, tensors)
        except (ValueError, TypeError, ZeroDivisionError) as error:
            left_out.append(f"node {node_name(node, number)}: {error}")
        else:
            found.append(Found(node_name(node, number), example))
    return found, left_out


def _float_example(node: onnx.NodeProto, links: Links, tensors: Tensors) -> Example:
    op, (x, w) = _FLOAT_OPS[node.op_type], node.input[:2]
    layer = _layer(op, node, tensors.shape(x), tensors.shape(w), any(node.input[2:]), tensors)
    require(tensors.element(w) in _DTYPES, f"{op} takes floats of 16 bits or more")
    dtypes = (_DTYPES[tensors.element(w)],)
    return Example(op, layer, dtypes, _views(node), clamp=clamp_after(node, links, tensors))


def _integer_example(node: onnx.NodeProto, product: Product, links: Links, tensors: Tensors) -> Example:
    op, x, w = _INTEGER_OPS[node.op_type], tensors.shape(product.x.data), tensors.shape(product.w.data)
    layer = _layer(op, node, x, w, product.bias, tensors)
    require(not layer.residual, f"{op} has a bias for each column, but none for each element")
    if op in MATRIX_PRODUCTS:
        attrs = attributes(node)
        row_axis, channel_axis = -1 if attrs.get("transA") else -2, -2 if attrs.get("transB") else -1
        dtype, quantization = quantization_of(product, tensors, row_axis, channel_axis)
    else:
        dtype, quantization = quantization_of(product, tensors, None, 1 if op in SPREADING else 0)
    clamp = NO_CLAMP
    if product.y and node.op_type in _FLOAT_OPS:  # Only in QDQ form does an activation see real values.
        low, high = clamp_after(node, links, tensors, product.y.scale)
        clamp = _in_steps(low), _in_steps(high)
    return Example(op, layer, (dtype,), _views(node), quantization, clamp=clamp)


def _in_steps(limit: Limit) -> Limit:
    return round(min(max(limit, -255), 255)) if isinstance(limit, float) else limit


def _views(node: onnx.NodeProto) -> tuple[tuple[str, str], ...]:
    attrs = attributes(node)
    flags = {"w": "transB", "x": "transA"}
    return tuple((role, "transposed-matrices") for role, flag in flags.items() if attrs.get(flag))


def _layer(op: str, node: onnx.NodeProto, x: Ints, w: Ints, bias: bool, tensors: Tensors) -> Layer:
    if op not in MATRIX_PRODUCTS:
        return _convolution(op, node, x, w, bias)
    attrs = attributes(node)
    require(attrs.get("alpha", 1) == 1, f"{op} has no alpha")
    layer = matmul_layer(x[::-1] if attrs.get("transA") else x, w[::-1] if attrs.get("transB") else w)
    if not bias or attrs.get("beta") == 0:
        return layer
    require(attrs.get("beta", 1) == 1, f"{op} has no beta")
    # A Gemm's C is broadcast to the result. One that differs by row can only be a residual.
    by_row = prod(tensors.shape(input_of(node, 2))[:-1]) > 1
    return layer.but(residual=by_row, bias=not by_row).in_form(layer.form)


def _convolution(op: str, node: onnx.NodeProto, x: Ints, w: Ints, bias: bool) -> Layer:
    attrs, rank = attributes(node), len(x) - 2
    strides, dilations = (tuple(attrs.get(name, [1] * rank)) for name in ("strides", "dilations"))
    pads, extra = attrs.get("pads", [0] * 2 * rank), attrs.get("output_padding", [0] * rank)
    mode = str(attrs.get("auto_pad") or b"NOTSET", "ascii")
    require(tuple(attrs.get("kernel_shape", w[2:])) == w[2:], "kernel_shape is not that of the weights")
    if op in SPREADING:
        wanted = attrs["output_shape"][-rank:] if "output_shape" in attrs else None
        pads, extra = transpose_pads(x[2:], w[2:], strides, pads, dilations, extra, mode, wanted)
    else:
        pads = conv_pads(x[2:], w[2:], strides, pads, dilations, mode)
    groups = attrs.get("group", 1)
    return convolution_layer(op, x, w, strides, tuple(pads), dilations, groups, tuple(extra), bias)
