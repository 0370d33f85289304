"""QLinearMatMul fails on an empty batch.

ONNX's QLinearMatMul behaves like `numpy.matmul`, which takes an empty batch.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (int8[0,1,2] a) => (int8[] y)
    <int8[2,1] b = {1, 1}, float one = {1}, int8 zero = {0}>
    { y = QLinearMatMul (a, one, zero, b, one, zero, one, zero) }
""")
a = np.ones((0, 1, 2), np.int8)
print("OpenCV", cv2.__version__)
print("wanted", [0, 1, 1])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(a, wrap_channels=False), "a")
y = net.forward()
print("got   ", list(y.shape))
