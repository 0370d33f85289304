"""Patches are a convolution, not a copy.

As its documentation says, `conv_general_dilated_patches` runs a convolution, with a kernel of zeros and ones.
So a NaN or an infinity spoils its whole window. The same goes for its transpose, which is col2im. That kernel
grows with the square of the taps, so a huge window may run out of time.
"""

import jax
import numpy as np
from jax import lax


def patches(x):
    return lax.conv_general_dilated_patches(x, [2], [1], "VALID")


x = np.array([[[np.inf, 1]]], np.float32)
(image,) = jax.linear_transpose(patches, x)(x.reshape(1, 2, 1))
print("JAX", jax.__version__)
print("wanted", [np.inf, 1.0], [np.inf, 1.0])
print("got   ", patches(x).ravel().tolist(), image.ravel().tolist())
