"""Integer products are summed in float32.

Sums over 2^24 lose their last bits, in ConvInteger and QLinearConv too. ONNX asks for an exact sum in 32
bits.
"""

import numpy as np
import onnx
import openvino

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (uint8[1,259] a, uint8[259,1] b) => (int32[] y)
    { y = MatMulInteger (a, b) }
""")
a = np.full((1, 259), 255, np.uint8)
b = a.reshape(259, 1)
print("wanted", [259 * 255 * 255])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
)
y = compiled({"a": a, "b": b})[0]
print("got   ", y.ravel().tolist())
