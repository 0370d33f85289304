"""OpenCV's dnn module, on models with constant weights."""

from __future__ import annotations

import numpy as np

from opspec.adapters import allowed, importing, refusals
from opspec.operators.groups import BIASES

with importing("opencv", "opencv-python-headless onnx"):
    import cv2
    from onnx import ModelProto, helper

from opspec.adapters import onnx_model

VERSION = cv2.__version__
ALLOW = [
    "double-rounding:cast",
    *allowed("flush-to-zero", *BIASES, "cast", "conv", "conv_transpose", "matmul"),
    *allowed("unchecked-arguments", *BIASES, "bitcast", "conv", "conv_transpose", "non_max_suppression"),
    *allowed(
        "unchecked-arguments",
        "quantize_linear",
        "dequantize_linear",
        "conv_integer",
        "qlinear_conv",
        "qlinear_matmul",
        "matmul",
    ),
]
MISSING = ("Unsupported operations", "blob data type =")  # The second goes on: "int4 is not supported".


def _run(model: ModelProto, feeds: onnx_model.Feeds) -> np.ndarray:
    with refusals(cv2.error, missing=MISSING):
        net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
        for name, array in feeds.items():
            net.setInput(cv2.Mat(array, wrap_channels=False), name)
        result = net.forward()
    return _narrowed(
        result, helper.tensor_dtype_to_np_dtype(model.graph.output[0].type.tensor_type.elem_type)
    )


@np.errstate(all="ignore")
def _narrowed(result: np.ndarray, dtype: np.dtype) -> np.ndarray:
    """OpenCV's binding widens a type that NumPy lacks. Undo that, unless it would change a value."""
    if dtype.type.__module__ != "ml_dtypes":
        return result
    narrow = result.astype(dtype)
    if dtype.name == "bfloat16" and result.dtype == np.float32:  # By its bits, to keep a NaN's payload.
        narrow = np.asarray(result.view(np.uint32) >> 16, np.uint16).view(dtype)
    return narrow if np.array_equal(narrow.astype(result.dtype), result, equal_nan=True) else result


globals().update(onnx_model.operators(_run, opt_in=onnx_model.ADDITIONS))
