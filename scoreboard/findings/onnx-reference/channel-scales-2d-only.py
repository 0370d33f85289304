"""QLinearConv misplaces per-channel scales in 1-D and 3-D.

The scales are always shaped for two spatial axes. Broadcasting then fails, or applies them along another
axis.

ONNX's QLinearConv takes one scale for each output channel, and any number of spatial axes.
"""

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (uint8[1,1,1,1,1] x) => (uint8[] y)
    <uint8[2,1,1,1,1] w = {1, 1}, float[2] scales = {1, 2}, uint8[2] zeros = {0, 0}, float one = {1},
     uint8 zero = {0}>
    { y = QLinearConv (x, one, zero, w, scales, zeros, one, zero) }
""")
x = np.full((1, 1, 1, 1, 1), 3, np.uint8)
print("onnx", onnx.__version__)
print("wanted", [3, 6])
y = ReferenceEvaluator(model).run(None, {"x": x})[0]
print("got   ", y.ravel().tolist())
