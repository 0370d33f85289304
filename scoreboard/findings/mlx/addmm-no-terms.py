"""addmm fails on a batch of matrices whose sums have no terms.

Its documentation gives the result as `a @ b + c`, possibly batched. Written that way, the same call works.
"""

import mlx.core as mx

a, b, c = mx.ones((1, 1, 0)), mx.ones((0, 1)), mx.ones(1)
print("MLX", mx.__version__)
print("wanted", (a @ b + c).tolist())
print("got   ", mx.addmm(c, a, b).tolist())
