"""What one ONNX node yields: the types of its results, and the values that a shape may follow from."""

import warnings
from math import prod

import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator

from opspec.authoring.onnx_files import (
    MOST_VALUES,
    Shape,
    all_nodes,
    attributes,
    input_of,
    is_standard,
    shape_of,
    subgraphs,
)
from opspec.operators.arithmetic import require

Types = dict[str, onnx.TypeProto]
Values = dict[str, np.ndarray]
Opsets = dict[str, int]

_SHAPE_LIKE = 1024  # Inference reads small constants, and would only copy the larger.
# What exporters compute shapes, pads and scales with. None is random, or slow on small operands.
_FOLDED = (
    *("Constant", "ConstantOfShape", "Range", "Identity", "Cast", "CastLike", "Concat", "Split", "Slice"),
    *("Gather", "ScatterND", "ScatterElements", "Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose"),
    *("Expand", "Tile", "Pad", "Add", "Sub", "Mul", "Div", "Mod", "Pow", "Neg", "Abs", "Sqrt", "Reciprocal"),
    *("Floor", "Ceil", "Round", "Min", "Max", "Clip", "ReduceProd", "ReduceSum", "ReduceMin", "ReduceMax"),
    *("Equal", "Less", "LessOrEqual", "Greater", "GreaterOrEqual", "Not", "And", "Or", "Xor", "Where"),
)
# What ONNX Runtime's quantiser writes: the standard operator with the same shapes, and which inputs it takes.
_STAND_INS = {
    "QLinearAdd": ("Add", slice(0, 4, 3)),
    "QLinearMul": ("Mul", slice(0, 4, 3)),
    "QLinearConcat": ("Concat", slice(2, None, 3)),
    "QLinearSigmoid": ("Identity", slice(1)),
    "QLinearLeakyRelu": ("Identity", slice(1)),
    "QLinearSoftmax": ("Identity", slice(1)),
    "QLinearAveragePool": ("AveragePool", slice(1)),
    "QLinearGlobalAveragePool": ("GlobalAveragePool", slice(1)),
    "QGemm": ("Gemm", slice(0, 4, 3)),
    "QuantizeLinear": ("QuantizeLinear", slice(3)),
    "DequantizeLinear": ("DequantizeLinear", slice(3)),
}
# Under an earlier opset, inference counts a last window that starts in the padding. Runtimes do not.
_POOLS, _POOL_OPSET = ("MaxPool", "AveragePool", "LpPool"), 22


def standard_form(node: onnx.NodeProto) -> onnx.NodeProto | None:
    """A node that ONNX can infer and whose results have the same shapes, if there is one."""
    form = onnx.NodeProto()
    form.CopyFrom(node)
    if node.domain == "ai.onnx":
        form.domain = ""
    if node.domain == "com.microsoft" and node.op_type in _STAND_INS:
        if any(attribute.name == "channels_last" and attribute.i for attribute in node.attribute):
            return None
        form.domain, (form.op_type, taken) = "", _STAND_INS[node.op_type]
        form.input[:] = node.input[taken]
    _forget_shapes(form)
    return form if onnx.defs.has(str(form.op_type), str(form.domain)) else None


def _forget_shapes(node: onnx.NodeProto) -> None:
    """Those recorded in a subgraph would win over those that are inferred."""
    for inner, _ in all_nodes([node]):
        for graph in subgraphs(inner):
            graph.ClearField("value_info")
            for value in (*graph.input, *graph.output):
                if value.type.HasField("tensor_type"):
                    value.type.tensor_type.ClearField("shape")


def names_read(node: onnx.NodeProto) -> list[str]:
    """Those that its subgraphs read are included."""
    return list(dict.fromkeys(name for inner, _ in all_nodes([node]) for name in inner.input if name))


