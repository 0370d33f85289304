"""Grouped Conv goes wrong, or corrupts the heap, with many input channels.

It was seen with 64 or more inputs in a group, whose outputs are no multiple of 8. The same model with an
image of 28 cells often aborts in `malloc`. ONNX's Conv takes any channels that the groups divide.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,128,8] x) => (float[] y)
    { y = Conv <kernel_shape = [1], group = 2> (x, w) }
""")
x = np.full((1, 128, 8), 1, np.float32)
model.graph.initializer.append(onnx.numpy_helper.from_array(np.ones((24, 64, 1), np.float32), "w"))
print("OpenCV", cv2.__version__)
print("wanted", {64.0})
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", set(y.ravel().tolist()))
