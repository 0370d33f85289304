"""QLinearMatMul and QLinearConv saturate in 16 bits.

On x86 processors without VNNI, two neighbouring products are added in 16 bits, with saturation. OpenVINO's
documentation describes this, and suggests weights of 7 bits.
"""

import numpy as np
import onnx
import openvino

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (uint8[1,2] a) => (uint8[] y)
    <int8[2,1] b = {127, 127}, float one = {1}, float step = {255}, uint8 zero = {0}, int8 b_zero = {0}>
    { y = QLinearMatMul (a, one, zero, b, one, b_zero, step, zero) }
""")
a = np.array([[255, 255]], np.uint8)
print("wanted", [254])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
)
y = compiled({"a": a})[0]
print("got   ", y.ravel().tolist())
