"""Narrowing to float8 rounds twice.

The results are those of rounding to float16 first, so a value just over a midpoint goes down. ONNX's Cast has
a table for float8. It asks for the nearest value.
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
    print("got   ", hex(y.view(np.uint8).item()))


print("OpenVINO", openvino.__version__)

graph = """
    g (float[1] x) => (float8e4m3fn[] y)
    { y = Cast <to = 17> (x) }
"""
x = np.array([1.0625 + 2**-20], np.float32)
show("0x39", graph, x=x)

graph = """
    g (float[1] x) => (float8e4m3fn[] y)
    <float scale = {1}, float8e4m3fn zero = {0}>
    { y = QuantizeLinear (x, scale, zero) }
"""
x = np.array([1.0625 + 2**-20], np.float32)
show("0x39", graph, x=x)
