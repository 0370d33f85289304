"""Col2Im takes negative pads.

ONNX asks for pads of 0 or more, and Conv refuses others. Col2Im moves the window inwards.
"""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import numpy as np
import onnx
import onnxruntime

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,1,1] x) => (float[] y)
    <int64[2] image = {1, 2}, int64[2] block = {1, 1}>
    { y = Col2Im <pads = [0, -1, 0, 0]> (x, image, block) }
""")
x = np.array([[[5]]], np.float32)
print("ONNX Runtime", onnxruntime.__version__)
print("wanted", "an error")
y = onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"x": x})[0]
print("got   ", y.ravel().tolist())
