"""With `padding="SAME"`, a dilation is ignored.

The documentation of `conv2d` gives `dilation` as the spacing between the kernel's points, with no exception
for a padding mode. The kernel is applied as if the dilation were 1, and there is no warning. `conv1d` and
`conv3d` do the same.
"""

import paddle

x, w = paddle.to_tensor([[[[1.0, 2.0]]]]), paddle.ones([1, 1, 1, 2])
print("Paddle", paddle.__version__)
print("wanted", [2.0, 1.0])
print("got   ", paddle.nn.functional.conv2d(x, w, padding="SAME", dilation=2).flatten().tolist())
