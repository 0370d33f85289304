"""Col2Im reads the wrong rows under a dilation, unless the image has two axes.

The 2-D kernel is right. An upstream report of NaNs from Col2Im in 3-D points to a wrong index as well; it was
closed as stale.

ONNX's Col2Im takes an image of two or more axes. Each channel has its own block, whose cells lie a dilation
apart. The failures in 1-D lie outside ONNX's rule: ONNX Runtime takes such an image, and gets it wrong too.
"""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import numpy as np
import onnx
import onnxruntime

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,4,1] x) => (float[] y)
    <int64[3] image = {1, 1, 3}, int64[3] block = {1, 1, 2}>
    { y = Col2Im <dilations = [1, 1, 2]> (x, image, block) }
""")
x = np.array([[[1], [2], [3], [4]]], np.float32)
print("ONNX Runtime", onnxruntime.__version__)
print("wanted", [1.0, 0.0, 2.0, 3.0, 0.0, 4.0])
y = onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"x": x})[0]
print("got   ", y.ravel().tolist())