def result_types(node: onnx.NodeProto, types: Types, values: Values, opsets: Opsets) -> Types:
    """Raises ValueError if the node cannot take these inputs."""
    if is_standard(node, *_POOLS):
        opsets = opsets | {"": _POOL_OPSET}
    try:
        names = [name for name in names_read(node) if name in types]
        small = [name for name in names if name in values and values[name].size <= _SHAPE_LIKE]
        inputs = [helper.make_value_info(name, types[name]) for name in names]
        constants = [numpy_helper.from_array(values[name], name) for name in small]
        model = helper.make_model(
            helper.make_graph([node], "node", inputs, [], constants),
            opset_imports=[helper.make_opsetid(*opset) for opset in opsets.items()],
        )
        inferred = onnx.shape_inference.infer_shapes(model, strict_mode=True).graph.value_info
    except Exception as error:  # ONNX's C++ has errors of its own.
        raise ValueError(str(error).strip().rpartition("Error] ")[2]) from None
    results = {value.name: value.type for value in inferred}
    source, result = types.get(input_of(node, 0)), results.get("".join(node.output[:1]))
    # Inference takes a Reshape's target on trust, though it may have been made for another input.
    if is_standard(node, "Reshape"):
        before, after = _size(source), _size(result)
        require(None in (before, after) or before == after, f"{before} elements cannot become {after}")
    shape = shape_of(source)
    if result and shape and _size(result) is not None:
        if is_standard(node, "Resize", "Upsample"):
            _scale_in_float32(node, shape, result, values)
        if is_standard(node, "ConvTranspose"):
            _cap_same_padding(node, shape, result)
    return results


def _scale_in_float32(node: onnx.NodeProto, source: Shape, result: onnx.TypeProto, values: Values) -> None:
    """As runtimes do. Inference multiplies in float64, where 20 times the float32 0.7 falls short of 14."""
    scales = values.get(input_of(node, 1 if len(node.input) == 2 else 2), np.empty(0))
    for axis, scale in zip(attributes(node).get("axes", range(len(source))), scales.ravel()):
        if extent := source[axis]:
            result.tensor_type.shape.dim[axis].dim_value = int(np.float32(extent) * np.float32(scale))


def _cap_same_padding(node: onnx.NodeProto, source: Shape, result: onnx.TypeProto) -> None:
    """SAME asks for the input times the stride. Inference adds output_padding on top."""
    attrs = attributes(node)
    if attrs.get("auto_pad") in (b"SAME_UPPER", b"SAME_LOWER") and "output_shape" not in attrs:
        strides = attrs.get("strides", [1] * len(source))
        for dim, extent, stride in zip(result.tensor_type.shape.dim[2:], source[2:], strides):
            dim.dim_value = min(dim.dim_value, extent * stride)


def _size(kind: onnx.TypeProto | None) -> int | None:
    shape = shape_of(kind)
    return None if shape is None or None in shape else prod(extent or 0 for extent in shape)


def stored_value(tensor: onnx.TensorProto) -> np.ndarray | None:
    if tensor.data_location == onnx.TensorProto.EXTERNAL or prod(tensor.dims) > MOST_VALUES:
        return None
    try:
        return numpy_helper.to_array(tensor)
    except (ValueError, TypeError, KeyError):  # Its data were stripped.
        return None


def extents(node: onnx.NodeProto, types: Types) -> np.ndarray | None:
    """The result of a Shape node, with -1 for each open extent."""
    shape = shape_of(types.get(input_of(node, 0)))
    if shape is None:
        return None
    attrs = attributes(node)
    return np.array([-1 if n is None else n for n in shape[attrs.get("start") : attrs.get("end")]], np.int64)


def result_values(node: onnx.NodeProto, types: Types, values: Values, opsets: Opsets) -> Values:
    """Empty unless they are small and follow from what is known. `types` has those of the results too."""
    if is_standard(node, "Size") and (size := _size(types.get(input_of(node, 0)))) is not None:
        return {node.output[0]: np.array(size, np.int64)}
    if not is_standard(node, *_FOLDED) or any(name not in values for name in node.input if name):
        return {}
    sizes = [_size(types.get(name)) for name in node.output]
    external = any(attribute.t.data_location == onnx.TensorProto.EXTERNAL for attribute in node.attribute)
    if external or any(size is None or size > MOST_VALUES for size in sizes):
        return {}
    feeds = {name: values[name] for name in node.input if name}
    try:
        ends = ([helper.make_empty_tensor_value_info(name) for name in side] for side in (feeds, node.output))
        graph = helper.make_graph([node], "node", next(ends), next(ends))
        with warnings.catch_warnings(), np.errstate(all="raise"):
            warnings.simplefilter("ignore")
            results = ReferenceEvaluator(graph, opsets=opsets).run(None, feeds)
    except Exception:  # The evaluator lacks some old operators, and raises whatever NumPy does.
        return {}
    arrays = dict(zip(node.output, map(np.asarray, results)))
    return {name: array for name, array in arrays.items() if array.shape == shape_of(types[name])}
