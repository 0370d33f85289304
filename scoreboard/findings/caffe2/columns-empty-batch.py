"""Im2Col and Col2Im crash on an empty batch.

They divide by the batch size. Their schemas set no lower limit to it, and Conv takes an empty batch.
"""

import numpy as np
import torch
from caffe2.python import core, workspace

workspace.FeedBlob("x", np.ones((0, 1, 1, 1), np.float32))
print("Caffe2 of PyTorch", torch.__version__)
print("wanted", [0, 1, 1, 1])
workspace.RunOperatorOnce(core.CreateOperator("Im2Col", ["x"], ["y"], kernel=1))
print("got   ", list(workspace.FetchBlob("y").shape))
