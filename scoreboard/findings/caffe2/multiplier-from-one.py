"""The Int8 operators fail unless the result's scale exceeds the product of the operands' scales.

The schemas of Int8Conv, Int8ConvTranspose and Int8FC set no limit to `Y_scale`. QNNPACK, which runs them,
takes only multipliers under 1.
"""

import numpy as np
import torch
from caffe2.python import core, workspace

ONE = {"Y_scale": 1.0, "Y_zero_point": 0}


def show(kind, shape, **arguments):
    x = core.CreateOperator("Int8GivenTensorFill", [], ["x"], values=bytes([3]), shape=shape, **ONE)
    b = core.CreateOperator("Int8GivenIntTensorFill", [], ["b"], values=np.int32([0]), shape=[1], **ONE)
    y = core.CreateOperator(kind, ["x", "x", "b"], ["y"], **arguments, **ONE)
    print("wanted", 9, "from", kind)
    try:
        workspace.RunOperatorsOnce([x, b, y])
        print("got   ", workspace.FetchInt8Blob("y").data.item())
    except RuntimeError as error:
        print("got    an error: ...", str(error).partition("(Error from")[0].rpartition(". ")[2].strip())


print("Caffe2 of PyTorch", torch.__version__)
show("Int8Conv", [1, 1, 1, 1], kernel=1, order="NHWC")
show("Int8ConvTranspose", [1, 1, 1, 1], kernel=1, order="NHWC")
show("Int8FC", [1, 1])
