"""Cast to float8 without saturation gets the first overflowing values wrong.

From 480 to under 496, float8e4m3fn gets 448. Just past its largest value, float8e5m2 gets NaN. ONNX's table
for `saturate = 0` says that what is out of range becomes NaN in the first type, and infinity in the second.
"""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import numpy as np
import onnx
import onnxruntime


def show(wanted, graph, **inputs):
    model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["": 22]>' + graph)
    print("wanted", wanted, "from", *(node.op_type for node in model.graph.node))
    y = onnxruntime.InferenceSession(model.SerializeToString()).run(None, inputs)[0]
    print("got   ", y.ravel().tolist())


print("ONNX Runtime", onnxruntime.__version__)

graph = """
    g (float[1] x) => (float[] y)
    { narrow = Cast <to = 17, saturate = 0> (x) y = Cast <to = 1> (narrow) }
"""
x = np.array([480], np.float32)
show([np.nan], graph, x=x)

graph = """
    g (float[1] x) => (float[] y)
    { narrow = Cast <to = 19, saturate = 0> (x) y = Cast <to = 1> (narrow) }
"""
x = np.array([61440], np.float32)
show([np.inf], graph, x=x)
