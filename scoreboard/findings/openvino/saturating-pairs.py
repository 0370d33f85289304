"""QLinearMatMul and QLinearConv saturate in 16 bits.

On x86 processors without VNNI, two neighbouring products are added in 16 bits, with saturation. OpenVINO's
documentation describes this, and suggests weights of 7 bits.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402


def show(wanted, graph, **inputs):
    model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["": 22]>' + graph)
    print("wanted", wanted, "from", *(node.op_type for node in model.graph.node))
    core = openvino.Core()
    compiled = core.compile_model(
        core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
    )
    y = compiled(inputs)[0]
    print("got   ", y.ravel().tolist())


print("OpenVINO", openvino.__version__)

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
