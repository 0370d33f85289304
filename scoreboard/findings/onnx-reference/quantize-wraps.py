"""QuantizeLinear does not saturate huge values.

The quotient is converted to int32 before it is clamped. On x86, an infinity or anything from 2^31 becomes the
most negative int32.

ONNX's formula is `saturate(x / y_scale + y_zero_point)`.
"""

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[2] x) => (uint8[] y)
    <float scale = {1}>
    { y = QuantizeLinear (x, scale) }
""")
x = np.array([1e10, np.inf], np.float32)
print("onnx", onnx.__version__)
print("wanted", [255, 255])
y = ReferenceEvaluator(model).run(None, {"x": x})[0]
print("got   ", y.ravel().tolist())
