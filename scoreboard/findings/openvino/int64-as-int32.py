"""int64 data lose their upper half.

The CPU plugin holds int64 as int32, even where it only copies.
"""

import numpy as np
import onnx
import openvino

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (int64[1] x) => (int64[] y)
    <int64[1] axes = {0}>
    { y = Unsqueeze (x, axes) }
""")
x = np.array([2**32 + 1])
print("wanted", [2**32 + 1])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
)
y = compiled({"x": x})[0]
print("got   ", y.ravel().tolist())
