"""A zero point for each row is applied to the columns.

ONNX's MatMulInteger and QLinearMatMul take a vector of M zero points for a left factor of shape `[M, K]`. The
vector is broadcast along the columns instead, so a square factor gives a wrong result, and
others are refused.
"""

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator


def show(wanted, graph, **inputs):
    model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["": 22]>' + graph)
    print("wanted", wanted, "from", *(node.op_type for node in model.graph.node))
    try:
        y = ReferenceEvaluator(model).run(None, inputs)[0]
        print("got   ", y.ravel().tolist())
    except Exception as error:
        print("got    an error: ...", " ".join(str(error).split())[-90:])


print("onnx", onnx.__version__)

graph = """
    g (uint8[2,3] a) => (int32[] y)
    <uint8[3,1] b = {1, 1, 1}, uint8[2] zeros = {1, 2}>
    { y = MatMulInteger (a, b, zeros) }
"""
a = np.full((2, 3), 5, np.uint8)
show([12, 9], graph, a=a)

graph = """
    g (uint8[2,2] a) => (int32[] y)
    <uint8[2,1] b = {1, 1}, uint8[2] zeros = {1, 2}>
    { y = MatMulInteger (a, b, zeros) }
"""
a = np.full((2, 2), 5, np.uint8)
show([8, 6], graph, a=a)

graph = """
    g (uint8[2,3] a) => (uint8[] y)
    <uint8[3,1] b = {1, 1, 1}, float[2] scales = {1, 1}, uint8[2] zeros = {1, 2}, float one = {1}, uint8
     zero = {0}>
    { y = QLinearMatMul (a, scales, zeros, b, one, zero, one, zero) }
"""
a = np.full((2, 3), 5, np.uint8)
show([12, 9], graph, a=a)
