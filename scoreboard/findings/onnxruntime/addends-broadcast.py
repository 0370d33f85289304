"""A bias or a residual is broadcast.

The float operators get their residual, and MatMul its bias, from an Add node, which ONNX defines with
broadcasting. QGemm broadcasts its bias as Gemm does.
"""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import numpy as np
import onnx
import onnxruntime


def show(wanted, graph, **inputs):
    model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["": 22, "com.microsoft": 1]>' + graph)
    print("wanted", wanted, "from", *(node.op_type for node in model.graph.node))
    y = onnxruntime.InferenceSession(model.SerializeToString()).run(None, inputs)[0]
    print("got   ", y.ravel().tolist())


print("ONNX Runtime", onnxruntime.__version__)

graph = """
    g (float[1,1] a) => (float[] y)
    <float[1,2] b = {1, 2}, float[1] bias = {10}>
    { product = MatMul (a, b) y = Add (product, bias) }
"""
a = np.array([[1]], np.float32)
show("an error", graph, a=a)

graph = """
    g (uint8[1,1] a) => (uint8[] y)
    <uint8[1,2] b = {1, 2}, int32[1] bias = {10}, float one = {1}, uint8 zero = {0}>
    { y = com.microsoft.QGemm (a, one, zero, b, one, zero, bias, one, zero) }
"""
a = np.array([[1]], np.uint8)
show("an error", graph, a=a)
