"""IsInf refuses to detect neither sign.

ONNX allows both attributes to be 0.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1] x) => (bool[] y)
    { y = IsInf <detect_negative = 0, detect_positive = 0> (x) }
""")
x = np.array([np.inf], np.float32)
print("OpenCV", cv2.__version__)
print("wanted", [False])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", y.ravel().tolist())
