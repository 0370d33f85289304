"""OpenCV's dnn module, on models with constant weights."""

from __future__ import annotations

import numpy as np

from opspec.adapters import allowed, importing, refusals
from opspec.operators.groups import BIASES

with importing("opencv", "opencv-python-headless onnx"):
    import cv2
    from onnx import ModelProto

from opspec.adapters import onnx_model

VERSION = cv2.__version__
ALLOW = [
    "double-rounding:cast",
    *allowed("flush-to-zero", *BIASES, "cast", "conv", "conv_transpose"),
    *allowed("unchecked-arguments", *BIASES, "bitcast", "conv", "conv_transpose", "non_max_suppression"),
    *allowed(
        "unchecked-arguments",
        "quantize_linear",
        "dequantize_linear",
        "conv_integer",
        "qlinear_conv",
        "qlinear_matmul",
    ),
]


def _run(model: ModelProto, feeds: onnx_model.Feeds) -> np.ndarray:
    with refusals(cv2.error, missing=("Unsupported operations",)):
        net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
        for name, array in feeds.items():
            net.setInput(cv2.Mat(array, wrap_channels=False), name)
        return net.forward()


def _limits(op: str, arguments: dict) -> None:
    dtype = onnx_model.result_dtype(op, arguments).name
    if dtype == "bfloat16":
        raise NotImplementedError("no result is bfloat16")
    if dtype == "float64" and op in ("conv", "conv_transpose"):
        raise NotImplementedError("there is no float64 convolution")


globals().update(onnx_model.operators(_run, _limits))
