"""uint8 times int8 saturates in 16 bits.

On x86 processors without VNNI, two neighbouring products are added in 16 bits, with saturation. QLinearConv
and QLinearMatMul do the same. ONNX Runtime's guide to quantisation warns of this, and suggests
`reduce_range` or uint8 weights.
"""

import numpy as np
import onnx
import onnxruntime

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (uint8[1,2] a) => (int32[] y)
    <int8[2,1] b = {127, 127}>
    { y = MatMulInteger (a, b) }
""")
a = np.array([[255, 255]], np.uint8)
print("wanted", [2 * 255 * 127])
y = onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"a": a})[0]
print("got   ", y.ravel().tolist())
