"""OpenVINO's CPU plugin, on models with constant weights."""

from __future__ import annotations

import sys

import numpy as np

from opspec.adapters import allowed, importing, refusals
from opspec.operators import OPERATORS
from opspec.operators.groups import BIASES

# Importing OpenVINO reports usage through this package. Without it, OpenVINO takes a stub that does nothing.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
with importing("openvino", "openvino onnx"):
    import openvino
    from onnx import ModelProto, TensorProto, numpy_helper

from opspec.adapters import onnx_model  # noqa: E402

VERSION = openvino.__version__.partition("-")[0]
ALLOW = [
    "double-rounding:cast",
    *allowed("flush-to-zero", *BIASES, "cast", "conv", "conv_transpose", "matmul"),
    *allowed("unchecked-arguments", *BIASES, "conv", "conv_transpose", "col2im", "squeeze", "unsqueeze"),
    *allowed(
        "unchecked-arguments",
        "dequantize_linear",
        "conv_integer",
        "matmul_integer",
        "qlinear_conv",
        "qlinear_matmul",
    ),
    *allowed("unchecked-arguments", "matmul", "non_max_suppression"),
]

MISSING = ("No conversion rule found", "doesn't support case")
ELEMENT_TYPES = {
    "boolean": TensorProto.BOOL,
    "f8e4m3": TensorProto.FLOAT8E4M3FN,
    "f8e5m2": TensorProto.FLOAT8E5M2,
    "f16": TensorProto.FLOAT16,
    "bf16": TensorProto.BFLOAT16,
    "f32": TensorProto.FLOAT,
    "f64": TensorProto.DOUBLE,
    **{f"i{bits}": getattr(TensorProto, f"INT{bits}") for bits in (4, 8, 16, 32, 64)},
    **{f"u{bits}": getattr(TensorProto, f"UINT{bits}") for bits in (4, 8, 16, 32, 64)},
}

CORE = openvino.Core()


def _config(model: ModelProto) -> dict[str, str]:
    """On a processor with 16-bit arithmetic, OpenVINO by default runs every model in it.

    That documented loss would hide all other errors, so ask for accuracy, except in a bfloat16 model.
    """
    narrows = CORE.get_property("CPU", "INFERENCE_PRECISION_HINT") != openvino.Type.f32
    types = {value.type.tensor_type.elem_type for value in model.graph.input}
    return {"EXECUTION_MODE_HINT": "ACCURACY"} if narrows and types != {TensorProto.BFLOAT16} else {}


def _bytes(tensor: openvino.Tensor) -> np.ndarray:
    return tensor.data.reshape(-1).view(np.uint8)


def _run(model: ModelProto, feeds: onnx_model.Feeds) -> np.ndarray:
    """Tensors cross as ONNX's bytes, as OpenVINO cannot read the arrays of ml_dtypes."""
    config = _config(model)
    with refusals(Exception, missing=MISSING):
        compiled = CORE.compile_model(CORE.read_model(model.SerializeToString()), "CPU", config)
        request = compiled.create_infer_request()
    for name, array in feeds.items():
        _bytes(request.get_tensor(name))[:] = np.frombuffer(numpy_helper.from_array(array).raw_data, np.uint8)
    with refusals(Exception):
        request.infer()
    result = request.get_output_tensor()
    kind = ELEMENT_TYPES[result.element_type.get_type_name()]
    return numpy_helper.to_array(
        TensorProto(data_type=kind, dims=list(result.shape), raw_data=_bytes(result).tobytes())
    )


def _limits(op: str, arguments: dict) -> None:
    """What OpenVINO's documentation says that it does not offer."""
    if OPERATORS[op].comparison.of_sums and onnx_model.result_dtype(op, arguments) == np.float64:
        raise NotImplementedError("float64 is not among the types that the CPU plugin computes in")
    if op == "col2im" and len(arguments["image_shape"]) != 2:
        raise NotImplementedError("Col2Im-15 is specified for two spatial axes")


globals().update(onnx_model.operators(_run, _limits, opt_in=onnx_model.ADDITIONS))
