"""Follow shapes through an ONNX graph from its inputs, node by node.

The shapes that a model records may be those of an input that was since edited. They serve only after an
operator that ONNX does not know, and only if none of them is contradicted.
"""

from dataclasses import dataclass, field

import onnx
from onnx import TensorProto, helper

from opspec.authoring import onnx_inference
from opspec.authoring.layers import Ints
from opspec.authoring.onnx_files import Inputs, Shape, input_of, is_standard, is_whole, node_name, shape_of
from opspec.authoring.onnx_inference import Opsets, Types, Values


@dataclass(frozen=True)
class Gap:
    """Why a shape is not known."""

    reason: str
    #: It comes from an operator that ONNX does not know, so a recorded shape may fill it.
    foreign: bool = False


@dataclass
class Tensors:
    """What is known of a graph's tensors, by name."""

    types: Types = field(default_factory=dict)
    values: Values = field(default_factory=dict)
    gaps: dict[str, Gap] = field(default_factory=dict)
    #: The results of Shape nodes that have open extents, as -1.
    open_extents: Values = field(default_factory=dict)
    #: Some node cannot take its inputs.
    inconsistent: bool = False

    def shape(self, name: str) -> Ints:
        """Raises ValueError, with the reason, unless every extent is known."""
        shape = shape_of(self.types.get(name))
        if shape is None or None in shape:
            reason = self.gaps[name].reason if name in self.gaps else "no earlier node gives its input"
            raise ValueError(f"its shapes are not known: {reason}")
        return tuple(extent or 0 for extent in shape)

    def element(self, name: str) -> int:
        return self.types[name].tensor_type.elem_type if name in self.types else TensorProto.UNDEFINED


@dataclass(frozen=True)
class _Walk:
    opsets: Opsets
    recorded: Types
    batches: dict[str, int]
    #: Why the recorded shapes may not be used. Empty if they may.
    distrust: str


def tensors_of_model(model: onnx.ModelProto, inputs: Inputs) -> Tensors:
    graph = model.graph
    opsets = {"" if it.domain == "ai.onnx" else it.domain: it.version for it in model.opset_import}
    records = (*graph.output, *graph.value_info)
    recorded = {value.name: value.type for value in records}

    def walked(distrust: str) -> Tensors:
        tensors = Tensors(dict(inputs.types))
        for name, kind in inputs.types.items():
            if not is_whole(shape_of(kind)):
                advice = "give its shape with --shape NAME=1,3,224,224"
                tensors.gaps[name] = Gap(f"the input {name[:100]!r} has open extents; {advice}")
        _follow(graph, tensors, _Walk(opsets, recorded, inputs.batches, distrust))
        return tensors

    if not inputs.as_declared:
        return walked("the recorded shapes may be for other inputs")
    tensors = walked("")
    stale = any(_differ(shape_of(it.type), shape_of(tensors.types.get(it.name))) for it in records)
    return walked("the recorded shapes are stale") if stale or tensors.inconsistent else tensors


def _differ(one: Shape | None, other: Shape | None) -> bool:
    if one is None or other is None:
        return False
    return len(one) != len(other) or any(None not in pair and pair[0] != pair[1] for pair in zip(one, other))


