"""A bfloat16 Conv in 3-D is wrong on a volume of depth 1.

It was seen with one input channel in each group, a depth of 1, and a deeper kernel over padding. float32 is
right. ONNX's Conv takes any pads of 0 or more.
"""

import sys

import ml_dtypes
import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (bfloat16[1,1,1,1,1] x) => (bfloat16[] y)
    { y = Conv <pads = [1, 1, 1, 0, 1, 1]> (x, w) }
""")
x = np.ones((1, 1, 1, 1, 1), ml_dtypes.bfloat16)
w = np.arange(1, 19).astype(x.dtype).reshape(1, 1, 2, 3, 3)
model.graph.initializer.append(onnx.numpy_helper.from_array(w, "w"))
print("OpenVINO", openvino.__version__)
print("wanted", [14.0])
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), "CPU")
y = compiled({"x": x})[0]
print("got   ", y.view(ml_dtypes.bfloat16).ravel().tolist())
