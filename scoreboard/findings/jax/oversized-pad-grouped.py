"""The last cell of a grouped convolution's input gradient is wrong when the begin pad exceeds the kernel.

XLA's operation semantics pad with zeros, by any amount. It was seen in 1-D, with several outputs in each
group. The transpose of `conv_general_dilated_patches` is such a gradient.
"""

import jax
import numpy as np
from jax import lax

w = np.ones((114, 1, 3), np.float32)


def total(x):
    return lax.conv_general_dilated(x, w, [1], [(5, 1)], feature_group_count=38).sum()


# Each cell meets three taps of three filters, but the last cell only two taps.
print("JAX", jax.__version__)
print("wanted", [9.0, 9.0, 6.0])
print("got   ", jax.jit(jax.grad(total))(np.ones((2, 38, 34), np.float32))[0, 0, -3:].tolist())
