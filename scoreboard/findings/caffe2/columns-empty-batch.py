"""Im2Col and Col2Im crash on an empty batch.

They divide by the batch size.
"""

import numpy as np
from caffe2.python import core, workspace

workspace.FeedBlob("x", np.ones((0, 1, 2, 2), np.float32))
print("wanted", [0, 1, 2, 2])
workspace.RunOperatorOnce(core.CreateOperator("Im2Col", ["x"], ["y"], kernel=1))
print("got   ", list(workspace.FetchBlob("y").shape))
