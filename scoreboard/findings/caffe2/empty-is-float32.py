"""An empty batch gives float32, whatever the operands' dtype.

Conv, ConvTranspose and FCTransposed return before they look at the dtype. With any other batch they report
that they take only float32. Their schemas name no dtype.
"""

import numpy as np
import torch
from caffe2.python import core, workspace


def show(kind, inputs, **arguments):
    print("wanted float64 or an error from", kind)
    workspace.RunOperatorOnce(core.CreateOperator(kind, inputs, [kind], **arguments))
    print("got   ", workspace.FetchBlob(kind).dtype)


for name, shape in {"x": (0, 1, 1, 1), "w": (1, 1, 1, 1), "matrix": (1, 1), "bias": (1,)}.items():
    workspace.FeedBlob(name, np.ones(shape, np.float64))
print("Caffe2 of PyTorch", torch.__version__)
show("Conv", ["x", "w"], kernel=1)
show("ConvTranspose", ["x", "w"], kernel=1)
show("FCTransposed", ["x", "matrix", "bias"])
