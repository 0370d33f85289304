"""The product of two vectors has one axis, not none.

The schema of BatchMatMul says that with `broadcast=1` it behaves as `numpy.matmul`, which gives a scalar. But
it describes only operands of rank 2 or more.
"""

import numpy as np
import torch
from caffe2.python import core, workspace

workspace.FeedBlob("a", np.ones(1, np.float32))
workspace.RunOperatorOnce(core.CreateOperator("BatchMatMul", ["a", "a"], ["y"], broadcast=1))
print("Caffe2 of PyTorch", torch.__version__)
print("wanted", [])
print("got   ", list(workspace.FetchBlob("y").shape))
