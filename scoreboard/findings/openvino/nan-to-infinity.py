"""Cast to bfloat16 turns some NaNs into infinity.

A NaN whose payload is all in the dropped bits keeps only its exponent.
"""

import numpy as np
import onnx
import openvino

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1] x) => (bfloat16[] y)
    { y = Cast <to = 16> (x) }
""")
x = np.array([0x7F800001], np.uint32).view(np.float32)
print("wanted", "a NaN, such as 0x7fc0")
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
)
y = compiled({"x": x})[0]
print("got   ", hex(y.view(np.uint16).item()))
