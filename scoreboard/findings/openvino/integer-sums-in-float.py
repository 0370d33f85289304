"""Integer products are summed in float32.

Sums over 2^24 lose their last bits. ONNX's MatMulInteger and ConvInteger ask for an exact sum in 32 bits.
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
    g (uint8[1,259] a, uint8[259,1] b) => (int32[] y)
    { y = MatMulInteger (a, b) }
"""
a = np.full((1, 259), 255, np.uint8)
b = a.reshape(259, 1)
show([259 * 255 * 255], graph, a=a, b=b)

graph = """
    g (uint8[1,259,1,1] x, uint8[1,259,1,1] w) => (int32[] y)
    { y = ConvInteger (x, w) }
"""
x = w = np.full((1, 259, 1, 1), 255, np.uint8)
show([259 * 255 * 255], graph, x=x, w=w)
