"""QLinearMatMul takes only matrices with a single scale each.

ONNX also allows a scale for each row or column, and vectors as factors.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402


def show(wanted, graph, **inputs):
    model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["": 22]>' + graph)
    print("wanted", wanted, "from", *(node.op_type for node in model.graph.node))
    try:
        core = openvino.Core()
        compiled = core.compile_model(
            core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
        )
        y = compiled(inputs)[0]
        print("got   ", y.ravel().tolist())
    except Exception as error:
        print("got    an error: ...", " ".join(str(error).split())[-105:])


print("OpenVINO", openvino.__version__)

graph = """
    g (uint8[1,1] a) => (uint8[] y)
    <uint8[1,2] b = {1, 1}, float[2] scales = {1, 2}, uint8[2] zeros = {0, 0}, float one = {1},
     uint8 zero = {0}>
    { y = QLinearMatMul (a, one, zero, b, scales, zeros, one, zero) }
"""
a = np.array([[3]], np.uint8)
show([3, 6], graph, a=a)

graph = """
    g (uint8[1] a) => (uint8[] y)
    <uint8[1,2] b = {1, 2}, float one = {1}, uint8 zero = {0}>
    { y = QLinearMatMul (a, one, zero, b, one, zero, one, zero) }
"""
a = np.array([3], np.uint8)
show([3, 6], graph, a=a)
