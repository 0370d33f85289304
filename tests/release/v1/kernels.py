"""Your kernels. Check them with `opspec check kernels.py`.

Tensors arrive as NumPy arrays, and attributes with their defaults filled in. Raise ValueError for invalid
arguments, and NotImplementedError for what you do not support. You may drop a parameter: the checks that
need it are then unsupported.
"""

import numpy as np

# If your kernels trust their caller, have no invalid calls sent: ALLOW = ["unchecked-arguments"]
ALLOW = []


def bias_chw(x, bias):
    if x.ndim < 2 or bias.shape != x.shape[1:2] or bias.dtype != x.dtype:
        raise ValueError("x must be [N, C, ...], and bias [C] of the same dtype")
    with np.errstate(all="ignore"):
        return x + bias.reshape(-1, *[1] * (x.ndim - 2))


# Fill in the operators that you have. Delete the rest, so that a run spends no time on them.


def bias_chw_grad(dy):
    # dy: Gradient of the output, [N, C, ...]
    raise NotImplementedError


def conv(x, w, bias, strides, pads, dilations, groups):
    # x: Input, [N, Cin, in...]
    # w: Weights, [Cout, Cin/G, k...]
    # bias: One value per output channel, [Cout]; may be None
    raise NotImplementedError


def conv_grad_input(dy, w, x_shape, strides, pads, dilations, groups):
    # dy: Gradient of the output, [N, Cout, out...]
    # w: Weights, [Cout, Cin/G, k...]
    raise NotImplementedError


def conv_grad_weight(dy, x, w_shape, strides, pads, dilations, groups):
    # dy: Gradient of the output, [N, Cout, out...]
    # x: Input, [N, Cin, in...]
    raise NotImplementedError


def conv_transpose(x, w, bias, strides, pads, dilations, groups, output_padding):
    # x: Input, [N, Cin, in...]
    # w: Weights, [Cin, Cout/G, k...]
    # bias: One value per output channel, [Cout]; may be None
    raise NotImplementedError


def conv_transpose_grad_input(dy, w, x_shape, strides, pads, dilations, groups, output_padding):
    # dy: Gradient of the output, [N, Cout, out...]
    # w: Weights, [Cin, Cout/G, k...]
    raise NotImplementedError


def conv_transpose_grad_weight(dy, x, w_shape, strides, pads, dilations, groups, output_padding):
    # dy: Gradient of the output, [N, Cout, out...]
    # x: Input, [N, Cin, in...]
    raise NotImplementedError


def cast(x, to):
    # x: Input of any shape
    raise NotImplementedError


def bitcast(x, to):
    # x: Input of any shape
    raise NotImplementedError


def im2col(x, kernel_shape, strides, pads, dilations, groups, layout):
    # x: Image, [N, C, in...] or [N, in..., C]
    raise NotImplementedError


def col2im(cols, image_shape, kernel_shape, strides, pads, dilations, groups, layout):
    # cols: Columns, [N, C*K, L] or [N, L, C*K]
    raise NotImplementedError


def quantize_linear(x, y_scale, y_zero_point, axis):
    # x: Input of any shape: float32, float16 or bfloat16
    # y_scale: A scalar, or one value per index of axis, in the dtype of x
    # y_zero_point: int8 or uint8, shaped like y_scale; uint8 0 if absent; may be None
    raise NotImplementedError


def dequantize_linear(x, x_scale, x_zero_point, axis):
    # x: Input of any shape, int8 or uint8
    # x_scale: A scalar, or one value per index of axis; the result has its dtype
    # x_zero_point: In the dtype of x, shaped like x_scale; 0 if absent; may be None
    raise NotImplementedError


def conv_integer(x, w, x_zero_point, w_zero_point, strides, pads, dilations, groups):
    # x: Input, int8 or uint8, [N, Cin, in...]
    # w: Weights, int8 or uint8, [Cout, Cin/G, k...]
    # x_zero_point: Scalar in the dtype of x; 0 if absent; may be None
    # w_zero_point: Scalar or [Cout], in the dtype of w; 0 if absent; may be None
    raise NotImplementedError


def matmul_integer(a, b, a_zero_point, b_zero_point):
    # a: Left factor, int8 or uint8, [..., M, K] or [K]
    # b: Right factor, int8 or uint8, [..., K, N] or [K]
    # a_zero_point: Scalar or per row, in the dtype of a; 0 if absent; may be None
    # b_zero_point: Scalar or per column, in the dtype of b; 0 if absent; may be None
    raise NotImplementedError


def qlinear_conv(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point, b, strides, pads, dilations, groups):
    # x: Input, int8 or uint8, [N, Cin, in...]
    # x_scale: float32 scalar
    # x_zero_point: Scalar in the dtype of x
    # w: Weights, int8 or uint8, [Cout, Cin/G, k...]
    # w_scale: float32, scalar or [Cout]
    # w_zero_point: Scalar or [Cout], in the dtype of w
    # y_scale: float32 scalar
    # y_zero_point: int8 or uint8 scalar; the result has its dtype
    # b: Bias, int32, [Cout], in units of x_scale * w_scale; may be None
    raise NotImplementedError


def qlinear_matmul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point):
    # a: Left factor, int8 or uint8, [..., M, K] or [K]
    # a_scale: float32, scalar or one per row
    # a_zero_point: In the dtype of a, shaped like a_scale
    # b: Right factor, int8 or uint8, [..., K, N] or [K]
    # b_scale: float32, scalar or one per column
    # b_zero_point: In the dtype of b, shaped like b_scale
    # y_scale: float32 scalar
    # y_zero_point: int8 or uint8 scalar; the result has its dtype
    raise NotImplementedError


def non_max_suppression(boxes, scores, max_output_boxes_per_class, iou_threshold, score_threshold, center_point_box):
    # boxes: float32, [N, B, 4]
    # scores: float32, [N, C, B]
    # max_output_boxes_per_class: int64 scalar; 0 if absent; may be None
    # iou_threshold: float32 scalar from 0 to 1; 0 if absent; may be None
    # score_threshold: float32 scalar; no threshold if absent; may be None
    raise NotImplementedError


def is_inf(x, detect_negative, detect_positive):
    # x: Input of any shape, in a float type
    raise NotImplementedError


def squeeze(data, axes):
    # data: Input of any shape and dtype
    # axes: int64 vector: the axes to remove; all of extent 1 if absent; may be None
    raise NotImplementedError


def unsqueeze(data, axes):
    # data: Input of any shape and dtype
    # axes: int64 vector: where the result has its new axes
    raise NotImplementedError
