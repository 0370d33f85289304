"""QLinearMatMul does not apply per-row scales to the rows.

In int8 every row gets the first scale. In uint8 the scales are applied to the columns of a square left
factor, and other shapes are refused.

ONNX's QLinearMatMul takes a vector of M scales for a left factor of shape `[M, K]`.
"""

import cv2
import numpy as np
import onnx


def show(wanted, graph, a):
    model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["": 22]>' + graph)
    print("wanted", wanted, "from", a.dtype, list(a.shape))
    try:
        net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
        net.setInput(cv2.Mat(a, wrap_channels=False), "a")
        print("got   ", net.forward().ravel().tolist())
    except cv2.error as error:
        print("got    an error: ...", " ".join(str(error).split())[-70:])


print("OpenCV", cv2.__version__)

graph = """
    g (int8[2,1] a) => (int8[] y)
    <int8[1,1] b = {1}, float[2] scales = {1, 2}, int8[2] zeros = {0, 0}, float one = {1}, int8 zero = {0}>
    { y = QLinearMatMul (a, scales, zeros, b, one, zero, one, zero) }
"""
show([1, 2], graph, np.ones((2, 1), np.int8))

graph = """
    g (uint8[2,2] a) => (uint8[] y)
    <uint8[2,1] b = {0, 1}, float[2] scales = {1, 2}, uint8[2] zeros = {0, 0}, float one = {1},
     uint8 zero = {0}>
    { y = QLinearMatMul (a, scales, zeros, b, one, zero, one, zero) }
"""
show([1, 2], graph, np.ones((2, 2), np.uint8))
