"""QLinearConv saturates to the range of its input's type.

ONNX gives the result the type of its zero point, which may differ from the input's.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (int8[1,1,1,1] x) => (uint8[] y)
    <int8[1,1,1,1] w = {2}, float one = {1}, int8 zero = {0}, uint8 y_zero = {0}>
    { y = QLinearConv <kernel_shape = [1, 1]> (x, one, zero, w, one, zero, one, y_zero) }
""")
x = np.full((1, 1, 1, 1), 100, np.int8)
print("OpenCV", cv2.__version__)
print("wanted", [200])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", y.ravel().tolist())
