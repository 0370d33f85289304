"""QuantizeLinear is wrong when its blocks do not lie along the last axis.

Some cells get the wrong scale, and others are never written. ONNX allows blocks along any axis.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[2,2] x) => (uint8[] y)
    <float[1,2] scales = {1, 2}>
    { y = QuantizeLinear <axis = 0, block_size = 2> (x, scales) }
""")
x = np.full((2, 2), 8, np.float32)
print("OpenCV", cv2.__version__)
print("wanted", [8, 4, 8, 4])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", y.ravel().tolist())
