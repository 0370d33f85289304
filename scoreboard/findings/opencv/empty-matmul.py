"""MatMul stops at an assertion when a factor is empty.

float64 stops at another assertion than float32 does. ONNX's MatMul behaves like `numpy.matmul`, where a sum
of no products is 0.
"""

import cv2
import numpy as np
import onnx

print("OpenCV", cv2.__version__)
for name, dtype in ("float", np.float32), ("double", np.float64):
    model = onnx.parser.parse_model(f"""
        <ir_version: 10, opset_import: ["": 22]>
        g ({name}[1,0] a) => ({name}[] y)
        {{ y = MatMul (a, b) }}
    """)
    a = np.ones((1, 0), dtype)
    model.graph.initializer.append(onnx.numpy_helper.from_array(a.T, "b"))
    print("wanted", [0.0], "in", a.dtype)
    try:
        net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
        net.setInput(cv2.Mat(a, wrap_channels=False), "a")
        print("got   ", net.forward().ravel().tolist())
    except cv2.error as error:
        print("got    an error:", error.err.strip("> \n").partition(" (expected")[0])
