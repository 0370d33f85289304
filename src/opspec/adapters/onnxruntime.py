"""ONNX Runtime on the CPU. Constant and fed weights take different kernels, so every check runs with both."""

from __future__ import annotations

import ctypes
import os
from functools import lru_cache

import ml_dtypes
import numpy as np

from opspec.adapters import allowed, importing, padding, refusals
from opspec.operators import OPERATORS
from opspec.operators.groups import BIASES

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read when the library loads.
with importing("onnxruntime", "onnxruntime onnx"):
    import onnxruntime
    from onnx import ModelProto, TensorProto
    from onnxruntime import OrtValue
    from onnxruntime.capi import onnxruntime_pybind11_state as errors

from opspec.adapters import onnx_model

VERSION = onnxruntime.__version__
VARIANTS = ["constant", "fed"]
ALLOW = ["double-rounding:cast", *allowed("unchecked-arguments", *BIASES)]

ERRORS = (
    errors.Fail,
    errors.InvalidArgument,
    errors.InvalidGraph,
    errors.NotImplemented,
    errors.RuntimeException,
)
MISSING = ("Could not find an implementation", "Dilation not supported", "quantization is not supported")

_absent: dict[tuple, str] = {}  # Operators and types that it has said it has no kernel for.


@lru_cache(maxsize=16)
def _session(model: bytes, optimise: bool) -> onnxruntime.InferenceSession:
    """Equal models share a session, as the calls of a deployed model do."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4  # Errors are raised as well as logged.
    if not optimise:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"], enable_fallback=False)


def _value(array: np.ndarray) -> OrtValue:
    if array.dtype == ml_dtypes.bfloat16:
        return OrtValue.ortvalue_from_numpy_with_onnx_type(array.view(np.uint16), TensorProto.BFLOAT16)
    return OrtValue.ortvalue_from_numpy(array)


def _array(value: OrtValue) -> np.ndarray:
    if value.element_type() == TensorProto.BFLOAT16:
        data = ctypes.string_at(value.data_ptr(), value.tensor_size_in_bytes())
        return np.frombuffer(data, ml_dtypes.bfloat16).reshape(value.shape())
    return value.numpy().copy()


def _run(model: ModelProto, feeds: onnx_model.Feeds) -> np.ndarray:
    graph = model.graph
    types = [value.type.tensor_type.elem_type for value in (*graph.input, *graph.output)]
    kernel = (graph.name, *types, *(weights.data_type for weights in graph.initializer))
    if kernel in _absent:
        raise NotImplementedError(_absent[kernel])
    with refusals(*ERRORS, missing=MISSING):
        try:
            # The graph passes double a session's cost, and swap a lone kernel only for constant weights.
            session = _session(model.SerializeToString(), optimise=bool(graph.initializer))
        except errors.NotImplemented as error:
            if MISSING[0] in str(error):
                _absent[kernel] = str(error).strip()
            raise
        if TensorProto.BFLOAT16 not in types:
            return session.run(["y"], feeds)[0]
        return _array(session.run_with_ort_values(["y"], {name: _value(a) for name, a in feeds.items()})[0])


def _limits(op: str, arguments: dict) -> None:
    if arguments["variant"] == "fed" and len(OPERATORS[op].operands) == 1:
        raise NotImplementedError("with no weights, this is the same model as the constant variant")
    if op == "conv_transpose":
        padding.under_stride_only(arguments["strides"], arguments["dilations"], arguments["output_padding"])


globals().update(onnx_model.operators(_run, _limits))
