"""OpenCV's dnn module, on models with constant weights."""

from __future__ import annotations

import numpy as np

from opspec.adapters import importing, refusals

with importing("opencv", "opencv-python-headless onnx"):
    import cv2
    from onnx import ModelProto

from opspec.adapters import onnx_model

VERSION = cv2.__version__
ALLOW = []


def _run(model: ModelProto, feeds: onnx_model.Feeds) -> np.ndarray:
    with refusals(cv2.error, missing=("Unsupported operations",)):
        net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
        for name, array in feeds.items():
            net.setInput(cv2.Mat(array, wrap_channels=False), name)
        return net.forward()


globals().update(onnx_model.operators(_run))
