"""ConvTranspose refuses an output_padding that is under the dilation but not the stride.

ONNX says that output_padding "must be less than the corresponding stride/dilation dimension". This spec reads
that as the larger of the two.
"""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import numpy as np
import onnx
import onnxruntime

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,1,1] x) => (float[] y)
    <float[1,1,2] w = {1, 2}>
    { y = ConvTranspose <dilations = [2], output_padding = [1]> (x, w) }
""")
x = np.array([[[1]]], np.float32)
print("ONNX Runtime", onnxruntime.__version__)
print("wanted", [1.0, 0.0, 2.0, 0.0])
y = onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"x": x})[0]
print("got   ", y.ravel().tolist())
