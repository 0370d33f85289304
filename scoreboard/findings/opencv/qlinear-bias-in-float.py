"""QLinearConv rounds a large sum before it adds the bias.

Over 2^24 the sum loses its last bits, as a float32 would. They show when the bias cancels the rest. ONNX does
not say in which type QLinearConv adds the bias. It is this spec's choice that the sum with the bias is exact.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (int8[1,2049,1,1] x) => (int8[] y)
    <float one = {1}, int8 zero = {0}, int8 low = {-128}, int32[1] bias = {-66356865}>
    { y = QLinearConv <kernel_shape = [1, 1]> (x, one, low, w, one, zero, one, zero, bias) }
""")
x = np.full((1, 2049, 1, 1), 127, np.int8)
model.graph.initializer.append(onnx.numpy_helper.from_array(x, "w"))
print("OpenCV", cv2.__version__)
print("wanted", [2049 * 255 * 127 - 66356865])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", y.ravel().tolist())
