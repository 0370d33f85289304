"""A grouped QLinearConv in 3-D pads with 0, and not with the zero point.

It was seen with two output channels in each group, and not with one or eight. In ONNX's reference, padding
adds nothing to a sum.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (uint8[1,2,1,1,1] x) => (uint8[] y)
    <int8[4,1,2,1,1] w = {1, 1, 1, 1, 1, 1, 1, 1}, int8 w_zero = {0}, float one = {1},
     uint8 x_zero = {5}, uint8 y_zero = {100}>
    { y = QLinearConv <group = 2, pads = [0, 0, 0, 1, 0, 1]> (x, one, x_zero, w, one, w_zero, one, y_zero) }
""")
x = np.full((1, 2, 1, 1, 1), 8, np.uint8)
print("OpenVINO", openvino.__version__)
print("wanted", [103, 100] * 4)
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
)
y = compiled({"x": x})[0]
print("got   ", y.ravel().tolist())