def _follow(graph: onnx.GraphProto, tensors: Tensors, walk: _Walk) -> None:
    for sparse in graph.sparse_initializer:
        tensors.types[sparse.values.name] = helper.make_tensor_type_proto(
            sparse.values.data_type, sparse.dims
        )
    for constant in graph.initializer:
        tensors.types[constant.name] = helper.make_tensor_type_proto(constant.data_type, constant.dims)
        if (value := onnx_inference.stored_value(constant)) is not None:
            tensors.values[constant.name] = value
    for number, node in enumerate(graph.node):
        gap = _infer(node, f"node {node_name(node, number)} ({str(node.op_type)[:100]})", tensors, walk)
        for name in filter(None, node.output):
            if name not in tensors.types:  # With some type, a later Reshape can still be inferred.
                element = walk.recorded[name].tensor_type.elem_type if name in walk.recorded else 0
                tensors.types[name] = helper.make_tensor_type_proto(element or TensorProto.FLOAT, None)
            if gap.foreign and not walk.distrust:
                _take_recorded(name, tensors, walk)
            # Extents that are computed from an open shape pass its reason on.
            computed = tensors.element(name) == TensorProto.INT64 and name not in tensors.values
            from_open = computed and any(read in tensors.gaps for read in node.input)
            if from_open or not is_whole(shape_of(tensors.types[name])):
                tensors.gaps[name] = gap


def _infer(node: onnx.NodeProto, label: str, tensors: Tensors, walk: _Walk) -> Gap:
    """Adds what follows for the node's results, and returns the reason for whatever does not."""
    form = onnx_inference.standard_form(node)
    if form is None:
        lack = walk.distrust or "the model records no shape after it that holds for this batch"
        return Gap(f"ONNX does not know the operator of {label}, and {lack}", foreign=True)
    earlier = [tensors.gaps[name] for name in onnx_inference.names_read(form) if name in tensors.gaps]
    inherited = min(earlier, key=lambda gap: gap.foreign, default=None)
    try:
        if not _follow_branch(form, tensors, walk):
            tensors.types |= onnx_inference.result_types(form, tensors.types, tensors.values, walk.opsets)
            _fold(form, tensors, walk.opsets)
    except (ValueError, TypeError, IndexError) as error:
        tensors.inconsistent |= not inherited
        return inherited or Gap(f"{label} cannot take its inputs: {error}")
    return inherited or Gap(f"the result of {label} has a shape that depends on data")


def _follow_branch(node: onnx.NodeProto, tensors: Tensors, walk: _Walk) -> bool:
    """Whether this is an If whose condition is known, such as PyTorch writes for `squeeze`."""
    condition = tensors.values.get(input_of(node, 0))
    if not is_standard(node, "If") or condition is None:
        return False
    taken = "then_branch" if condition.item() else "else_branch"
    branch = helper.get_node_attr_value(node, taken)
    _follow(branch, tensors, walk)
    for name, result in zip(node.output, branch.output):
        if result.name in tensors.types:
            tensors.types[name] = tensors.types[result.name]
        if result.name in tensors.values:
            tensors.values[name] = tensors.values[result.name]
    return True


def _fold(node: onnx.NodeProto, tensors: Tensors, opsets: Opsets) -> None:
    source = input_of(node, 0)
    if is_standard(node, "Shape"):
        extents = onnx_inference.extents(node, tensors.types)
        picked = {} if extents is None else {node.output[0]: extents}
    elif is_standard(node, "Gather", "Slice") and source in tensors.open_extents:
        values = tensors.values | {source: tensors.open_extents[source]}
        picked = onnx_inference.result_values(node, tensors.types, values, opsets)
    else:
        tensors.values |= onnx_inference.result_values(node, tensors.types, tensors.values, opsets)
        return
    for name, extents in picked.items():
        (tensors.open_extents if (extents < 0).any() else tensors.values)[name] = extents


def _take_recorded(name: str, tensors: Tensors, walk: _Walk) -> None:
    kind, inferred = walk.recorded.get(name), shape_of(tensors.types[name])
    shape = shape_of(kind)
    if kind is None or not shape or is_whole(inferred):
        return
    if walk.batches:  # A fixed first axis may be left from before the batch was opened.
        symbol = kind.tensor_type.shape.dim[0].dim_param
        first = walk.batches.get(symbol) if symbol else shape[0]
        if first not in walk.batches.values():
            return
        shape = (first, *shape[1:])
    if not _differ(shape, inferred):
        tensors.types[name] = helper.make_tensor_type_proto(tensors.element(name), shape)
