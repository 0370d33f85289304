"""QuantizeLinear adds the zero point before it rounds.

ONNX rounds the quotient to even first. With an odd zero point, every tie goes the other way. The addition
also loses the bits that set a value apart from a tie.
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
    g (float[2] x) => (uint8[] y)
    <float scale = {1}, uint8 zero = {1}>
    { y = QuantizeLinear (x, scale, zero) }
"""
x = np.array([0.5, 1.5], np.float32)
show([1, 3], graph, x=x)

graph = """
    g (float[1] x) => (uint8[] y)
    <float scale = {1}, uint8 zero = {128}>
    { y = QuantizeLinear (x, scale, zero) }
"""
x = np.array([0.5 + 2**-20], np.float32)
show([129], graph, x=x)
