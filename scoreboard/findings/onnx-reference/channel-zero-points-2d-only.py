"""ConvInteger misplaces per-channel zero points in 1-D and 3-D.

They are always shaped for two spatial axes. ONNX's ConvInteger takes one for each output channel, and any
number of spatial axes.
"""

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (uint8[1,1,1] x) => (int32[] y)
    <uint8[2,1,1] w = {3, 3}, uint8[2] zeros = {1, 2}, uint8 zero = {0}>
    { y = ConvInteger (x, w, zero, zeros) }
""")
x = np.full((1, 1, 1), 1, np.uint8)
print("onnx", onnx.__version__)
print("wanted", [2, 1])
y = ReferenceEvaluator(model).run(None, {"x": x})[0]
print("got   ", y.ravel().tolist())
