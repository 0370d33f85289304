"""Copying float16 changes signalling NaNs.

float16 is widened to float32 on the way in and narrowed on the way out, which sets the quiet bit.

ONNX's Squeeze and Unsqueeze return the same data, but say nothing of a NaN's bits.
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
    print("got   ", hex(y.view(np.uint16).item()))


print("OpenVINO", openvino.__version__)

graph = """
    g (float16[1,1] x) => (float16[] y)
    <int64[1] axes = {0}>
    { y = Unsqueeze (x, axes) }
"""
x = np.array([[0x7C01]], np.uint16).view(np.float16)
show("0x7c01", graph, x=x)

graph = """
    g (float16[1,1] x) => (float16[] y)
    <int64[1] axes = {0}>
    { y = Squeeze (x, axes) }
"""
x = np.array([[0x7C01]], np.uint16).view(np.float16)
show("0x7c01", graph, x=x)
