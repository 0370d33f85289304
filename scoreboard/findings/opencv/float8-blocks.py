"""QuantizeLinear and DequantizeLinear stop at an assertion on blocks of float8.

ONNX allows `block_size` with every quantised type.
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
        print("got    an error: ...", " ".join(str(error).split())[-70:])


print("OpenCV", cv2.__version__)

graph = """
    g (float[1,4] x) => (float8e4m3fn[] y)
    <float[1,2] scales = {1, 2}, float8e4m3fn[1,2] zeros = {0, 0}>
    { y = QuantizeLinear <block_size = 2> (x, scales, zeros) }
"""
x = np.full((1, 4), 2, np.float32)
show([2.0, 2.0, 1.0, 1.0], graph, x=x)

graph = """
    g (float8e4m3fn[1,4] x) => (float[] y)
    <float[1,2] scales = {1, 2}>
    { y = DequantizeLinear <block_size = 2> (x, scales) }
"""
x = np.ones((1, 4), ml_dtypes.float8_e4m3fn)
show([1.0, 1.0, 2.0, 2.0], graph, x=x)
