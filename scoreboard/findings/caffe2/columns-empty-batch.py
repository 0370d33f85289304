"""Im2Col and Col2Im crash on an empty batch.

They divide by the batch size. Their schemas set no lower limit to it, and Conv takes an empty batch.
"""

import multiprocessing
import signal

import numpy as np
import torch
from caffe2.python import core, workspace


def run(kind, inputs):
    workspace.FeedBlob("image", np.ones((0, 1, 1, 1), np.float32))
    workspace.FeedBlob("columns", np.ones((0, 1, 1, 1), np.float32))
    workspace.RunOperatorOnce(core.CreateOperator(kind, inputs, ["y"], kernel=1))
    print("got   ", list(workspace.FetchBlob("y").shape))


print("Caffe2 of PyTorch", torch.__version__)
for kind, inputs in ("Im2Col", ["image"]), ("Col2Im", ["columns", "image"]):
    print("wanted", [0, 1, 1, 1], "from", kind, flush=True)
    child = multiprocessing.get_context("fork").Process(target=run, args=(kind, inputs))
    child.start()
    child.join()
    if child.exitcode < 0:
        print("got    killed by", signal.Signals(-child.exitcode).name)
