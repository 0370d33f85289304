"""ONNX Runtime on the CPU. Constant and fed weights take different kernels, so every check runs with both."""

from __future__ import annotations

import ctypes
import os
from functools import lru_cache
from typing import Any

import numpy as np

from opspec.adapters import allowed, importing, refusals
from opspec.operators import OPERATORS
from opspec.operators.groups import BIASES

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read when the library loads.
with importing("onnxruntime", "onnxruntime onnx"):
    import onnxruntime
    from onnx import ModelProto, TensorProto, numpy_helper
    from onnxruntime import OrtValue
    from onnxruntime.capi import onnxruntime_pybind11_state as errors

from opspec.adapters import onnx_model
from opspec.adapters.onnx_nodes import Node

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
# The words in which it reports that it does not offer something.
MISSING = ("Could not find an implementation", "Dilation not supported", "quantization is not supported")
# QLinearMatMul has no bias. This is the operator that ONNX Runtime's own quantiser writes for one.
QGEMM = Node(
    "QGemm",
    domain="com.microsoft",
    operands=(
        "a",
        "a_scale",
        "a_zero_point",
        "b",
        "b_scale",
        "b_zero_point",
        "bias",
        "y_scale",
        "y_zero_point",
    ),
)


@lru_cache(maxsize=16)
def _session(model: bytes) -> onnxruntime.InferenceSession:
    """Equal models share a session, as the calls of a deployed model do."""
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4  # Errors are raised as well as logged.
    # The idle threads of so many sessions would take up the processor.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"], enable_fallback=False)


def _value(array: np.ndarray) -> OrtValue:
    """By way of ONNX's bytes, as ONNX Runtime cannot read the arrays of ml_dtypes."""
    tensor = numpy_helper.from_array(array)
    value = OrtValue.ortvalue_from_shape_and_type(array.shape, tensor.data_type)
    if array.size:
        ctypes.memmove(value.data_ptr(), tensor.raw_data, value.tensor_size_in_bytes())
    return value


def _array(value: OrtValue) -> np.ndarray:
    data = ctypes.string_at(value.data_ptr(), value.tensor_size_in_bytes())
    return numpy_helper.to_array(
        TensorProto(data_type=value.element_type(), dims=value.shape(), raw_data=data)
    )


def _run(model: ModelProto, feeds: onnx_model.Feeds) -> np.ndarray:
    values = {name: _value(array) for name, array in feeds.items()}
    with refusals(*ERRORS, missing=MISSING):
        result = _session(model.SerializeToString()).run_with_ort_values(["y"], values)[0]
    return _array(result)


def _limits(op: str, arguments: dict) -> None:
    if arguments["variant"] == "fed" and len(OPERATORS[op].operands) == 1:
        raise NotImplementedError("with no weights, this is the same model as the constant variant")


globals().update(onnx_model.operators(_run, _limits, opt_in=onnx_model.ADDITIONS))


def qlinear_matmul(
    variant: str,
    bias: np.ndarray | None = None,
    clamp_min: int | None = None,
    clamp_max: int | None = None,
    **operands: Any,
) -> np.ndarray:
    arguments = {**operands, "bias": bias, "clamp_min": clamp_min, "clamp_max": clamp_max}
    if bias is None:
        return _run(*onnx_model.build("qlinear_matmul", arguments, variant != "fed"))
    if operands["a"].ndim != 2 or operands["b"].ndim != 2 or operands["a_scale"].size != 1:
        raise NotImplementedError(
            "only QGemm has a bias, and it takes two matrices, the first with one scale"
        )
    return _run(*onnx_model.build("qlinear_matmul", arguments, variant != "fed", QGEMM))
