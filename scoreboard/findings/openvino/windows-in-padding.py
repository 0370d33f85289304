"""Conv crashes when every window lies in the padding.

It was seen with a bias and a dilation over 1. Smaller such models do not always crash.

ONNX's Conv takes any pads of 0 or more.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[2,6,1] x) => (float[] y)
    <float[2,3,1] w = {1, 1, 1, 1, 1, 1}, float[2] bias = {5, 7}>
    { y = Conv <group = 2, strides = [2], pads = [1, 1], dilations = [2]> (x, w, bias) }
""")
x = np.ones((2, 6, 1), np.float32)
print("OpenVINO", openvino.__version__)
print("wanted", [5.0, 5.0, 7.0, 7.0] * 2)
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
)
y = compiled({"x": x})[0]
print("got   ", y.ravel().tolist())
