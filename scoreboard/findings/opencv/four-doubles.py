"""Add takes a column of four float64 values for a single one.

Every channel gets the first bias. Other lengths and float32 are right. OpenCV's arithmetic reads such a
column as a `cv::Scalar`.

ONNX's Add broadcasts as NumPy does.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (double[1,4,1] x) => (double[] y)
    <double[4,1] bias = {1, 2, 3, 4}>
    { y = Add (x, bias) }
""")
x = np.zeros((1, 4, 1))
print("OpenCV", cv2.__version__)
print("wanted", [1.0, 2.0, 3.0, 4.0])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", y.ravel().tolist())
