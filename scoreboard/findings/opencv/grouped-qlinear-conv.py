"""Grouped QLinearConv gives some channels the input of the wrong group.

It takes int8 weights with the zero point 0, and a group whose outputs are over 8 and no multiple of 8. ONNX's
QLinearConv takes any channels that the groups divide.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (int8[1,2,1] x) => (int8[] y)
    <int8[18,1,1] w = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}, float one = {1}, int8 zero
     = {0}>
    { y = QLinearConv <kernel_shape = [1], group = 2> (x, one, zero, w, one, zero, one, zero) }
""")
x = np.array([[[1], [2]]], np.int8)
print("OpenCV", cv2.__version__)
print("wanted", [1] * 9 + [2] * 9)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", y.ravel().tolist())
