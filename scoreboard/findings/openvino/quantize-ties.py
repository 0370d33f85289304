"""QuantizeLinear adds the zero point before it rounds.

ONNX rounds the quotient to even first. With an odd zero point, every tie goes the other way.
"""

import numpy as np
import onnx
import openvino

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[2] x) => (uint8[] y)
    <float scale = {1}, uint8 zero = {1}>
    { y = QuantizeLinear (x, scale, zero) }
""")
x = np.array([0.5, 1.5], np.float32)
print("wanted", [1, 3])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
)
y = compiled({"x": x})[0]
print("got   ", y.ravel().tolist())
