"""Conv turns NaN and infinity into the largest float32.

A NaN in the input leaves no trace in the result. Negative infinity survives. In float16, NaN ends as
infinity.

ONNX's Conv is a sum of products and a bias, with no clamp.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,1,3] x) => (float[] y)
    <float[1,1,1] w = {1}>
    { y = Conv <kernel_shape = [1]> (x, w) }
""")
x = np.array([[[np.nan, np.inf, -np.inf]]], np.float32)
print("OpenCV", cv2.__version__)
print("wanted", [np.nan, np.inf, -np.inf])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", y.ravel().tolist())
