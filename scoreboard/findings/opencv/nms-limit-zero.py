"""NonMaxSuppression takes a limit of 0 for no limit.

ONNX says that 0, the default, selects nothing.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,2,4] boxes, float[1,1,2] scores) => (int64[] y)
    <int64 limit = {0}, float iou = {0.5}>
    { y = NonMaxSuppression (boxes, scores, limit, iou) }
""")
boxes = np.array([[[0, 0, 1, 1], [5, 5, 6, 6]]], np.float32)
scores = np.array([[[2, 1]]], np.float32)
print("OpenCV", cv2.__version__)
print("wanted", [])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(boxes, wrap_channels=False), "boxes")
net.setInput(cv2.Mat(scores, wrap_channels=False), "scores")
y = net.forward()
print("got   ", y.reshape(-1, 3)[:, 2].tolist())
