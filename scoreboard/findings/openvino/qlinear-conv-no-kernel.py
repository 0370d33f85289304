"""QLinearConv finds no kernel for uint8 weights with the zero point 0.

Compiling fails when the input's zero point is not 0 as well.

ONNX's QLinearConv takes uint8 weights, and any zero points.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (uint8[1,1,1,1] x) => (uint8[] y)
    <uint8[2,1,1,1] w = {1, 2}, float one = {1}, uint8 zero = {0}, uint8 five = {5},
     int32[2] bias = {1, 1}>
    { y = QLinearConv (x, one, five, w, one, zero, one, zero, bias) }
""")
x = np.full((1, 1, 1, 1), 8, np.uint8)
print("OpenVINO", openvino.__version__)
print("wanted", [4, 7])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
)
y = compiled({"x": x})[0]
print("got   ", y.ravel().tolist())
