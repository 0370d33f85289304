"""A cast to float8 saturates for large values, but not for those just past the largest.

Those round up to NaN or infinity, so the cast follows neither of the two usual modes. The documentation of
`cast` does not list the float8 dtypes.
"""

import paddle

print("Paddle", paddle.__version__)
print("wanted", [448.0, 448.0])
print("got   ", paddle.cast(paddle.to_tensor([465.0, 1000.0]), "float8_e4m3fn").cast("float32").tolist())
