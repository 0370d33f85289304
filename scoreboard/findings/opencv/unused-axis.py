"""QuantizeLinear and DequantizeLinear check `axis` even with a single scale.

ONNX says that the attribute is used only with a scale for each index.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,2] x) => (uint8[] y)
    <float scale = {1}>
    { y = QuantizeLinear <axis = 5> (x, scale) }
""")
x = np.array([[1, 2]], np.float32)
print("wanted", [1, 2])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", y.ravel().tolist())
