"""QuantizeLinear does not saturate huge values in blocks, or to 4 bits.

With a negative zero point, a huge negative value ends at the upper limit. With the uint8 zero point 128, a
huge positive value ends at 0.

ONNX's formula is `saturate(x / y_scale + y_zero_point)`.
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
    g (float[1,2] x) => (int8[] y)
    <float[1,1] scales = {1}, int8[1,1] zeros = {-1}>
    { y = QuantizeLinear <block_size = 2> (x, scales, zeros) }
"""
x = np.array([[-1e10, 0]], np.float32)
show([-128, -1], graph, x=x)

graph = """
    g (float[1,2] x) => (uint8[] y)
    <float[1,1] scales = {1}, uint8[1,1] zeros = {128}>
    { y = QuantizeLinear <block_size = 2> (x, scales, zeros) }
"""
x = np.array([[1e10, 0]], np.float32)
show([255, 128], graph, x=x)

graph = """
    g (float[1,2] x) => (int4[] y)
    <float[2] scales = {1, 1}, int4[2] zeros = {255}>
    { y = QuantizeLinear (x, scales, zeros) }
"""
x = np.array([[-1e10, 0]], np.float32)  # Both zero points are -1, packed as 0xFF.
show([-8, -1], graph, x=x)
