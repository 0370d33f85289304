"""A batched MatMul with a bias does not compile when it has no rows.

ONNX's MatMul behaves like `numpy.matmul`, which gives an empty result.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[2,0,1] a) => (float[] y)
    <float[2,1,2] b = {1, 1, 1, 1}, float[2] bias = {1, 2}>
    { product = MatMul (a, b) y = Add (product, bias) }
""")
a = np.ones((2, 0, 1), np.float32)
print("OpenVINO", openvino.__version__)
print("wanted", [2, 0, 2])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
)
y = compiled({"a": a})[0]
print("got   ", list(y.shape))
