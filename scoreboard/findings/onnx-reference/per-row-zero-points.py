"""A zero point for each row is refused.

ONNX gives MatMulInteger and QLinearMatMul a vector of zero points, one for each row of the left factor.
"""

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (uint8[2,3] a) => (int32[] y)
    <uint8[3,1] b = {1, 1, 1}, uint8[2] zero = {1, 2}>
    { y = MatMulInteger (a, b, zero) }
""")
a = np.full((2, 3), 5, np.uint8)
print("wanted", [12, 9])
y = ReferenceEvaluator(model).run(None, {"a": a})[0]
print("got   ", y.ravel().tolist())
