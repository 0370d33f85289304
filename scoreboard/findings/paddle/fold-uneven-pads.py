"""fold refuses uneven pads.

Its documentation takes `paddings` as top, left, bottom and right, as that of `unfold` does. Its shape check
counts the first two twice, so it refuses what `unfold` returns.
"""

import paddle

print("Paddle", paddle.__version__)
print("wanted", [1.0])
y = paddle.nn.functional.fold(paddle.ones([1, 1, 2]), [1, 1], [1, 1], paddings=[0, 0, 0, 1])
print("got   ", y.flatten().tolist())
