"""QLinearConv crashes on an empty batch.

It divides by zero. ONNX sets no lower limit on the batch.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (int8[0,1,1,1] x) => (int8[] y)
    <int8[1,1,1,1] w = {1}, int8 zero = {0}, float one = {1}>
    { y = QLinearConv <kernel_shape = [1, 1]> (x, one, zero, w, one, zero, one, zero) }
""")
x = np.ones((0, 1, 1, 1), np.int8)
print("OpenCV", cv2.__version__)
print("wanted", [0, 1, 1, 1])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", list(y.shape))
