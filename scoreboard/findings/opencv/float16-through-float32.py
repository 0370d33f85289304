"""Copying float16 changes signalling NaNs.

float16 is widened to float32 on the way in and narrowed on the way out, which sets the quiet bit.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float16[1,1] x) => (float16[] y)
    <int64[1] axes = {0}>
    { y = Unsqueeze (x, axes) }
""")
x = np.array([[0x7C01]], np.uint16).view(np.float16)
print("wanted", "0x7c01")
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", hex(y.view(np.uint16).item()))
