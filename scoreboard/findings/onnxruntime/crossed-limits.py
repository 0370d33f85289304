"""Clip takes a minimum that is over its maximum.

ONNX defines that: every result is the maximum. The convolutions and matrix products, float and quantised, all
get their limits from this node.
"""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import numpy as np
import onnx
import onnxruntime

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1] x) => (float[] y)
    <float low = {2}, float high = {1}>
    { y = Clip (x, low, high) }
""")
x = np.array([5], np.float32)
print("ONNX Runtime", onnxruntime.__version__)
print("wanted", "an error")
y = onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"x": x})[0]
print("got   ", y.ravel().tolist())
