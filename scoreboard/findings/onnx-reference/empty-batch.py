"""ConvTranspose and Col2Im fail on an empty batch.

The result is allocated inside the loop over the batch, so it stays `None`.
"""

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[0,1,2] x) => (float[] y)
    <float[1,1,1] w = {1}>
    { y = ConvTranspose (x, w) }
""")
x = np.zeros((0, 1, 2), np.float32)
print("wanted", [0, 1, 2])
y = ReferenceEvaluator(model).run(None, {"x": x})[0]
print("got   ", list(y.shape))
