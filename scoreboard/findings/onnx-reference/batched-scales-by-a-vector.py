"""Scales of two or more axes give QLinearMatMul's result an extra axis when the other factor is a vector.

ONNX's QLinearMatMul behaves like `numpy.matmul`, whose result lacks a vector's axis. It also takes scales of
shape `[D, 1, N]` for a right factor of shape `[D, K, N]`. They keep their axis of extent 1, and so are
broadcast across the batch.
"""

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (uint8[1] a) => (uint8[] y)
    <uint8[2,1,1] b = {3, 5}, float[2,1,1] scales = {1, 2}, uint8[2,1,1] zeros = {0, 0},
     float one = {1}, uint8 zero = {0}>
    { y = QLinearMatMul (a, one, zero, b, scales, zeros, one, zero) }
""")
print("onnx", onnx.__version__)
print("wanted", [[3], [10]])
print("got   ", ReferenceEvaluator(model).run(None, {"a": np.ones(1, np.uint8)})[0].tolist())
