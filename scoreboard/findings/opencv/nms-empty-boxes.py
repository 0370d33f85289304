"""NonMaxSuppression lets one empty box suppress another.

Two boxes with no area count as overlapping fully, however far apart they are.

ONNX suppresses a box whose intersection over union is over the threshold, and does not say what 0 / 0 is.
"""

import cv2
import numpy as np
import onnx

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,2,4] boxes, float[1,1,2] scores) => (int64[] y)
    <int64 limit = {2}, float iou = {0.5}>
    { y = NonMaxSuppression (boxes, scores, limit, iou) }
""")
boxes = np.array([[[1, 1, 1, 1], [5, 5, 5, 5]]], np.float32)
scores = np.array([[[2, 1]]], np.float32)
print("OpenCV", cv2.__version__)
print("wanted", [0, 1])
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(cv2.Mat(boxes, wrap_channels=False), "boxes")
net.setInput(cv2.Mat(scores, wrap_channels=False), "scores")
y = net.forward()
print("got   ", y.reshape(-1, 3)[:, 2].tolist())
