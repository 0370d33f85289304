"""QLinearConv applies per-channel scales to the input channels.

Where a group has as many input channels as there are outputs, the result is wrong. Otherwise the model is
refused, as it is for scalars of shape `[1]`.

ONNX's QLinearConv takes one scale for each output channel.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402


def show(wanted, graph, **inputs):
    model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["": 22]>' + graph)
    print("wanted", wanted)
    core = openvino.Core()
    try:
        compiled = core.compile_model(
            core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
        )
        print("got   ", compiled(inputs)[0].ravel().tolist())
    except RuntimeError as error:
        print("got    an error: ...", str(error).partition("Summary:")[0].strip().splitlines()[-1])


print("OpenVINO", openvino.__version__)

graph = """
    g (uint8[1,2,1,1] x) => (uint8[] y)
    <int8[2,2,1,1] w = {1, 0, 1, 0}, float[2] scales = {1, 2}, int8[2] zeros = {0, 0}, float one = {1},
     uint8 zero = {0}>
    { y = QLinearConv (x, one, zero, w, scales, zeros, one, zero) }
"""
x = np.full((1, 2, 1, 1), 3, np.uint8)
show([3, 6], graph, x=x)

graph = """
    g (uint8[1,1,1,1] x) => (uint8[] y)
    <int8[2,1,1,1] w = {1, 1}, float[2] scales = {1, 2}, int8[2] zeros = {0, 0}, float one = {1},
     uint8 zero = {0}>
    { y = QLinearConv (x, one, zero, w, scales, zeros, one, zero) }
"""
x = np.full((1, 1, 1, 1), 3, np.uint8)
show([3, 6], graph, x=x)
