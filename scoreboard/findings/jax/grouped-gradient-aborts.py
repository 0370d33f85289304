"""The weight gradient of a grouped, transposed convolution aborts the compiler.

It was seen with one channel in each group, and a spread input. The forward convolution of the same shapes
runs.
"""

import jax
import numpy as np
from jax import lax


def total(w):
    x = np.ones((2, 3, 3, 3), np.float32)
    return lax.conv_general_dilated(x, w, [1, 1], [(0, 0), (0, 0)], [2, 2], feature_group_count=3).sum()


print("wanted", [3, 1, 1, 4])
print("got   ", list(jax.grad(total)(np.ones((3, 1, 1, 4), np.float32)).shape))
