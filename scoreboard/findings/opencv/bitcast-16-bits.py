"""BitCast takes float16 and bfloat16 for 32 bits wide.

They are widened on the way in, so a cast to another 16-bit type is refused.

ONNX's BitCast takes any two types of one width.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 26]>
    g (float16[1] x) => (uint16[] y)
    { y = BitCast <to = 4> (x) }
""")
x = np.ones(1, np.float16)
print("OpenCV", cv2.__version__)
print("wanted", [0x3C00])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(x, wrap_channels=False), "x")
y = net.forward()
print("got   ", y.ravel().tolist())
