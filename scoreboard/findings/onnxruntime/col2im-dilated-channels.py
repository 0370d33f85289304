"""Col2Im reads the wrong rows under a dilation, in 1-D and 3-D.

In 1-D it takes two or more channels to show, as the first channel is right. In 3-D one channel can be
enough. The 2-D kernel is right. An upstream report of NaNs from Col2Im in 3-D points to a wrong index as
well; it was closed as stale.
"""

import numpy as np
import onnx
import onnxruntime

model = onnx.parser.parse_model("""
    <ir_version: 10, opset_import: ["": 22]>
    g (float[1,4,1] x) => (float[] y)
    <int64[1] image = {3}, int64[1] block = {2}>
    { y = Col2Im <dilations = [2]> (x, image, block) }
""")
x = np.array([[[1], [2], [3], [4]]], np.float32)
print("wanted", [1.0, 0.0, 2.0, 3.0, 0.0, 4.0])
y = onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"x": x})[0]
print("got   ", y.ravel().tolist())
