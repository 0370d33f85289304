"""With `padding="SAME"`, a dilation is ignored.

The kernel is applied as if the dilation were 1, and there is no warning.
"""

import paddle

x = paddle.to_tensor([[[1.0, 2.0, 3.0]]])
w = paddle.ones([1, 1, 2])
print("wanted", [2.0, 4.0, 2.0])
print("got   ", paddle.nn.functional.conv1d(x, w, padding="SAME", dilation=2).flatten().tolist())
