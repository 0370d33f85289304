"""QLinearMatMul applies per-row scales to the columns.

With a square left factor the result is wrong. Other shapes, and scales with batch axes, are refused.

ONNX's QLinearMatMul takes a vector of M scales for a left factor of shape `[M, K]`.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (int8[2,2] a) => (int8[] y)
    <int8[2,1] b = {1, 0}, float[2] scales = {1, 2}, int8[2] zeros = {0, 0}, float one = {1},
     int8 zero = {0}>
    { y = QLinearMatMul (a, scales, zeros, b, one, zero, one, zero) }
""")
a = np.ones((2, 2), np.int8)
print("OpenCV", cv2.__version__)
print("wanted", [1, 2])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(a, wrap_channels=False), "a")
y = net.forward()
print("got   ", y.ravel().tolist())
