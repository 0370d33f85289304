"""Im2Col and Col2Im refuse a kernel that fits only with the padding.

They compare it with the unpadded image. Their schemas say nothing of it, and Conv takes the same window.
"""

import numpy as np
import torch
from caffe2.python import core, workspace


def show(wanted, kind, inputs):
    print("wanted", wanted, "from", kind)
    try:
        workspace.RunOperatorOnce(core.CreateOperator(kind, inputs, ["y"], kernel=2, pad=1))
        print("got   ", list(workspace.FetchBlob("y").shape))
    except RuntimeError as error:
        print("got    an error:", str(error).partition("(Error from")[0].strip())


workspace.FeedBlob("image", np.ones((1, 1, 1, 1), np.float32))
workspace.FeedBlob("columns", np.ones((1, 4, 2, 2), np.float32))
print("Caffe2 of PyTorch", torch.__version__)
show([1, 4, 2, 2], "Im2Col", ["image"])
show([1, 1, 1, 1], "Col2Im", ["columns", "image"])
