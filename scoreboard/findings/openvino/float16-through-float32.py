"""Copying float16 changes signalling NaNs.

float16 is widened to float32 on the way in and narrowed on the way out, which sets the quiet bit.
"""

import numpy as np
import onnx
import openvino

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float16[1,1] x) => (float16[] y)
    <int64[1] axes = {0}>
    { y = Unsqueeze (x, axes) }
""")
x = np.array([[0x7C01]], np.uint16).view(np.float16)
print("wanted", "0x7c01")
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
)
y = compiled({"x": x})[0]
print("got   ", hex(y.view(np.uint16).item()))
