"""QLinearConv sums in float32.

Sums over 2^24 lose their last bits, which shows where a bias or later products cancel the sum. ONNX does not
say in which type QLinearConv sums.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

text = """
    <ir_version: 10, opset_import: ["": 22]>
    g (int8[1,519,1,1] x) => (int8[] y)
    <int8[1,519,1,1] w = {WEIGHTS}, float one = {1}, int8 zero = {0}, int8 low = {-128},
     int32[1] bias = {-16807815}>
    { y = QLinearConv (x, one, low, w, one, zero, one, zero, bias) }
"""
model = onnx.parser.parse_model(text.replace("WEIGHTS", ", ".join(["127"] * 519)))
print("OpenVINO", openvino.__version__)
print("wanted", [519 * 255 * 127 - 16807815])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
)
print("got   ", compiled({"x": np.full((1, 519, 1, 1), 127, np.int8)})[0].ravel().tolist())
