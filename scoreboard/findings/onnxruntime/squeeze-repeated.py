"""Squeeze takes the same axis twice.

ONNX forbids that for Unsqueeze, and is silent for Squeeze.
"""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import numpy as np
import onnx
import onnxruntime

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,2] x) => (float[] y)
    <int64[2] axes = {0, 0}>
    { y = Squeeze (x, axes) }
""")
x = np.array([[1, 2]], np.float32)
print("ONNX Runtime", onnxruntime.__version__)
print("wanted", "an error")
y = onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"x": x})[0]
print("got   ", list(y.shape))
