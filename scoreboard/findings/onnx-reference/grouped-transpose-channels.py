"""Grouped ConvTranspose fails unless it has as many outputs as inputs.

It slices the weights' first axis by output channel, though that axis counts input channels. An upstream
change repaired the slice that puts the groups' results together. The version measured has that repair, and
still slices the weights in this way.

ONNX's weights have the shape `[C, M/group, k...]`, for any C and M that the groups divide.
"""

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,4,1] x) => (float[] y)
    <float[4,1,1] w = {1, 1, 1, 1}>
    { y = ConvTranspose <group = 2> (x, w) }
""")
x = np.array([[[1], [2], [3], [4]]], np.float32)
print("onnx", onnx.__version__)
print("wanted", [3.0, 7.0])
y = ReferenceEvaluator(model).run(None, {"x": x})[0]
print("got   ", y.ravel().tolist())
