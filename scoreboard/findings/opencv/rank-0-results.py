"""IsInf and an integer Clip do not write a result of rank 0.

In ONNX a tensor of rank 0 has one element, and both operators work on each element.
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
    print("got   ", y.view(np.int8).ravel().tolist())


print("OpenCV", cv2.__version__)

graph = """
    g (float x) => (bool y)
    { y = IsInf (x) }
"""
x = np.array(np.inf, np.float32)
show([1], graph, x=x)

graph = """
    g (int8 x) => (int8 y)
    <int8 low = {-20}, int8 high = {-10}>
    { y = Clip (x, low, high) }
"""
x = np.array(-50, np.int8)
show([-20], graph, x=x)
