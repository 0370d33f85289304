"""QuantizeLinear and DequantizeLinear stop at an assertion on empty bfloat16 scales.

ONNX allows bfloat16 scales, and with blocks an empty tensor has none.
"""

import cv2
import ml_dtypes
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
    g (bfloat16[0,2] x) => (uint8[] y)
    <bfloat16[0,1] scales = {}>
    { y = QuantizeLinear <block_size = 2> (x, scales) }
"""
x = np.ones((0, 2), ml_dtypes.bfloat16)
show([], graph, x=x)

graph = """
    g (uint8[0,2] x) => (bfloat16[] y)
    <bfloat16[0,1] scales = {}>
    { y = DequantizeLinear <block_size = 2> (x, scales) }
"""
x = np.ones((0, 2), np.uint8)
show([], graph, x=x)
