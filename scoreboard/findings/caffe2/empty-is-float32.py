"""An empty batch gives float32, whatever the operands' dtype.

Conv, ConvTranspose and FCTransposed return before they look at the dtype. With any other batch they report
that they take only float32. Their schemas name no dtype.
"""

import numpy as np
import torch
from caffe2.python import core, workspace

workspace.FeedBlob("x", np.ones((0, 1, 1, 1), np.float64))
workspace.FeedBlob("w", np.ones((1, 1, 1, 1), np.float64))
workspace.RunOperatorOnce(core.CreateOperator("Conv", ["x", "w"], ["y"], kernel=1))
print("Caffe2 of PyTorch", torch.__version__)
print("wanted", "float64, or an error")
print("got   ", workspace.FetchBlob("y").dtype)
