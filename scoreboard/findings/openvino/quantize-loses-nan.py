"""QuantizeLinear turns NaN into the lowest float8.

ONNX's QuantizeLinear refers to the tables of Cast, in which NaN stays NaN.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1] x) => (float8e4m3fn[] y)
    <float scale = {1}, float8e4m3fn zero = {0}>
    { y = QuantizeLinear (x, scale, zero) }
""")
x = np.array([np.nan], np.float32)
print("OpenVINO", openvino.__version__)
print("wanted", "0x7f")
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
)
y = compiled({"x": x})[0]
print("got   ", hex(y.view(np.uint8).item()))
