"""MatMul takes an empty constant for a scalar, and fails.

ONNX's MatMul behaves like `numpy.matmul`, where a sum of no products is 0.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,0] a) => (float[] y)
    { y = MatMul (a, b) }
""")
a = np.ones((1, 0), np.float32)
model.graph.initializer.append(onnx.numpy_helper.from_array(a.T, "b"))
print("OpenVINO", openvino.__version__)
print("wanted", [0.0])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
)
y = compiled({"a": a})[0]
print("got   ", y.ravel().tolist())
