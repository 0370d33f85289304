"""The spec in executable form: NumPy, summing in float64 and rounding once."""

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

__all__ = [
    "bias_chw",
    "bias_chw_grad",
    "bitcast",
    "cast",
    "col2im",
    "conv",
    "conv_grad_input",
    "conv_grad_weight",
    "conv_transpose",
    "conv_transpose_grad_input",
    "conv_transpose_grad_weight",
    "im2col",
]
