"""QuantizeLinear refuses a short last block.

ONNX gives an axis of D cells `ceil(D / block_size)` scales.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,3] x) => (uint8[] y)
    <float[1,2] scales = {1, 2}, uint8[1,2] zeros = {0, 0}>
    { y = QuantizeLinear <block_size = 2> (x, scales, zeros) }
""")
x = np.full((1, 3), 2, np.float32)
print("OpenVINO", openvino.__version__)
print("wanted", [2, 2, 1])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
)
y = compiled({"x": x})[0]
print("got   ", y.ravel().tolist())
