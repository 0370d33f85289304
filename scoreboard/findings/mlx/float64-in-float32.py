"""A float64 convolution is computed in float32.

The page "Data Types" gives float64 as a 64-bit double that works with CPU operations. The result has that
dtype, and there is no warning. For other shapes MLX reports the dtype as unsupported.
"""

import mlx.core as mx

x = mx.array([[[2.0**24 + 1]]], dtype=mx.float64)
y = mx.conv1d(x, mx.ones((1, 1, 1), mx.float64), stream=mx.cpu)
print("MLX", mx.__version__)
print("wanted", 2.0**24 + 1, mx.float64)
print("got   ", y.item(), y.dtype)
