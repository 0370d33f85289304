"""ConvTranspose in a SAME mode is shorter when the stride is over the kernel.

OpenVINO's own specification of the operation takes both pads as 0 here, which gives this extent. ONNX's text
says that the result has the input's extent times the stride, and this spec follows that.
"""

import sys

import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,1,2] x) => (float[] y)
    <float[1,1,1] w = {1}>
    { y = ConvTranspose <strides = [3], auto_pad = "SAME_UPPER"> (x, w) }
""")
x = np.array([[[1, 2]]], np.float32)
print("OpenVINO", openvino.__version__)
print("wanted", [1, 1, 6])
core = openvino.Core()
compiled = core.compile_model(
    core.read_model(model.SerializeToString()), "CPU", {"EXECUTION_MODE_HINT": "ACCURACY"}
)
y = compiled({"x": x})[0]
print("got   ", list(y.shape))
