"""Im2Col and Col2Im refuse a kernel that fits only with the padding.

They compare it with the unpadded image. Their schemas say nothing of it, and Conv takes the same window.
"""

import numpy as np
import torch
from caffe2.python import core, workspace

workspace.FeedBlob("x", np.ones((1, 1, 1, 1), np.float32))
print("Caffe2 of PyTorch", torch.__version__)
print("wanted", [1, 4, 2, 2])
workspace.RunOperatorOnce(core.CreateOperator("Im2Col", ["x"], ["y"], kernel=2, pad=1))
print("got   ", list(workspace.FetchBlob("y").shape))
