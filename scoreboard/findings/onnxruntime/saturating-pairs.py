"""uint8 times int8 saturates in 16 bits.

On x86 processors without VNNI, two neighbouring products are added in 16 bits, with saturation. ONNX
Runtime's guide to quantisation warns of this, and suggests `reduce_range` or uint8 weights.
ConvInteger also saturates with an int8 image and uint8 weights, a pairing that the warning does not name.
"""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import numpy as np
import onnx
import onnxruntime


def show(wanted, graph, **inputs):
    model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["": 22]>' + graph)
    print("wanted", wanted, "from", *(node.op_type for node in model.graph.node))
    y = onnxruntime.InferenceSession(model.SerializeToString()).run(None, inputs)[0]
    print("got   ", y.ravel().tolist())


print("ONNX Runtime", onnxruntime.__version__)

graph = """
    g (uint8[1,2] a) => (int32[] y)
    <int8[2,1] b = {127, 127}>
    { y = MatMulInteger (a, b) }
"""
a = np.full((1, 2), 255, np.uint8)
show([64770], graph, a=a)

graph = """
    g (uint8[1,2] a) => (uint8[] y)
    <int8[2,1] b = {127, 127}, float step = {255}, int8 b_zero = {0}, float one = {1}, uint8 zero = {0}>
    { y = QLinearMatMul (a, one, zero, b, one, b_zero, step, zero) }
"""
a = np.full((1, 2), 255, np.uint8)
show([254], graph, a=a)

graph = """
    g (uint8[1,2,1,1] x) => (uint8[] y)
    <int8[1,2,1,1] w = {127, 127}, float step = {255}, int8 w_zero = {0}, float one = {1}, uint8 zero =
     {0}>
    { y = QLinearConv (x, one, zero, w, one, w_zero, step, zero) }
"""
x = np.full((1, 2, 1, 1), 255, np.uint8)
show([254], graph, x=x)

graph = """
    g (int8[1,2,1,1] x) => (int32[] y)
    <uint8[1,2,1,1] w = {255, 255}>
    { y = ConvInteger (x, w) }
"""
x = np.full((1, 2, 1, 1), 127, np.int8)
show([64770], graph, x=x)
