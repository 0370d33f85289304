"""QLinearConv in 3-D is wrong on a volume of depth 1.

It was seen with one input channel in each group, a depth of 1, and a deeper kernel over padding. ONNX's
QLinearConv takes any pads of 0 or more.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (uint8[1,1,1,1,3] x) => (uint8[] y)
    <int8 w_zero = {0}, float one = {1}, uint8 zero = {0}>
    { y = QLinearConv <pads = [1, 1, 0, 1, 1, 0]> (x, one, zero, w, one, w_zero, one, zero) }
""")
x = np.ones((1, 1, 1, 1, 3), np.uint8)
w = np.arange(1, 28, dtype=np.int8).reshape(1, 1, 3, 3, 3)
model.graph.initializer.append(onnx.numpy_helper.from_array(w, "w"))
print("OpenVINO", openvino.__version__)
print("wanted", [13 + 14 + 15])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
)
y = compiled({"x": x})[0]
print("got   ", y.ravel().tolist())
