"""The weight gradient's memory grows with the square of the groups.

The documentation of `conv_general_dilated` sets no limit to `feature_group_count`. At 65,543 groups it asks
for 34 GB, and fails where that is not to be had.
"""

import jax
import numpy as np
from jax import lax


def total(w, x):
    return lax.conv_general_dilated(x, w, [1], "VALID", feature_group_count=len(w)).sum()


w, x = np.ones((4096, 1, 1), np.float32), np.ones((1, 4096, 1), np.float32)
needed = jax.jit(jax.grad(total)).lower(w, x).compile().memory_analysis().temp_size_in_bytes
print("JAX", jax.__version__)
print("wanted", f"about {w.nbytes:,} bytes")
print("got   ", f"{needed:,} bytes")
