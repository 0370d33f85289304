"""A cast to bfloat16 stops at the largest finite number.

ONNX's Cast gives an infinity for a float that is out of the result's range.
Its attribute `saturate` is for float8 alone.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1] x) => (bfloat16[] y)
    { y = Cast <to = 16> (x) }
""")
print("OpenCV", cv2.__version__)
print("wanted", [np.inf])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(np.array([np.finfo(np.float32).max]), wrap_channels=False), "x")
print("got   ", net.forward().ravel().tolist())
