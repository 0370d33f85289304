"""A batched QLinearMatMul rounds a value near a tie the wrong way.

The sum below is -4, and scaled it is -8.50025. That is further from the tie than a float32 multiplier errs.
ONNX asks for the nearest integer, but does not say how exactly the scaling is done.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (int8[2,1,15] a) => (int8[] y)
    <float a_scale = {0.0235294}, float b_scale = {0.0041377}, float y_scale = {4.581407e-05}, int8 low
     = {-128}, int8 zero = {0}>
    { y = QLinearMatMul (a, a_scale, low, b, b_scale, zero, y_scale, zero) }
""")
a = np.array([[[1, 2, 1, 1, 3, 2, 2, 0, 3, 3, 1, 1, 0, 1, 1]]] * 2, np.int8) + np.int8(-128)
b = np.array([[-3, 2, -2, -2, 2, -3, 1, -1, 2, -2, -3, 1, -3, -2, 1], [1] * 15], np.int8)
model.graph.initializer.append(onnx.numpy_helper.from_array(b[..., None], "b"))
print("OpenVINO", openvino.__version__)
print("wanted", -9)
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
)
y = compiled({"a": a})[0]
print("got   ", y.item(0))
