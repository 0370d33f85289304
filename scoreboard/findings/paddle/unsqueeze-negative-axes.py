"""unsqueeze counts a negative axis from the rank of its input.

Paddle documents that it adds the input's rank plus 1 to such an axis. This spec, like ONNX, adds the result's
rank, which is larger if there are several axes.
"""

import paddle

print("Paddle", paddle.__version__)
print("wanted", [1, 1, 2])
print("got   ", list(paddle.unsqueeze(paddle.ones([2]), [-3, -2]).shape))
