"""Operators as one-node ONNX models. Any standard ONNX backend becomes a target with one line:

globals().update(onnx_model.for_backend(my_backend))
"""

from __future__ import annotations

import inspect
from dataclasses import dataclass
from typing import Any, Callable

import numpy as np

from opspec.adapters import importing, refusals
from opspec.operators import OPERATORS

with importing("onnx-reference", "onnx"):
    import onnx
    from onnx import AttributeProto, ModelProto, helper

Feeds = Any  # Arrays by input name.
Runner = Callable[[ModelProto, Feeds], np.ndarray]
Limits = Callable[[str, dict], None]

WINDOW = ("strides", "pads", "dilations", "groups")
IR_VERSIONS = {22: 10, 26: 13}  # By opset.


@dataclass(frozen=True)
class Node:
    """How an operator is written in ONNX. Its operands are the node's first inputs, in the same order."""

    type: str
    attributes: tuple[str, ...] = ()
    #: Our attributes that ONNX takes as further inputs, which are always constants.
    inputs: tuple[str, ...] = ()
    #: Changes the arguments in place, where a new name is not enough.
    translate: Callable[[dict], None] = lambda arguments: None
    #: Operands that are data. The others are weights, which a model may hold or be fed.
    data: int = 1
    opset: int = 22


def _convolution(arguments: dict) -> None:
    arguments["kernel_shape"] = list(arguments["w"].shape[2:])
    automatic = arguments.get("auto_pad", "NOTSET") != "NOTSET" or arguments.get("output_shape") is not None
    if automatic and not any(arguments["pads"]):
        del arguments["pads"]


def _bias(arguments: dict) -> None:
    bias = arguments["bias"]
    arguments["bias"] = bias.reshape(*bias.shape, *[1] * (arguments["x"].ndim - 2))


def _bias_gradient(arguments: dict) -> None:
    arguments.update(axes=[0, *range(2, arguments["dy"].ndim)], keepdims=0)


def _conversion(arguments: dict) -> None:
    arguments["to"] = _element_type(arguments["to"])


NODES = {
    "bias_chw": Node("Add", translate=_bias),
    "bias_chw_grad": Node("ReduceSum", inputs=("axes",), translate=_bias_gradient),
    "conv": Node("Conv", (*WINDOW, "auto_pad"), translate=_convolution),
    "conv_transpose": Node(
        "ConvTranspose", (*WINDOW, "output_padding", "auto_pad", "output_shape"), translate=_convolution
    ),
    "cast": Node("Cast", ("to",), translate=_conversion),
    "bitcast": Node("BitCast", ("to",), translate=_conversion, opset=26),
    "col2im": Node("Col2Im", ("strides", "pads", "dilations"), ("image_shape", "kernel_shape")),
    "quantize_linear": Node("QuantizeLinear", ("axis",)),
    "dequantize_linear": Node("DequantizeLinear", ("axis",)),
    "conv_integer": Node("ConvInteger", WINDOW, translate=_convolution),
    "matmul_integer": Node("MatMulInteger"),
    "qlinear_conv": Node("QLinearConv", WINDOW, translate=_convolution),
    "qlinear_matmul": Node("QLinearMatMul"),
    "non_max_suppression": Node("NonMaxSuppression", ("center_point_box",), data=2),
    "is_inf": Node("IsInf", ("detect_negative", "detect_positive")),
    "squeeze": Node("Squeeze"),
    "unsqueeze": Node("Unsqueeze"),
}


def _element_type(dtype: str | np.dtype) -> int:
    return helper.np_dtype_to_tensor_dtype(np.dtype(dtype))


def result_dtype(op: str, arguments: dict) -> np.dtype:
    sources = (arguments.get(name, name) for name in (*OPERATORS[op].result, OPERATORS[op].operands[0].name))
    source = next(source for source in sources if source is not None)
    return np.dtype(source) if isinstance(source, str) else source.dtype


def build(op: str, arguments: dict, constant: bool) -> tuple[ModelProto, Feeds]:
    """The model for a call, and what to feed it. Weights are held by the model if `constant`."""
    node, names = NODES[op], [operand.name for operand in OPERATORS[op].operands]
    model = ModelProto(ir_version=IR_VERSIONS[node.opset], opset_import=[{"version": node.opset}])
    graph = model.graph
    graph.name = op
    graph.output.add(name="y").type.tensor_type.elem_type = _element_type(result_dtype(op, arguments))

    arguments = dict(arguments)
    node.translate(arguments)
    tensors = {name: arguments.pop(name) for name in names}
    tensors.update((name, np.array(arguments.pop(name), np.int64)) for name in node.inputs)
    inputs = [name if tensor is not None else "" for name, tensor in tensors.items()]
    while not inputs[-1]:
        inputs.pop()
    attributes = graph.node.add(op_type=node.type, input=inputs, output=["y"]).attribute
    for name, value in arguments.items():  # Not with onnx.helper, which would take as long as most kernels.
        if isinstance(value, list):
            attributes.add(name=name, type=AttributeProto.INTS, ints=value)
        elif isinstance(value, str):
            attributes.add(name=name, type=AttributeProto.STRING, s=value.encode())
        elif value is not None:
            attributes.add(name="group" if name == "groups" else name, type=AttributeProto.INT, i=value)

    feeds = {}
    for name in filter(None, inputs):
        tensor = tensors[name]
        if name in (names[: node.data] if constant else names):
            feeds[name] = tensor.copy(order="C")
            graph.input.append(helper.make_tensor_value_info(name, _element_type(tensor.dtype), tensor.shape))
        else:
            kind = _element_type(tensor.dtype)
            graph.initializer.add(name=name, data_type=kind, dims=tensor.shape, raw_data=tensor.tobytes())
    return model, feeds


def operators(run: Runner, limits: Limits = lambda op, arguments: None) -> dict[str, Callable]:
    """A function per operator, which builds its model and hands it to `run`, unless `limits` raises."""

    def function(op: str) -> Callable:
        def call(variant: str | None = None, **arguments: Any) -> np.ndarray:
            limits(op, {**arguments, "variant": variant})
            return run(*build(op, arguments, constant=variant != "fed"))

        record, node = OPERATORS[op], NODES[op]
        taken = [a.name for a in record.attributes if a.name in (*node.attributes, *node.inputs)]
        names = [*(operand.name for operand in record.operands), *taken, "variant"]
        keyword = inspect.Parameter.KEYWORD_ONLY
        call.__signature__ = inspect.Signature([inspect.Parameter(n, keyword) for n in names])  # type: ignore[attr-defined]
        return call

    return {op: function(op) for op in NODES}


def for_backend(backend: Any, device: str = "CPU") -> dict[str, Callable]:
    """The operators of a module or class with the interface of onnx.backend.base.Backend."""

    def run(model: ModelProto, feeds: Feeds) -> np.ndarray:
        model = onnx.shape_inference.infer_shapes(model)  # Backends may insist on an output shape.
        if hasattr(backend, "is_compatible") and not backend.is_compatible(model, device):
            raise NotImplementedError("the backend says that it is not compatible with the model")
        with refusals(Exception, missing=("NOT_IMPLEMENTED",)):
            return backend.prepare(model, device).run(list(feeds.values()))[0]

    return operators(run)
