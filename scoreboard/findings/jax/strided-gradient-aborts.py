"""The gradient of a strided convolution can abort the compiler.

The documentation of `conv_general_dilated` takes any strides and pads. XLA's algebraic simplifier fails a
check of its own. It was seen where the kernel is longer than the other operand along one axis. The forward
convolution of the same shapes runs.
"""

import jax
import numpy as np
from jax import lax


def total(x):
    return lax.conv_general_dilated(x, np.ones((1, 1, 2, 2), np.float32), [1, 2], [(0, 1), (1, 1)]).sum()


x = np.ones((1, 1, 1, 4), np.float32)
print("JAX", jax.__version__)
print("wanted", 4.0, [1.0, 1.0, 1.0, 1.0])
print("got   ", float(total(x)), end=" ")
print(jax.jit(jax.grad(total))(x).ravel().tolist())
