"""Cast to bfloat16 turns some NaNs into infinity.

A NaN whose payload is all in the dropped bits keeps only its exponent. ONNX's Cast gives an infinity only for
a value that is out of range.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1] x) => (bfloat16[] y)
    { y = Cast <to = 16> (x) }
""")
x = np.array([0x7F800001], np.uint32).view(np.float32)
print("OpenCV", cv2.__version__)
print("wanted", [np.nan])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", y.ravel().tolist())
