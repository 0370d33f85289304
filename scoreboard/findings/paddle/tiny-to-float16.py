"""Tiny float32 values become float16 values of up to 1.2e-4, not 0.

The documentation of `cast` offers this conversion, and the nearest float16 is 0. It affects magnitudes from
about 1.6e-27 to 6.6e-24. Casts from bfloat16 and float64 do the same.
"""

import paddle

print("Paddle", paddle.__version__)
print("wanted", [0.0])
print("got   ", paddle.cast(paddle.to_tensor([6e-24], "float32"), "float16").numpy().tolist())
