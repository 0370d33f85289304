"""Grouped ConvTranspose gives every group the first group's bias.

ONNX's bias has one value for each of the M output channels.
"""

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,2,1] x) => (float[] y)
    <float[2,1,1] w = {1, 1}, float[2] bias = {10, 20}>
    { y = ConvTranspose <group = 2> (x, w, bias) }
""")
x = np.array([[[1], [2]]], np.float32)
print("onnx", onnx.__version__)
print("wanted", [11.0, 22.0])
y = ReferenceEvaluator(model).run(None, {"x": x})[0]
print("got   ", y.ravel().tolist())
