"""fold refuses uneven pads.

Its documentation takes top, left, bottom and right, as `unfold` does. Its shape check counts the first two
twice, so it refuses what `unfold` returns.
"""

import paddle
from paddle.nn.functional import fold, unfold

cols = unfold(paddle.ones([1, 1, 1, 2]), [1, 1], paddings=[0, 0, 0, 1])
print("wanted", [1.0, 1.0])
print("got   ", fold(cols, [1, 2], [1, 1], paddings=[0, 0, 0, 1]).flatten().tolist())
