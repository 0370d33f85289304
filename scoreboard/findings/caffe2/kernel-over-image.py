"""Im2Col and Col2Im refuse a kernel that fits only with the padding.

They compare it with the unpadded image. Conv takes the same window.
"""

import numpy as np
from caffe2.python import core, workspace

workspace.FeedBlob("x", np.ones((1, 1, 1, 1), np.float32))
print("wanted", [1, 9, 1, 1])
workspace.RunOperatorOnce(core.CreateOperator("Im2Col", ["x"], ["y"], kernel=3, pad=1))
print("got   ", list(workspace.FetchBlob("y").shape))
