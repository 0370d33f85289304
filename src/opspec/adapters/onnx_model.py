"""Operators as small ONNX models. Any standard ONNX backend becomes a target with one line:

globals().update(onnx_model.for_backend(my_backend))
"""

from __future__ import annotations

import inspect
from typing import Any, Callable, Sequence

import numpy as np

from opspec.adapters import importing, refusals
from opspec.adapters.onnx_nodes import NODES, Node, element_type
from opspec.operators import OPERATORS
from opspec.operators.arithmetic import round_to
from opspec.operators.epilogue import CLAMP_NAMES
from opspec.worker import is_listed

with importing("onnx-reference", "onnx"):
    import onnx
    from onnx import AttributeProto, GraphProto, ModelProto, helper, numpy_helper

Feeds = Any  # Arrays by input name.
Runner = Callable[[ModelProto, Feeds], np.ndarray]
Limits = Callable[[str, dict], None]

IR_VERSIONS = {22: 10, 26: 13}  # By opset.
#: All that a model can express of what an implementation has to opt in to.
ADDITIONS = (
    *("float8_e4m3fn", "float8_e5m2", "saturate", "int4", "uint4", "block_size"),
    *("matmul", "residual", *CLAMP_NAMES),
)


def result_dtype(op: str, arguments: dict) -> np.dtype:
    sources = (arguments.get(name, name) for name in (*OPERATORS[op].result, OPERATORS[op].operands[0].name))
    source = next(source for source in sources if source is not None)
    return np.dtype(source) if isinstance(source, str) else source.dtype


def build(op: str, arguments: dict, constant: bool, node: Node | None = None) -> tuple[ModelProto, Feeds]:
    """The model for a call, and what to feed it. Weights are held by the model if `constant`."""
    node, dtype = node or NODES[op], result_dtype(op, arguments)
    model = ModelProto(ir_version=IR_VERSIONS[node.opset], opset_import=[{"version": node.opset}])
    if node.domain:
        model.opset_import.add(domain=node.domain, version=1)
    graph = model.graph
    graph.name = op
    graph.output.add(name="y").type.tensor_type.elem_type = element_type(dtype)

    arguments = dict(arguments)
    node.translate(arguments)
    operands = _operands(op, node)
    tensors = {name: arguments.pop(name) for name in operands}
    tensors.update((name, np.array(arguments.pop(name), np.int64)) for name in node.inputs)
    addends = {name: arguments.pop(name, None) for name in node.addends}
    low, high = (arguments.pop(name, None) for name in CLAMP_NAMES)
    _add_node(graph, node, tensors, arguments)
    for name, addend in addends.items():
        if addend is not None:
            _follow_with(graph, "Add", name)
    tensors.update(addends)
    tensors.update(_clamp(graph, dtype, low, high))

    fed = [*operands[: node.data], "residual"] if constant else [*operands, *addends]
    feeds = {}
    for name, tensor in tensors.items():
        if tensor is not None and name in fed:
            feeds[name] = tensor.copy(order="C")
            graph.input.append(helper.make_tensor_value_info(name, element_type(tensor.dtype), tensor.shape))
        elif tensor is not None:
            graph.initializer.append(numpy_helper.from_array(tensor, name))
    return model, feeds


def _operands(op: str, node: Node) -> list[str]:
    return list(node.operands) or [o.name for o in OPERATORS[op].operands if not o.opt_in_since]


def _add_node(graph: GraphProto, node: Node, tensors: dict, attributes: dict) -> None:
    inputs = [name if tensor is not None else "" for name, tensor in tensors.items()]
    while not inputs[-1]:
        inputs.pop()
    added = graph.node.add(
        op_type=node.type, domain=node.domain or None, input=inputs, output=["y"]
    ).attribute
    for name, value in attributes.items():  # Not with onnx.helper, which would take as long as most kernels.
        if isinstance(value, list):
            added.add(name=name, type=AttributeProto.INTS, ints=value)
        elif isinstance(value, str):
            added.add(name=name, type=AttributeProto.STRING, s=value.encode())
        elif value is not None:
            added.add(name="group" if name == "groups" else name, type=AttributeProto.INT, i=value)


def _follow_with(graph: GraphProto, op_type: str, *inputs: str) -> None:
    """Pass the result through one more node, which a runtime may fuse with those before it."""
    graph.node[-1].output[0] = so_far = f"step_{len(graph.node)}"
    graph.node.add(op_type=op_type, input=[so_far, *inputs], output=["y"])


def _clamp(
    graph: GraphProto, dtype: np.dtype, low: float | None, high: float | None
) -> dict[str, np.ndarray]:
    """Add the node that clamps, if any is needed. Returns the constants that it takes."""
    quantized = dtype.kind in "iu"
    if low is None and high is None:
        return {}
    if low == 0 and high is None and not quantized:
        _follow_with(graph, "Relu")
        return {}
    _follow_with(graph, "Clip", *CLAMP_NAMES)
    # Without a bound Clip would take the largest finite number, and so change an infinity.
    widest = (np.iinfo(dtype).min, np.iinfo(dtype).max) if quantized else (-np.inf, np.inf)
    bounds = [limit if bound is None else bound for bound, limit in zip((low, high), widest)]
    if not all(widest[0] <= bound <= widest[1] for bound in bounds):
        raise NotImplementedError("Clip's bounds have the result's dtype, which cannot hold these")
    with np.errstate(over="ignore"):
        return {name: round_to(np.array(float(bound)), dtype) for name, bound in zip(CLAMP_NAMES, bounds)}


def operators(
    run: Runner, limits: Limits = lambda op, arguments: None, opt_in: Sequence[str] = ()
) -> dict[str, Any]:
    """A function per operator, which builds its model and hands it to `run`, unless `limits` raises.

    Of the ADDITIONS, they take those in `opt_in`, which is then among them as OPSPEC_OPT_IN.
    """

    def function(op: str) -> Callable:
        def call(variant: str | None = None, **arguments: Any) -> np.ndarray:
            limits(op, {**arguments, "variant": variant})
            return run(*build(op, arguments, constant=variant != "fed"))

        record, node = OPERATORS[op], NODES[op]
        expressible = (*_operands(op, node), *node.addends, *node.attributes, *node.inputs, *CLAMP_NAMES)
        names = [
            parameter.name
            for parameter in record.parameters
            if parameter.name in expressible
            and (parameter.name not in ADDITIONS or is_listed(parameter.name, op, list(opt_in)))
        ]
        keyword = inspect.Parameter.KEYWORD_ONLY
        parameters = [inspect.Parameter(name, keyword) for name in (*names, "variant")]
        call.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        return call

    functions = {op: function(op) for op in NODES if op not in ADDITIONS or op in opt_in}
    return {**functions, "OPSPEC_OPT_IN": list(opt_in)} if opt_in else functions


def for_backend(backend: Any, device: str = "CPU", opt_in: Sequence[str] = ()) -> dict[str, Any]:
    """The operators of a module or class with the interface of onnx.backend.base.Backend."""

    def run(model: ModelProto, feeds: Feeds) -> np.ndarray:
        model = onnx.shape_inference.infer_shapes(model)  # Backends may insist on an output shape.
        if hasattr(backend, "is_compatible") and not backend.is_compatible(model, device):
            raise NotImplementedError("the backend says that it is not compatible with the model")
        with refusals(Exception, missing=("NOT_IMPLEMENTED",)):
            return backend.prepare(model, device).run(list(feeds.values()))[0]

    return operators(run, opt_in=opt_in)
