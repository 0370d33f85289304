"""An infinity becomes finite on its way into or out of float64.

It is clamped to the largest float32, or in a cast to bfloat16 to the largest bfloat16. So is a float64 that
is out of range. ONNX's Cast gives an infinity for what is out of range, and its IsInf takes double.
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
    g (double[1] x) => (bool[] y)
    { y = IsInf (x) }
"""
x = np.array([np.inf])
show([True], graph, x=x)

graph = """
    g (float[1] x) => (double[] y)
    { y = Cast <to = 11> (x) }
"""
x = np.array([np.inf], np.float32)
show([np.inf], graph, x=x)
