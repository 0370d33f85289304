"""Read an ONNX file, and settle the shapes of its inputs. Weights in other files need not exist."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import prod
from pathlib import Path
from typing import Any

import onnx
import onnx.inliner

from opspec import UsageError
from opspec.authoring.layers import Ints
from opspec.operators.arithmetic import require

MOST_VALUES = 1 << 16  # Enough for a zero point per channel. A larger constant is only weights.
_NAME_LENGTH = 100

Shape = tuple[int | None, ...]


@dataclass(frozen=True)
class Inputs:
    types: dict[str, onnx.TypeProto]
    #: The extent of each open first axis, by the model's name for it, which may be empty.
    batches: dict[str, int]
    #: Whether nothing but an open batch was settled, so that the model's recorded shapes may still hold.
    as_declared: bool


def load(path: Path) -> onnx.ModelProto:
    data = path.read_bytes()
    try:
        model = onnx.load_model_from_string(data)  # Which, having no folder, cannot read external data.
        require(model.HasField("graph"), "it has no graph")
        names = (name for node, _ in all_nodes(model.graph.node) for name in (*node.input, *node.output))
        require(all(isinstance(name, str) for name in names), "a tensor's name is not UTF-8")
        for constant in model.graph.initializer:
            if prod(constant.dims) > MOST_VALUES:
                constant.ClearField("raw_data")
        return onnx.inliner.inline_local_functions(model) if model.functions else model
    except Exception as error:  # Protobuf and ONNX's C++ each have errors of their own.
        raise UsageError(f"{path}: not a readable ONNX model: {error}") from None


def settled_inputs(graph: onnx.GraphProto, batch: int, shapes: dict[str, Ints]) -> Inputs:
    constants = {constant.name for constant in graph.initializer}
    types = {value.name: value.type for value in graph.input if value.name not in constants}
    for name in shapes:
        if name not in types:
            raise UsageError(f"the model has no input {name!r}; it has {', '.join(map(repr, types))}")
    batches, as_declared = {}, True
    for name, kind in types.items():
        declared = shape_of(kind)
        if declared and declared[0] is None:
            first = shapes[name][0] if name in shapes else batch
            declared = (first, *declared[1:])
            batches[kind.tensor_type.shape.dim[0].dim_param] = first
        shape = shapes.get(name, declared)
        as_declared &= is_whole(shape) and shape == declared
        if shape is not None:
            types[name] = onnx.helper.make_tensor_type_proto(kind.tensor_type.elem_type, shape)
    return Inputs(types, batches, as_declared)


def shape_of(kind: onnx.TypeProto | None) -> Shape | None:
    """None stands for an open extent, which some exporters write as -1, or for an open rank."""
    if kind is None or not kind.tensor_type.HasField("shape"):
        return None
    dims = kind.tensor_type.shape.dim
    return tuple(dim.dim_value if dim.HasField("dim_value") and dim.dim_value >= 0 else None for dim in dims)


def is_whole(shape: Shape | None) -> bool:
    return shape is not None and None not in shape


def is_standard(node: onnx.NodeProto, *op_types: str) -> bool:
    return node.domain in ("", "ai.onnx") and node.op_type in op_types


def attributes(node: onnx.NodeProto) -> dict[str, Any]:
    return {attribute.name: onnx.helper.get_attribute_value(attribute) for attribute in node.attribute}


def input_of(node: onnx.NodeProto, place: int) -> str:
    """Empty for an input that is left out."""
    return node.input[place] if place < len(node.input) else ""


def node_name(node: onnx.NodeProto, number: int) -> str:
    return str(node.name)[:_NAME_LENGTH] or f"number {number}"


def subgraphs(node: onnx.NodeProto) -> Iterator[onnx.GraphProto]:
    for attribute in node.attribute:
        if attribute.HasField("g"):
            yield attribute.g
        yield from attribute.graphs


def all_nodes(nodes: Iterable[onnx.NodeProto], nested: bool = False) -> Iterator[tuple[onnx.NodeProto, bool]]:
    """Each node, and whether it is inside a subgraph."""
    for node in nodes:
        yield node, nested
        for subgraph in subgraphs(node):
            yield from all_nodes(subgraph.node, True)
