"""FCTransposed crashes when its weights are empty.

It divides by one of their extents. Its schema gives `Y = XW + b` with no lower limit to an extent, so a sum
of no terms leaves the bias.
"""

import numpy as np
import torch
from caffe2.python import core, workspace

workspace.FeedBlob("x", np.ones((1, 0), np.float32))
workspace.FeedBlob("w", np.ones((0, 1), np.float32))
workspace.FeedBlob("b", np.ones(1, np.float32))
print("Caffe2 of PyTorch", torch.__version__)
print("wanted", [[1.0]])
workspace.RunOperatorOnce(core.CreateOperator("FCTransposed", ["x", "w", "b"], ["y"]))
print("got   ", workspace.FetchBlob("y").tolist())
