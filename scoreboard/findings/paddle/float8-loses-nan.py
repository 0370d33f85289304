"""A cast to float8_e4m3fn turns NaN into 448.

The format has a NaN. The documentation of `cast` does not list the float8 dtypes.
"""

import paddle

print("Paddle", paddle.__version__)
print("wanted", [float("nan")])
print("got   ", paddle.cast(paddle.to_tensor([float("nan")]), "float8_e4m3fn").cast("float32").tolist())
