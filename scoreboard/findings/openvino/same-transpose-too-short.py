"""ConvTranspose in a SAME mode is too short when the stride is over the kernel.

ONNX states that the result has the input's extent times the stride.
"""

import numpy as np
import onnx
import openvino

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,1,2] x) => (float[] y)
    <float[1,1,1] w = {1}>
    { y = ConvTranspose <strides = [3], auto_pad = "SAME_UPPER"> (x, w) }
""")
x = np.array([[[1, 2]]], np.float32)
print("wanted", [1, 1, 6])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
)
y = compiled({"x": x})[0]
print("got   ", list(y.shape))
