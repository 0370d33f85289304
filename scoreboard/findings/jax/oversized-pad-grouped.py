"""The last cell of a grouped convolution's input gradient is wrong when the begin pad exceeds the kernel.

XLA's operation semantics pad with zeros, by any amount. It was seen in 1-D, with several outputs in each
group. The transpose of `conv_general_dilated_patches`, which is col2im, is such a gradient. The wrong value
may differ from run to run.
"""

import jax
import numpy as np
from jax import lax

x, w = np.ones((2, 2, 3), np.float32), np.ones((6, 1, 3), np.float32)


def convolve(x):
    return lax.conv_general_dilated(x, w, [1], [(5, 1)], feature_group_count=2)


def patches(x):
    return lax.conv_general_dilated_patches(x, [3], [1], [(5, 1)])


def first_row_of_transpose(function):
    (dx,) = jax.jit(jax.linear_transpose(function, x))(np.ones((2, 6, 7), np.float32))
    return dx[0, 0].tolist()


# Each cell meets three taps, but the last cell only two. The convolution has three filters in a group.
print("JAX", jax.__version__)
print("wanted", [9.0, 9.0, 6.0], [3.0, 3.0, 2.0])
print("got   ", first_row_of_transpose(convolve), first_row_of_transpose(patches))
