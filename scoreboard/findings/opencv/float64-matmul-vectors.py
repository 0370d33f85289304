"""MatMul stops at an assertion when a float64 factor is a vector.

ONNX's MatMul behaves like `numpy.matmul`, which takes vectors.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (double[1,2] a) => (double[] y)
    <double[2] b = {1, 1}>
    { y = MatMul (a, b) }
""")
a = np.full((1, 2), 1, np.float64)
print("OpenCV", cv2.__version__)
print("wanted", [2.0])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(a, wrap_channels=False), "a")
y = net.forward()
print("got   ", y.ravel().tolist())
