"""QLinearConv has the wrong shape with a kernel of 1, a stride and pads.

The extent is what striding before padding would give. In ONNX the stride runs over the padded input.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (uint8[1,1,1] x) => (uint8[] y)
    <uint8[1,1,1] w = {1}, float one = {1}, uint8 zero = {0}>
    { y = QLinearConv <strides = [2], pads = [1, 0]> (x, one, zero, w, one, zero, one, zero) }
""")
x = np.full((1, 1, 1), 1, np.uint8)
print("OpenVINO", openvino.__version__)
print("wanted", [1, 1, 1])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
)
y = compiled({"x": x})[0]
print("got   ", list(y.shape))
