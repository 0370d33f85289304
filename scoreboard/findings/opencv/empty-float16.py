"""An empty float16 result comes back as float32."""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float16[0,1,2] x) => (float16[] y)
    <float16[1,1,1] w = {15360}>
    { y = Conv <kernel_shape = [1]> (x, w) }
""")
x = np.zeros((0, 1, 2), np.float16)
print("wanted", "float16")
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", y.dtype)
