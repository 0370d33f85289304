"""Cast to bfloat16 loses some NaNs.

From float64, a NaN with a full payload is rounded up into -0. On a processor without bfloat16 instructions, a
float32 NaN whose payload is all in the dropped bits becomes infinity. ONNX's Cast allows a change of value
only through precision and range.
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
    g (double[1] x) => (bfloat16[] y)
    { y = Cast <to = 16> (x) }
"""
x = np.array([2**63 - 1], np.uint64).view(np.float64)
show("a NaN", graph, x=x)

graph = """
    g (float[1] x) => (bfloat16[] y)
    { y = Cast <to = 16> (x) }
"""
x = np.array([0x7F800001], np.uint32).view(np.float32)
print("The next is right on a processor with bfloat16 instructions: 0x7fc0 is a NaN.")
show("a NaN", graph, x=x)
