"""Copying float16 changes signalling NaNs.

float16 is widened to float32 on the way in and narrowed on the way out, which sets the quiet bit.

ONNX's Squeeze and Unsqueeze return the same data, but say nothing of a NaN's bits.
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
    print("got   ", hex(y.view(np.uint16).item()))


print("OpenCV", cv2.__version__)

graph = """
    g (float16[1,1] x) => (float16[] y)
    <int64[1] axes = {0}>
    { y = Unsqueeze (x, axes) }
"""
x = np.array([[0x7C01]], np.uint16).view(np.float16)
show("0x7c01", graph, x=x)

graph = """
    g (float16[1,1] x) => (float16[] y)
    <int64[1] axes = {0}>
    { y = Squeeze (x, axes) }
"""
x = np.array([[0x7C01]], np.uint16).view(np.float16)
show("0x7c01", graph, x=x)
