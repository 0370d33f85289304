"""MatMul with a bias crashes when its left factor has no rows.

ONNX's MatMul behaves like `numpy.matmul`, which gives an empty result.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[0,1] a) => (float[] y)
    <float[1,2] b = {1, 1}, float[2] bias = {1, 1}>
    { product = MatMul (a, b) y = Add (product, bias) }
""")
a = np.ones((0, 1), np.float32)
print("OpenCV", cv2.__version__)
print("wanted", [0, 2])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(a, wrap_channels=False), "a")
y = net.forward()
print("got   ", list(y.shape))
