"""An Add after Conv or ConvTranspose stops at an assertion on an empty batch.

It takes two empty tensors for one and the same. ONNX sets no lower limit on the batch.
"""

import cv2
import numpy as np
import onnx


def show(wanted, graph, **inputs):
    model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["": 22]>' + graph)
    print("wanted", wanted, "from", *(node.op_type for node in model.graph.node))
    try:
        net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
        for name, array in inputs.items():
            net.setInput(cv2.Mat(array, wrap_channels=False), name)
        y = net.forward()
        print("got   ", y.ravel().tolist())
    except Exception as error:
        print("got    an error: ...", " ".join(str(error).split())[-80:])


print("OpenCV", cv2.__version__)

graph = """
    g (float[0,1,1,1] x, float[0,1,1,1] residual) => (float[] y)
    <float[1,1,1,1] w = {1}>
    { sum = Conv <kernel_shape = [1, 1]> (x, w) y = Add (sum, residual) }
"""
x = residual = np.ones((0, 1, 1, 1), np.float32)
show([], graph, x=x, residual=residual)

graph = """
    g (float[0,1,1,1] x, float[0,1,1,1] residual) => (float[] y)
    <float[1,1,1,1] w = {1}>
    { sum = ConvTranspose <kernel_shape = [1, 1]> (x, w) y = Add (sum, residual) }
"""
x = residual = np.ones((0, 1, 1, 1), np.float32)
show([], graph, x=x, residual=residual)
