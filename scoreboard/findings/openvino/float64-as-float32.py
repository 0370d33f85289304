"""float64 is held as float32.

The CPU plugin's documentation does not list float64 among the types that it computes in. Even a copy is
rounded.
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
    g (double[1,1] x) => (double[] y)
    { y = Cast <to = 11> (x) }
"""
x = np.array([[0.1]])
show([0.1], graph, x=x)

graph = """
    g (double[1,1] x) => (double[] y)
    <int64[1] axes = {0}>
    { y = Squeeze (x, axes) }
"""
x = np.array([[0.1]])
show([0.1], graph, x=x)

graph = """
    g (double[1,1] x) => (double[] y)
    <int64[1] axes = {0}>
    { y = Unsqueeze (x, axes) }
"""
x = np.array([[0.1]])
show([0.1], graph, x=x)
