"""ConvTranspose with SAME_UPPER and output_shape crops the odd cell at the beginning.

That is what the formula in OpenVINO's own specification of the operation gives. ONNX's formula, which this
spec follows, crops it at the end.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,1,1] x) => (float[] y)
    <float[1,1,3] w = {1, 2, 3}>
    { y = ConvTranspose <auto_pad = "SAME_UPPER", output_shape = [2]> (x, w) }
""")
x = np.array([[[1]]], np.float32)
print("OpenVINO", openvino.__version__)
print("wanted", [1.0, 2.0])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
)
y = compiled({"x": x})[0]
print("got   ", y.ravel().tolist())
