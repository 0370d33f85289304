"""MatMul stops at an assertion when a factor is empty.

ONNX's MatMul behaves like `numpy.matmul`, where a sum of no products is 0.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,0] a) => (float[] y)
    { y = MatMul (a, b) }
""")
a = np.ones((1, 0), np.float32)
model.graph.initializer.append(onnx.numpy_helper.from_array(a.T, "b"))
print("OpenCV", cv2.__version__)
print("wanted", [0.0])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(a, wrap_channels=False), "a")
y = net.forward()
print("got   ", y.ravel().tolist())
