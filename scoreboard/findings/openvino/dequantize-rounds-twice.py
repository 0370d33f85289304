"""DequantizeLinear is not correctly rounded.

The results are those of `x * scale - zero * scale`, where the second product is rounded by itself. Close to
the zero point, the error is many steps of the result's type.
"""

import numpy as np
import onnx
import openvino

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (uint8[1] x) => (float[] y)
    <float scale = {0.1}, uint8 zero = {131}>
    { y = DequantizeLinear (x, scale, zero) }
""")
x = np.array([132], np.uint8)
print("wanted", [float(np.float32(0.1))])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
)
y = compiled({"x": x})[0]
print("got   ", y.ravel().tolist())
