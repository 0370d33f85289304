"""QuantizeLinear with a single 4-bit zero point saturates at 8 bits.

With a zero point for each channel it is right. ONNX saturates int4 to -8 and 7.
"""

import cv2
import ml_dtypes
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1] x) => (int4[] y)
    <float scale = {1}>
    { y = QuantizeLinear (x, scale, zero) }
""")
x = np.array([100], np.float32)
model.graph.initializer.append(onnx.numpy_helper.from_array(np.zeros((), ml_dtypes.int4), "zero"))
print("OpenCV", cv2.__version__)
print("wanted", [7])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", y.ravel().tolist())
