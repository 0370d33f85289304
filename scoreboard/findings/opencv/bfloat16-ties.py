"""Narrowing to bfloat16 rounds a tie away from zero.

ONNX states no rounding mode for bfloat16.
"""

import cv2
import ml_dtypes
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
    g (float[1] x) => (bfloat16[] y)
    { y = Cast <to = 16> (x) }
"""
x = np.array([1 + 2**-8], np.float32)
show([1.0], graph, x=x)

graph = """
    g (bfloat16[1] a, bfloat16[1] b) => (bfloat16[] y)
    { y = Add (a, b) }
"""
a, b = np.array([[256], [1]], ml_dtypes.bfloat16)
show([256.0], graph, a=a, b=b)

graph = """
    g (uint8[1] x) => (bfloat16[] y)
    <bfloat16 scale = {16448}>
    { y = DequantizeLinear (x, scale) }
"""
x = np.array([87], np.uint8)  # The scale is 3.
show([260.0], graph, x=x)
