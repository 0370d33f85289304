"""Cast to float8 never saturates.

ONNX's Cast has a table for float8. With `saturate = 1`, the default, what is out of range becomes the largest
finite value.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1] x) => (float8e4m3fn[] y)
    { y = Cast <to = 17, saturate = 1> (x) }
""")
x = np.array([1000], np.float32)
print("OpenVINO", openvino.__version__)
print("wanted", "0x7e")
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
)
y = compiled({"x": x})[0]
print("got   ", hex(y.view(np.uint8).item()))
