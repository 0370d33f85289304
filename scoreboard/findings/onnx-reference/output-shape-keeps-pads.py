"""ConvTranspose does not derive pads from output_shape.

Without a SAME mode it keeps `pads`, or zeros. ONNX says that they are ignored and computed afresh. The result
is shifted, or the call fails.
"""

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,1,1] x) => (float[] y)
    <float[1,1,3] w = {1, 2, 3}>
    { y = ConvTranspose <output_shape = [2], pads = [0, 1]> (x, w) }
""")
x = np.array([[[1]]], np.float32)
print("onnx", onnx.__version__)
print("wanted", [2.0, 3.0])
y = ReferenceEvaluator(model).run(None, {"x": x})[0]
print("got   ", y.ravel().tolist())
