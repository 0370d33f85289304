"""ConvTranspose in a SAME mode puts spare cells at both ends.

When the stride is over the kernel, the total padding is negative, and it is split like a positive one. ONNX
does not say what a negative total means.
"""

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,1,2] x) => (float[] y)
    <float[1,1,1] w = {1}>
    { y = ConvTranspose <strides = [3], auto_pad = "SAME_UPPER"> (x, w) }
""")
x = np.array([[[1, 2]]], np.float32)
print("onnx", onnx.__version__)
print("wanted", [1.0, 0.0, 0.0, 2.0, 0.0, 0.0])
y = ReferenceEvaluator(model).run(None, {"x": x})[0]
print("got   ", y.ravel().tolist())
