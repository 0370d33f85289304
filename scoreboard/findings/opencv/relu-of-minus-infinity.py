"""A fused Relu or Clip does not clamp negative infinity.

After MatMul, Relu gives NaN. After Conv, the result is the upper limit. ONNX's Relu is `max(0, x)`, and its
Clip is `min(max, max(x, min))`.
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
    g (float[1,1] x) => (float[] y)
    <float[1,1] w = {1}>
    { sum = MatMul (x, w) y = Relu (sum) }
"""
x = np.full((1, 1), -np.inf, np.float32)
show([0.0], graph, x=x)

graph = """
    g (float[1,1,1] x) => (float[] y)
    <float[1,1,1] w = {1}, float low = {0}, float high = {6}>
    { sum = Conv <kernel_shape = [1]> (x, w) y = Clip (sum, low, high) }
"""
x = np.full((1, 1, 1), -np.inf, np.float32)
show([0.0], graph, x=x)
