"""Conv reads the next row in place of a wide right pad.

It shows with one input and one output channel, where the pad is wider than the kernel.

ONNX's Conv takes any pads of 0 or more.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,1,2,4] x) => (float[] y)
    <float[1,1,1,1] w = {1}>
    { y = Conv <pads = [0, 0, 0, 3]> (x, w) }
""")
x = np.array([[[[1, 2, 3, 4], [5, 6, 7, 8]]]], np.float32)
print("OpenVINO", openvino.__version__)
print("wanted", [1.0, 2.0, 3.0, 4.0, 0.0, 0.0, 0.0])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
)
y = compiled({"x": x})[0]
print("got   ", y[0, 0, 0].tolist())
