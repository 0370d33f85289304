"""The input gradient of a 3x3 convolution is wrong when a begin pad is over 2 and its end pad is 1.

XLA's operation semantics pad with zeros by any amount, and crop by a negative one. The gradient is a
convolution with a negative begin pad, and so is a transposed convolution, whose result and weight gradient go
wrong too. It was seen in 2-D with stride 1, and not at every size. Some cells differ from run to run. An
upstream report describes reads outside the input when a negative begin pad meets a positive end pad.
"""

import jax
import numpy as np
from jax import lax

w = np.ones((1, 1, 3, 3), np.float32)


def total(x):
    return lax.conv_general_dilated(x, w, [1, 1], [(3, 1), (2, 2)]).sum()


# All three taps of a row meet each cell, but only two rows of taps do.
print("JAX", jax.__version__)
print("wanted", [6.0, 6.0, 6.0])
print("got   ", jax.grad(total)(np.ones((1, 1, 1, 3), np.float32)).ravel().tolist())
