"""unsqueeze inserts its axes one after another.

Its documentation says that they are positions in the result. Unsorted or negative lists give another shape,
or are refused.
"""

import paddle

print("wanted", [1, 2, 1, 3])
print("got   ", list(paddle.unsqueeze(paddle.ones([2, 3]), [2, 0]).shape))
