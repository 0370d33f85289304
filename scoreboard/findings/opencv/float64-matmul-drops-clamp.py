"""A Relu or Clip after a float64 MatMul is lost.

float32 is right. ONNX's Relu and Clip take double.
"""

import cv2
import numpy as np
import onnx


def show(wanted, graph, **inputs):
    model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["": 22]>' + graph)
    print("wanted", wanted, "from", *(node.op_type for node in model.graph.node))
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    for name, array in inputs.items():
        net.setInput(cv2.Mat(array, wrap_channels=False), name)
    y = net.forward()
    print("got   ", y.ravel().tolist())


print("OpenCV", cv2.__version__)

graph = """
    g (double[1,1] a) => (double[] y)
    <double[1,1] b = {1}>
    { product = MatMul (a, b) y = Relu (product) }
"""
a = np.full((1, 1), -5, np.float64)
show([0.0], graph, a=a)

graph = """
    g (double[1,1] a) => (double[] y)
    <double[1,1] b = {1}, double low = {-1}, double high = {1}>
    { product = MatMul (a, b) y = Clip (product, low, high) }
"""
a = np.full((1, 1), -5, np.float64)
show([-1.0], graph, a=a)
