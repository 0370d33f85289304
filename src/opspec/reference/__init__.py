"""The spec in executable form: NumPy, summing in float64 and rounding once."""

from opspec.reference.axes import squeeze, unsqueeze
from opspec.reference.bias import bias_chw, bias_chw_grad
from opspec.reference.columns import col2im, im2col
from opspec.reference.conversion import bitcast, cast
from opspec.reference.convolution import (
    conv,
    conv_grad_input,
    conv_grad_weight,
    conv_transpose,
    conv_transpose_grad_input,
    conv_transpose_grad_weight,
)
from opspec.reference.infinity import is_inf
from opspec.reference.integer_products import conv_integer, matmul_integer, qlinear_conv, qlinear_matmul
from opspec.reference.quantization import dequantize_linear, quantize_linear
from opspec.reference.suppression import non_max_suppression

__all__ = [
    "bias_chw",
    "bias_chw_grad",
    "bitcast",
    "cast",
    "col2im",
    "conv",
    "conv_grad_input",
    "conv_grad_weight",
    "conv_integer",
    "conv_transpose",
    "conv_transpose_grad_input",
    "conv_transpose_grad_weight",
    "dequantize_linear",
    "im2col",
    "is_inf",
    "matmul_integer",
    "non_max_suppression",
    "qlinear_conv",
    "qlinear_matmul",
    "quantize_linear",
    "squeeze",
    "unsqueeze",
]
