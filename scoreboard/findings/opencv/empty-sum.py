"""ReduceSum fails on an empty batch.

ONNX says that a sum over no values is 0.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[0,2] x) => (float[] y)
    <int64[1] axes = {0}>
    { y = ReduceSum <keepdims = 0> (x, axes) }
""")
x = np.zeros((0, 2), np.float32)
print("OpenCV", cv2.__version__)
print("wanted", [0.0, 0.0])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", y.ravel().tolist())
