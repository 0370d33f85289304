"""OpenVINO's CPU plugin, on models with constant weights."""

from __future__ import annotations

import sys

import ml_dtypes
import numpy as np

from opspec.adapters import allowed, importing, refusals
from opspec.operators.groups import BIASES

# Importing OpenVINO reports usage through this package. Without it, OpenVINO takes a stub that does nothing.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
with importing("openvino", "openvino onnx"):
    import openvino
    from onnx import ModelProto

from opspec.adapters import onnx_model  # noqa: E402

VERSION = openvino.__version__.partition("-")[0]
ALLOW = [
    *allowed("flush-to-zero", "bias_chw", "conv", "conv_transpose"),
    *allowed("unchecked-arguments", *BIASES, "conv", "conv_transpose", "col2im", "squeeze", "unsqueeze"),
    *allowed(
        "unchecked-arguments",
        "dequantize_linear",
        "conv_integer",
        "matmul_integer",
        "qlinear_conv",
        "qlinear_matmul",
    ),
    "unchecked-arguments:non_max_suppression",
]

CORE = openvino.Core()
CONFIG = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}


def _tensor(array: np.ndarray) -> openvino.Tensor:
    if array.dtype == ml_dtypes.bfloat16:
        return openvino.Tensor(array.view(np.float16), array.shape, openvino.Type.bf16)
    return openvino.Tensor(array)


def _run(model: ModelProto, feeds: onnx_model.Feeds) -> np.ndarray:
    with refusals(Exception, missing=("No conversion rule found",)):
        request = CORE.compile_model(
            CORE.read_model(model.SerializeToString()), "CPU", CONFIG
        ).create_infer_request()
        request.infer({name: _tensor(array) for name, array in feeds.items()})
    result = request.get_output_tensor()
    return result.data.copy().view(
        ml_dtypes.bfloat16 if result.element_type == openvino.Type.bf16 else result.data.dtype
    )


def _limits(op: str, arguments: dict) -> None:
    first = next(value for value in arguments.values() if isinstance(value, np.ndarray))
    if "float64" in (first.dtype.name, onnx_model.result_dtype(op, arguments).name):
        raise NotImplementedError("the CPU plugin has no float64: it runs such a model in float32")
    if op == "col2im" and len(arguments["image_shape"]) != 2:
        raise NotImplementedError("Col2Im takes two spatial axes")


globals().update(onnx_model.operators(_run, _limits))
