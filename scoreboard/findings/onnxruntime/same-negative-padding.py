"""SAME_UPPER skips the first cells when the stride is well over the kernel.

The total padding comes out negative, and is split between both ends without being raised to 0. ONNX does not
say what a negative total means; its reference evaluator starts at cell 0.
"""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import numpy as np
import onnx
import onnxruntime

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,1,5] x) => (float[] y)
    <float[1,1,1] w = {1}>
    { y = Conv <strides = [5], auto_pad = "SAME_UPPER"> (x, w) }
""")
x = np.array([[[1, 2, 3, 4, 5]]], np.float32)
print("ONNX Runtime", onnxruntime.__version__)
print("wanted", [1.0])
y = onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"x": x})[0]
print("got   ", y.ravel().tolist())
