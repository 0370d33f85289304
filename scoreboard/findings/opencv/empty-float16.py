"""An empty float16 result comes back as float32.

ONNX gives the result of each of these operators the type of its input or its scale, or the type that `to`
names.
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
    print("got   ", y.dtype)


print("OpenCV", cv2.__version__)

graph = """
    g (float16[0,1,2] x) => (float16[] y)
    <float16[1,1,1] w = {15360}>
    { y = Conv <kernel_shape = [1]> (x, w) }
"""
x = np.zeros((0, 1, 2), np.float16)
show("float16", graph, x=x)

graph = """
    g (float16[0,1,2] x) => (float16[] y)
    <float16[1,1,1] w = {15360}>
    { y = ConvTranspose <kernel_shape = [1]> (x, w) }
"""
x = np.zeros((0, 1, 2), np.float16)
show("float16", graph, x=x)

graph = """
    g (float16[0,1,1] x, float16[0,1,1] w) => (float16[] y)
    { y = MatMul (x, w) }
"""
x = w = np.zeros((0, 1, 1), np.float16)
show("float16", graph, x=x, w=w)

graph = """
    g (float16[0,1] x) => (float16[] y)
    <float16[1] bias = {15360}>
    { y = Add (x, bias) }
"""
x = np.zeros((0, 1), np.float16)
show("float16", graph, x=x)

graph = """
    g (float[0,1] x) => (float16[] y)
    { y = Cast <to = 10> (x) }
"""
x = np.zeros((0, 1), np.float32)
show("float16", graph, x=x)

graph = """
    g (uint8[0,1] x) => (float16[] y)
    <float16 scale = {15360}>
    { y = DequantizeLinear (x, scale) }
"""
x = np.zeros((0, 1), np.uint8)
show("float16", graph, x=x)
