"""A float64 convolution is computed in float32.

So are a transposed convolution and the gradients of both. For the weight gradient of `conv1d`, it was seen
with groups or a dilation.

The page "Data Types" gives float64 as a 64-bit double that works with CPU operations. The result has that
dtype, and there is no warning. For other shapes MLX reports the dtype as unsupported.
"""

import mlx.core as mx


def show(name, y):
    print("wanted", 2.0**24 + 1, mx.float64, "from", name)
    print("got   ", y.item(), y.dtype)


mx.set_default_device(mx.cpu)
big, one = mx.array([[[2.0**24 + 1]]], dtype=mx.float64), mx.ones((1, 1, 1), mx.float64)
print("MLX", mx.__version__)
show("conv1d", mx.conv1d(big, one))
show("its input gradient", mx.vjp(mx.conv1d, [one, one], [big])[1][0])
show("its weight gradient", mx.vjp(lambda w: mx.conv1d(one, w, dilation=2), [one], [big])[1][0])
show("conv_transpose1d", mx.conv_transpose1d(big, one))
show("its input gradient", mx.vjp(mx.conv_transpose1d, [one, one], [big])[1][0])
show("its weight gradient", mx.vjp(mx.conv_transpose1d, [one, one], [big])[1][1])
