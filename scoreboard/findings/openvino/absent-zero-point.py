"""ConvInteger and MatMulInteger fail when only the second zero point is given.

ONNX leaves out an optional input by giving it an empty name.
"""

import numpy as np
import onnx
import openvino

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (uint8[1,1] a) => (int32[] y)
    <uint8[1,1] b = {5}, uint8 zero = {1}>
    { y = MatMulInteger (a, b, "", zero) }
""")
a = np.array([[2]], np.uint8)
print("wanted", [8])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"INFERENCE_PRECISION_HINT": "f32"}
)
y = compiled({"a": a})[0]
print("got   ", y.ravel().tolist())
