"""NonMaxSuppression drops a box whose overlap equals the threshold.

ONNX says that such a box is kept. At the default threshold of 0, boxes that do not even touch suppress each
other.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,2,4] boxes, float[1,1,2] scores) => (int64[] y)
    <int64 limit = {2}, float iou = {0}>
    { y = NonMaxSuppression (boxes, scores, limit, iou) }
""")
boxes = np.array([[[0, 0, 1, 1], [5, 5, 6, 6]]], np.float32)
scores = np.array([[[2, 1]]], np.float32)
print("OpenVINO", openvino.__version__)
print("wanted", [0, 1])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
)
y = compiled({"boxes": boxes, "scores": scores})[0]
print("got   ", y.reshape(-1, 3)[:, 2].tolist())
