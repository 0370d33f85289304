"""A NaN in one group spoils another group's weight gradient.

In XLA's operation semantics, `feature_group_count` splits a convolution into separate ones. The groups share
no term. It shows in 2-D with two input channels in each group, but not in 1-D or with one channel.
"""

import jax
import numpy as np
from jax import lax

x, w = np.ones((1, 4, 1, 1), np.float32), np.ones((4, 2, 1, 1), np.float32)
dy = np.array([1, 1, np.nan, 1], np.float32).reshape(1, 4, 1, 1)
_, pull_back = jax.vjp(lambda w: lax.conv_general_dilated(x, w, [1, 1], "VALID", feature_group_count=2), w)
print("JAX", jax.__version__)
print("wanted", [1.0, 1.0, np.nan, 1.0])
print("got   ", pull_back(dy)[0][:, 0, 0, 0].tolist())
