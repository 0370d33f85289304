"""QuantizeLinear and DequantizeLinear check `axis` even with a single scale.

ONNX says that the attribute is used only with a scale for each index.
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
        print("got    an error: ...", " ".join(str(error).split())[-90:])


print("OpenCV", cv2.__version__)

graph = """
    g (float[1,2] x) => (uint8[] y)
    <float scale = {1}>
    { y = QuantizeLinear <axis = 5> (x, scale) }
"""
x = np.array([[1, 2]], np.float32)
show([1, 2], graph, x=x)

graph = """
    g (uint8[1,2] x) => (float[] y)
    <float scale = {1}>
    { y = DequantizeLinear <axis = 5> (x, scale) }
"""
x = np.array([[1, 2]], np.uint8)
show([1.0, 2.0], graph, x=x)
