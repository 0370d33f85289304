"""unsqueeze inserts its axes one after another.

Its documentation says that they are positions in the result. An unsorted list gives another shape, or is
refused.
"""

import paddle

print("Paddle", paddle.__version__)
print("wanted", [1, 1, 2])
print("got   ", list(paddle.unsqueeze(paddle.ones([2]), [1, 0]).shape))
