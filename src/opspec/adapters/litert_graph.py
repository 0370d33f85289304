"""A LiteRT model of a few operators, written with LiteRT's own schema module, and run once."""

from __future__ import annotations

from typing import Any, NamedTuple, Sequence

import numpy as np

from opspec.adapters import importing

with importing("litert", "ai-edge-litert"):
    import flatbuffers
    from ai_edge_litert import schema_py_generated as schema
    from ai_edge_litert.interpreter import Interpreter, OpResolverType

#: By default the XNNPACK delegate takes the operators that it can, and the built-in kernels run the rest.
RESOLVERS = {"default": OpResolverType.AUTO, "builtin": OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES}

_ABSENT = -1  # The index of an optional input that is left out.


def offered(condition: object, limit: str) -> None:
    """Decline a call that LiteRT's definition of the operator has no room for."""
    if not condition:
        raise NotImplementedError(limit)


class Element(NamedTuple):
    """A tensor's dtype and, if it is quantised, what its integers stand for."""

    dtype: np.dtype
    scale: np.ndarray | None = None
    zero_point: np.ndarray | None = None
    axis: int = 0


class Tensor(NamedTuple):
    number: int
    shape: tuple[int, ...]
    element: Element


class Graph:
    def __init__(self) -> None:
        self.subgraph = schema.SubGraphT(tensors=[], inputs=[], operators=[])
        self.model = schema.ModelT(
            version=3, operatorCodes=[], subgraphs=[self.subgraph], buffers=[schema.BufferT()]
        )
        self.feeds: list[np.ndarray] = []

    def fed(self, array: np.ndarray, element: Element | None = None) -> Tensor:
        tensor = self._tensor(array.shape, element or Element(array.dtype))
        self.subgraph.inputs.append(tensor.number)
        self.feeds.append(array.copy(order="C"))
        return tensor

    def constant(self, array: np.ndarray, element: Element | None = None) -> Tensor:
        self.model.buffers.append(schema.BufferT(data=np.frombuffer(array.tobytes(), np.uint8)))
        return self._tensor(array.shape, element or Element(array.dtype), len(self.model.buffers) - 1)

    def integers(self, values: Sequence) -> Tensor:
        return self.constant(np.array(values, np.int32))

    def apply(
        self,
        name: str,
        inputs: Sequence[Tensor | None],
        shape: Sequence[int],
        element: Element,
        options: Any = None,
    ) -> Tensor:
        """Add a built-in operator, and return its result."""
        result, code = self._tensor(shape, element), getattr(schema.BuiltinOperator, name)
        operator = schema.OperatorT(
            opcodeIndex=len(self.model.operatorCodes),
            inputs=[tensor.number if tensor else _ABSENT for tensor in inputs],
            outputs=[result.number],
        )
        if options:
            operator.builtinOptions = options
            operator.builtinOptionsType = getattr(schema.BuiltinOptions, type(options).__name__[: -len("T")])
        old_code = min(code, schema.BuiltinOperator.PLACEHOLDER_FOR_GREATER_OP_CODES)
        self.model.operatorCodes.append(
            schema.OperatorCodeT(deprecatedBuiltinCode=old_code, builtinCode=code)
        )
        self.subgraph.operators.append(operator)
        return result

    def fuse(self, activation: str) -> bool:
        """Give the last operator an activation, if it is one that takes any."""
        options = self.subgraph.operators[-1].builtinOptions
        if not hasattr(options, "fusedActivationFunction"):
            return False
        options.fusedActivationFunction = getattr(schema.ActivationFunctionType, activation)
        return True

    def run(self, result: Tensor, variant: str) -> np.ndarray:
        self.subgraph.outputs = [result.number]
        builder = flatbuffers.Builder()
        builder.Finish(self.model.Pack(builder), file_identifier=b"TFL3")
        interpreter = Interpreter(
            model_content=bytes(builder.Output()), experimental_op_resolver_type=RESOLVERS[variant]
        )
        interpreter.allocate_tensors()
        for number, array in zip(self.subgraph.inputs, self.feeds):
            interpreter.set_tensor(number, array)
        interpreter.invoke()
        return interpreter.get_tensor(result.number)

    def _tensor(self, shape: Sequence[int], element: Element, buffer: int = 0) -> Tensor:
        kind = getattr(schema.TensorType, element.dtype.name.upper())
        tensor = schema.TensorT(shape=list(shape), type=kind, buffer=buffer, hasRank=True)
        if element.scale is not None:
            zero_point = 0 if element.zero_point is None else element.zero_point.astype(np.int64).ravel()
            scales, zero_points = np.broadcast_arrays(element.scale.ravel(), zero_point)
            tensor.quantization = schema.QuantizationParametersT(
                scale=scales.tolist(),
                zeroPoint=zero_points.tolist(),
                quantizedDimension=element.axis if scales.size > 1 else 0,
            )
        self.subgraph.tensors.append(tensor)
        return Tensor(len(self.subgraph.tensors) - 1, tuple(shape), element)
