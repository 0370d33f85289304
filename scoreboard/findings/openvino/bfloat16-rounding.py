"""Narrowing to bfloat16 truncates every second value.

Where the last kept bit is 0, the rest is dropped, even just under the next value. It shows in a cast from
float64 and in Col2Im's sums. On a processor without bfloat16 instructions it shows in a cast from float32 and
in other sums too. ONNX states no rounding mode.
"""

import sys

import ml_dtypes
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
    print("got   ", hex(y.view(np.uint16).item(0)))


print("OpenVINO", openvino.__version__)

graph = """
    g (double[1] x) => (bfloat16[] y)
    { y = Cast <to = 16> (x) }
"""
x = np.array([1.0078])
show("0x3f81", graph, x=x)

graph = """
    g (bfloat16[1,2,2] x) => (bfloat16[] y)
    <int64[2] image = {1, 1}, int64[2] block = {1, 2}>
    { y = Col2Im <pads = [0, 1, 0, 1]> (x, image, block) }
"""
x = np.array([[[0, 1], [0.0075, 0]]], ml_dtypes.bfloat16)
show("0x3f81", graph, x=x)
