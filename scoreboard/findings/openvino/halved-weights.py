"""QLinearConv of int8 by int8 loses the last bit of each weight.

On x86 processors without VNNI, each odd weight acts as an even neighbour. The convolution is oneDNN's, which
halves the weights so that no pair of products saturates. The warning is in oneDNN's documentation.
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
    g (int8[1,1,2] x) => (int8[] y)
    <int8[1,1,2] w = {1, 1}, float one = {1}, int8 zero = {0}>
    { y = QLinearConv (x, one, zero, w, one, zero, one, zero) }
"""
x = np.full((1, 1, 2), 10, np.int8)
show([20], graph, x=x)
