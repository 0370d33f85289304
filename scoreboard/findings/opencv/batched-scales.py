"""QLinearMatMul refuses scales that have more than one axis.

ONNX's QLinearMatMul takes scales of shape `[..., M, 1]` for the left factor, and `[..., 1, N]` for the right.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (int8[2,1,1] a) => (int8[] y)
    <int8[2,1,1] b = {1, 1}, float[2,1,1] scales = {1, 2}, int8[2,1,1] zeros = {0, 0}, float one = {1},
     int8 zero = {0}>
    { y = QLinearMatMul (a, one, zero, b, scales, zeros, one, zero) }
""")
print("OpenCV", cv2.__version__)
print("wanted", [1, 2])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(np.ones((2, 1, 1), np.int8), wrap_channels=False), "a")
print("got   ", net.forward().ravel().tolist())
