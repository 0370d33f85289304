"""Cast from bfloat16 to float8e5m2 turns some NaNs into infinity.

It is those with a small payload. In ONNX's table for float8, NaN stays NaN.
"""

import sys

import ml_dtypes
import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (bfloat16[1] x) => (float8e5m2[] y)
    { y = Cast <to = 19, saturate = 0> (x) }
""")
x = np.array([0x7F81], np.uint16).view(ml_dtypes.bfloat16)
print("OpenVINO", openvino.__version__)
print("wanted", "a NaN, such as 0x7e")
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), "CPU")
y = compiled({"x": x})[0]
print("got   ", hex(y.view(np.uint8).item()))
