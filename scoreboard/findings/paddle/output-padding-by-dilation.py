"""A transposed convolution fails when `output_padding` reaches the stride.

The documentation of `conv2d_transpose` gives `output_padding` as a size that is added to one side. The call
passes its own check, and then fails a shape check in `col2im`. The 3-D call and the gradients fail likewise.
"""

import paddle

one = paddle.ones([1, 1, 1, 1])
print("Paddle", paddle.__version__)
print("wanted", [1.0, 0.0])
y = paddle.nn.functional.conv2d_transpose(one, one, output_padding=[0, 1], dilation=[1, 2])
print("got   ", y.flatten().tolist())
