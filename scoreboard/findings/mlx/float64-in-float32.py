"""A float64 convolution is computed in float32.

The result has the dtype float64, and there is no warning. Some shapes are refused instead, and those count
as unsupported.
"""

import mlx.core as mx

x = mx.array([[[2.0**24 + 1]]], dtype=mx.float64)
y = mx.conv1d(x, mx.ones((1, 1, 1), mx.float64), stream=mx.cpu)
print("wanted", 2.0**24 + 1, mx.float64)
print("got   ", y.item(), y.dtype)
