"""Find the convolutions of an ONNX model. Only shapes are read, so weights in other files need not exist."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import prod
from pathlib import Path

import onnx
import onnx.inliner

from opspec import UsageError
from opspec.authoring.folders import convolution_layer
from opspec.authoring.layers import Ints, Layer
from opspec.operators.arithmetic import require
from opspec.operators.auto_pad import conv_pads, transpose_pads

_OPS = {"Conv": "conv", "ConvTranspose": "conv_transpose"}
_DTYPES = {
    onnx.TensorProto.FLOAT16: "float16",
    onnx.TensorProto.BFLOAT16: "bfloat16",
    onnx.TensorProto.DOUBLE: "float64",
}
_SHAPE_LIKE = 64  # Shape inference reads small constants, and would only copy the larger.
_NAME_LENGTH = 100

Shape = list[int | None]


@dataclass(frozen=True)
class Found:
    name: str
    op: str
    layer: Layer
    dtype: str


def layers_of(path: Path, batch: int, shapes: dict[str, Ints]) -> tuple[list[Found], list[str]]:
    """The layers in graph order, and for each of the others the reason why it is left out."""
    graph = _inferred(path, batch, shapes)
    values = {
        value.name: value.type.tensor_type for value in (*graph.value_info, *graph.output, *graph.input)
    }
    known: dict[str, Shape] = {
        name: [dim.dim_value if dim.HasField("dim_value") else None for dim in value.shape.dim]
        for name, value in values.items()
    }
    known |= {constant.name: list(constant.dims) for constant in graph.initializer}
    found, left_out = [], []
    for number, (node, nested) in enumerate(_nodes(graph, False)):
        if node.op_type not in _OPS or node.domain not in ("", "ai.onnx"):
            if "Conv" in str(node.op_type):
                left_out.append(f"node {_name(node, number)}: only Conv and ConvTranspose are read")
            continue
        try:
            require(not nested, "it is inside a subgraph, whose shapes are settled at run time")
            layer = _layer(node, known, batch)
        except (ValueError, TypeError) as error:
            left_out.append(f"node {_name(node, number)}: {error}")
        else:
            dtype = _DTYPES.get(getattr(values.get(node.input[0]), "elem_type", None), "float32")
            found.append(Found(_name(node, number), _OPS[node.op_type], layer, dtype))
    return found, left_out


def _name(node: onnx.NodeProto, number: int) -> str:
    return str(node.name)[:_NAME_LENGTH] or f"number {number}"


def _nodes(graph: onnx.GraphProto, nested: bool) -> Iterator[tuple[onnx.NodeProto, bool]]:
    for node in graph.node:
        yield node, nested
        for attribute in node.attribute:
            for subgraph in (attribute.g, *attribute.graphs):
                yield from _nodes(subgraph, True)


def _inferred(path: Path, batch: int, shapes: dict[str, Ints]) -> onnx.GraphProto:
    data = path.read_bytes()
    try:
        model = onnx.load_model_from_string(data)  # Which, having no folder, cannot read external data.
        require(model.HasField("graph"), "it has no graph")
        for constant in model.graph.initializer:
            if prod(constant.dims) > _SHAPE_LIKE:
                constant.ClearField("raw_data")
        _fix_inputs(model.graph, batch, shapes)
        model = onnx.inliner.inline_local_functions(model) if model.functions else model
        return onnx.shape_inference.infer_shapes(model, data_prop=True).graph
    except UsageError:
        raise
    except Exception as error:  # Protobuf and ONNX's C++ each have errors of their own.
        raise UsageError(f"{path}: not a readable ONNX model: {error}") from None


def _fix_inputs(graph: onnx.GraphProto, batch: int, shapes: dict[str, Ints]) -> None:
    constants = {constant.name for constant in graph.initializer}
    inputs = {value.name: value.type.tensor_type for value in graph.input if value.name not in constants}
    for name in shapes:
        if name not in inputs:
            raise UsageError(f"the model has no input {name!r}; it has {', '.join(map(repr, inputs))}")
    for name, value in inputs.items():
        if name in shapes:
            value.CopyFrom(onnx.helper.make_tensor_type_proto(value.elem_type, shapes[name]).tensor_type)
        for axis, dim in enumerate(value.shape.dim):
            if dim.dim_value < 0:  # Some exporters write an open extent as -1.
                dim.Clear()
            if axis == 0 and not dim.HasField("dim_value"):
                dim.dim_value = batch
    # Shapes that were recorded for other inputs would win over those that are inferred now.
    for recorded in (*graph.value_info, *graph.output):
        value = recorded.type.tensor_type
        if value.HasField("shape") and (shapes or any(dim.dim_value < 0 for dim in value.shape.dim)):
            value.ClearField("shape")


def _layer(node: onnx.NodeProto, known: dict[str, Shape], batch: int) -> Layer:
    require(len(node.input) >= 2, "it lacks an input")
    x_shape, w_shape = (known.get(name) or [None, None] for name in node.input[:2])
    require(
        None not in (*x_shape[1:], *w_shape),
        "its shapes are not known; give the model's inputs theirs with --shape NAME=1,3,224,224",
    )
    x, w = (tuple(batch if n is None else n for n in shape) for shape in (x_shape, w_shape))
    attrs = {attribute.name: onnx.helper.get_attribute_value(attribute) for attribute in node.attribute}
    rank, op = len(x) - 2, _OPS[node.op_type]
    strides, dilations = (tuple(attrs.get(name, [1] * rank)) for name in ("strides", "dilations"))
    pads, extra = attrs.get("pads", [0] * 2 * rank), attrs.get("output_padding", [0] * rank)
    mode = str(attrs.get("auto_pad") or b"NOTSET", "ascii")
    require(tuple(attrs.get("kernel_shape", w[2:])) == w[2:], "kernel_shape is not that of the weights")
    if op == "conv":
        pads = conv_pads(x[2:], w[2:], strides, pads, dilations, mode)
    else:
        wanted = attrs["output_shape"][-rank:] if "output_shape" in attrs else None
        pads, extra = transpose_pads(x[2:], w[2:], strides, pads, dilations, extra, mode, wanted)
    groups, bias = attrs.get("group", 1), any(node.input[2:])
    return convolution_layer(op, x, w, strides, tuple(pads), dilations, groups, tuple(extra), bias)
