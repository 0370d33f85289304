"""ConvTranspose leaves output_padding out of the pads for output_shape.

ONNX counts it in the total to crop. Without it the result is shifted.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,1,2] x) => (float[] y)
    <float[1,1,2] w = {1, 2}>
    { y = ConvTranspose <kernel_shape = [2], strides = [2], output_padding = [1], output_shape = [4]> (x, w) }
""")
x = np.array([[[1, 10]]], np.float32)
print("OpenCV", cv2.__version__)
print("wanted", [2.0, 10.0, 20.0, 0.0])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", y.ravel().tolist())
