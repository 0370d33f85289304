"""DequantizeLinear is not correctly rounded.

The results are those of `x * scale - zero * scale`, where the second product is rounded by itself. Close to
the zero point, the error is many steps of the result's type.

ONNX's formula is `(x - x_zero_point) * x_scale`, with no word on its rounding.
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
    print("got   ", (y.view(ml_dtypes.bfloat16) if y.itemsize == 2 else y).tolist())


print("OpenVINO", openvino.__version__)

graph = """
    g (uint8[1] x) => (float[] y)
    <float scale = {0.1}, uint8 zero = {131}>
    { y = DequantizeLinear (x, scale, zero) }
"""
x = np.array([132], np.uint8)
show([float(np.float32(0.1))], graph, x=x)

graph = """
    g (uint8[1] x) => (bfloat16[] y)
    <float seven = {7}, uint8 zero = {129}>
    { scale = Cast <to = 16> (seven) y = DequantizeLinear (x, scale, zero) }
"""
x = np.array([140], np.uint8)
show([77.0], graph, x=x)
