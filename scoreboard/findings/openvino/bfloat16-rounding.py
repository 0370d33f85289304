"""Narrowing to bfloat16 truncates every second value.

Where the last kept bit is 0, the rest is dropped, even just under the next value. Sums in bfloat16 end the
same way. ONNX states no rounding mode.
"""

import numpy as np
import onnx
import openvino

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1] x) => (bfloat16[] y)
    { y = Cast <to = 16> (x) }
""")
x = np.array([0x3F80FFFF], np.uint32).view(np.float32)
print("wanted", "0x3f81")
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
)
y = compiled({"x": x})[0]
print("got   ", hex(y.view(np.uint16).item()))
