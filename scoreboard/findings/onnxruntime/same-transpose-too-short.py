"""ConvTranspose in a SAME mode is shorter when the stride is over the kernel.

The standard is in two minds. ONNX's text says that the result has the input's extent times the stride, which
is 6 below, and this spec follows it. ONNX's shape inference (onnx 1.24) gives 4, as ONNX Runtime does.
"""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import numpy as np
import onnx
import onnxruntime

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,1,2] x) => (float[] y)
    <float[1,1,1] w = {1}>
    { y = ConvTranspose <strides = [3], auto_pad = "SAME_UPPER"> (x, w) }
""")
x = np.array([[[1, 2]]], np.float32)
print("ONNX Runtime", onnxruntime.__version__)
print("wanted", [1, 1, 6])
y = onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"x": x})[0]
print("got   ", list(y.shape))
