"""BatchMatMul crashes on a matrix times an empty vector.

It divides by the vector's length. Its schema says that with `broadcast=1` it behaves as `numpy.matmul`, which
gives zeros. An empty vector times a matrix crashes too.
"""

import numpy as np
import torch
from caffe2.python import core, workspace

workspace.FeedBlob("a", np.ones((1, 0), np.float32))
workspace.FeedBlob("b", np.ones(0, np.float32))
print("Caffe2 of PyTorch", torch.__version__)
print("wanted", [0.0])
workspace.RunOperatorOnce(core.CreateOperator("BatchMatMul", ["a", "b"], ["y"], broadcast=1))
print("got   ", workspace.FetchBlob("y").tolist())
