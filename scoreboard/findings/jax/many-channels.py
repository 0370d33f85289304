"""A convolution with tens of thousands of output channels leaves them unwritten.

XLA's operation semantics, which the documentation of `lax.conv` refers to, make each output a sum of
products, here of one. With one position and 32,769 channels, they hold what the memory held before. With
16,385 all are right.
"""

import jax
import numpy as np
from jax import lax

w = np.full((32769, 1, 1, 1), 7, np.float32)
y = np.asarray(lax.conv(np.ones((1, 1, 1, 1), np.float32), w, [1, 1], "VALID"))
print("JAX", jax.__version__)
print("wanted", "32769 sevens")
print("got   ", f"{np.count_nonzero(y == 7)} sevens")
