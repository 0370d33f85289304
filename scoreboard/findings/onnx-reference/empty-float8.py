"""DequantizeLinear fails on an empty float8 tensor.

It takes the minimum of the zero points, to see that all are 0. With blocks, an empty tensor has none. ONNX
sets no lower limit on an extent.
"""

import ml_dtypes
import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float8e4m3fn[0,2] x, float[0,1] scales, float8e4m3fn[0,1] zeros) => (float[] y)
    { y = DequantizeLinear <block_size = 2> (x, scales, zeros) }
""")
x = np.zeros((0, 2), ml_dtypes.float8_e4m3fn)
scales, zeros = np.ones((0, 1), np.float32), x[:, :1]
print("onnx", onnx.__version__)
print("wanted", [0, 2])
y = ReferenceEvaluator(model).run(None, {"x": x, "scales": scales, "zeros": zeros})[0]
print("got   ", list(y.shape))
