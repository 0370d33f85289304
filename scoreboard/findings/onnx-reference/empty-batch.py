"""ConvTranspose and Col2Im fail on an empty batch.

The result is allocated inside the loop over the batch, so it stays `None`.

ONNX sets no lower limit on the batch, and its Conv takes an empty one.
"""

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator


def show(wanted, graph, **inputs):
    model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["": 22]>' + graph)
    print("wanted", wanted, "from", *(node.op_type for node in model.graph.node))
    try:
        y = ReferenceEvaluator(model).run(None, inputs)[0]
        print("got   ", list(y.shape))
    except Exception as error:
        while error.__cause__:  # The evaluator wraps the operator's own error.
            error = error.__cause__
        print("got    an error: ...", " ".join(str(error).split())[-90:])


print("onnx", onnx.__version__)

graph = """
    g (float[0,1,2] x) => (float[] y)
    <float[1,1,1] w = {1}>
    { y = ConvTranspose (x, w) }
"""
x = np.zeros((0, 1, 2), np.float32)
show([0, 1, 2], graph, x=x)

graph = """
    g (float[0,1,1] x) => (float[] y)
    <int64[2] image = {1, 1}, int64[2] block = {1, 1}>
    { y = Col2Im (x, image, block) }
"""
x = np.zeros((0, 1, 1), np.float32)
show([0, 1, 1, 1], graph, x=x)
