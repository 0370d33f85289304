"""MatMul takes an infinity in constant bfloat16 weights for a finite number.

On a processor without bfloat16 instructions, a quarter of infinity is finite, and zero times infinity is 0.
The result is right when the weights are an input. ONNX's MatMul is defined by `numpy.matmul`.
"""

import sys

import ml_dtypes
import numpy as np
import onnx

sys.modules["openvino_telemetry"] = None  # Report no usage.
import openvino  # noqa: E402

graph = """
    g (bfloat16[1,1] a) => (bfloat16[] y)
    { y = MatMul (a, b) }
"""
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["": 22]>' + graph)
a, b = np.full((1, 1), 0.25, ml_dtypes.bfloat16), np.full((1, 1), np.inf, ml_dtypes.bfloat16)
model.graph.initializer.append(onnx.numpy_helper.from_array(b, "b"))
core = openvino.Core()
y = core.compile_model(core.read_model(model.SerializeToString()), "CPU")({"a": a})[0]

print("OpenVINO", openvino.__version__)
print("wanted inf from MatMul")
print("got   ", float(y.view(ml_dtypes.bfloat16).item()))
