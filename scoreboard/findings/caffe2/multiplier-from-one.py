"""The Int8 operators fail unless the result's scale exceeds the product of the operands' scales.

The schemas of Int8Conv, Int8ConvTranspose and Int8FC set no limit to `Y_scale`. QNNPACK, which runs them,
takes only multipliers under 1.
"""

import numpy as np
import torch
from caffe2.python import core, workspace

one = {"Y_scale": 1.0, "Y_zero_point": 0}
steps = [
    core.CreateOperator("Int8GivenTensorFill", [], ["x"], values=bytes([3]), shape=[1, 1, 1, 1], **one),
    core.CreateOperator("Int8GivenIntTensorFill", [], ["b"], values=np.zeros(1, np.int32), shape=[1], **one),
    core.CreateOperator("Int8Conv", ["x", "x", "b"], ["y"], kernel=1, order="NHWC", **one),
]
print("Caffe2 of PyTorch", torch.__version__)
print("wanted", 9)
workspace.RunOperatorsOnce(steps)
print("got   ", workspace.FetchInt8Blob("y").data.item())
