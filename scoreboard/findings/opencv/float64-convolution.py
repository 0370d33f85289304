"""Conv and ConvTranspose stop at an assertion in float64.

ONNX's Conv and ConvTranspose take double.
"""

import cv2
import numpy as np
import onnx


def show(wanted, graph, **inputs):
    model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["": 22]>' + graph)
    print("wanted", wanted, "from", *(node.op_type for node in model.graph.node))
    try:
        net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
        for name, array in inputs.items():
            net.setInput(cv2.Mat(array, wrap_channels=False), name)
        y = net.forward()
        print("got   ", y.ravel().tolist())
    except Exception as error:
        print("got    an error: ...", " ".join(str(error).split())[-70:])


print("OpenCV", cv2.__version__)

graph = """
    g (double[1,1,1] x) => (double[] y)
    <double[1,1,1] w = {2}>
    { y = Conv <kernel_shape = [1]> (x, w) }
"""
x = np.full((1, 1, 1), 3, np.float64)
show([6.0], graph, x=x)

graph = """
    g (double[1,1,1] x) => (double[] y)
    <double[1,1,1] w = {2}>
    { y = ConvTranspose <kernel_shape = [1]> (x, w) }
"""
x = np.full((1, 1, 1), 3, np.float64)
show([6.0], graph, x=x)
