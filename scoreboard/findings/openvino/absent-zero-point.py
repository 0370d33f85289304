"""ConvInteger and MatMulInteger fail when only the second zero point is given.

ONNX leaves out an optional input by giving it an empty name.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402


def show(wanted, graph, **inputs):
    model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["": 22]>' + graph)
    print("wanted", wanted, "from", *(node.op_type for node in model.graph.node))
    try:
        core = openvino.Core()
        compiled = core.compile_model(
            core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
        )
        y = compiled(inputs)[0]
        print("got   ", y.ravel().tolist())
    except Exception as error:
        print("got    an error: ...", " ".join(str(error).split())[-130:])


print("OpenVINO", openvino.__version__)

graph = """
    g (uint8[1,1] a) => (int32[] y)
    <uint8[1,1] b = {5}, uint8 zero = {1}>
    { y = MatMulInteger (a, b, "", zero) }
"""
a = np.array([[2]], np.uint8)
show([8], graph, a=a)

graph = """
    g (uint8[1,1,1,1] x) => (int32[] y)
    <uint8[1,1,1,1] w = {5}, uint8 zero = {1}>
    { y = ConvInteger (x, w, "", zero) }
"""
x = np.full((1, 1, 1, 1), 2, np.uint8)
show([8], graph, x=x)
