"""int64 data lose their upper half.

The CPU plugin's documentation lists int32 as its only integer type. It holds int64 as that, even where it
only copies.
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
    g (int64[1] x) => (int64[] y)
    <int64[1] axes = {0}>
    { y = Unsqueeze (x, axes) }
"""
x = np.array([2**32 + 1])
show([2**32 + 1], graph, x=x)

graph = """
    g (int64[1,1] x) => (int64[] y)
    <int64[1] axes = {0}>
    { y = Squeeze (x, axes) }
"""
x = np.array([[2**32 + 1]])
show([2**32 + 1], graph, x=x)
