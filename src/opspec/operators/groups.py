"""Names for groups of operators, for faults and for what writes cases. The harness uses none of them."""

from __future__ import annotations

from opspec.operators import FAMILIES


def family(name: str) -> tuple[str, ...]:
    return tuple(operator.name for operator in FAMILIES[name])


BIASES = family("bias")
SLIDING = ("conv", "conv_grad_input", "conv_grad_weight")
TRANSPOSED = ("conv_transpose", "conv_transpose_grad_input", "conv_transpose_grad_weight")
COLUMNS = family("columns")
CONVERSIONS = family("conversion")
LINEAR = family("quantization")
AXIS_LISTS = family("axes")

CONVS = (*SLIDING, *TRANSPOSED)
WINDOWED = (*CONVS, *COLUMNS)
BATCHED = (*BIASES, *WINDOWED)
SUMS = (*BIASES, *CONVS, "col2im")
# Those whose operands all have one float type, or the width of one.
FLOATING = (*BATCHED, *CONVERSIONS)
FLOAT_SUMS = (*SUMS, "matmul")
FLOAT_PRODUCTS = (*CONVS, "matmul")
# The float operators that take a residual and a clamp.
FUSED = ("conv", "conv_transpose", "matmul")

# Convolutions, by what they take and what they compute.
WITH_BIAS = ("conv", "conv_transpose")
TO_POSITIONS = ("conv", "conv_transpose_grad_input")
TO_IMAGE = ("conv_grad_input", "conv_transpose")
TO_WEIGHTS = ("conv_grad_weight", "conv_transpose_grad_weight")
WEIGHTED = (*TO_POSITIONS, *TO_IMAGE)

ADDS_BIAS = ("bias_chw", *WITH_BIAS)
GATHERING = (*TO_POSITIONS, *TO_WEIGHTS, "im2col")
SCATTERING = (*TO_IMAGE, "col2im")

# Products of integers, by their form and by what they return.
INTEGER_CONVS = ("conv_integer", "qlinear_conv", "qlinear_conv_transpose")
MATMULS = ("matmul_integer", "qlinear_matmul")
PRODUCTS = (*INTEGER_CONVS, *MATMULS)
REQUANTIZING = ("qlinear_conv", "qlinear_conv_transpose", "qlinear_matmul")

# Of floats and of integers alike.
MATRIX_PRODUCTS = ("matmul", *MATMULS)
SPREADING = (*TRANSPOSED, "qlinear_conv_transpose")
TAKES_BIAS = (*WITH_BIAS, "matmul", *REQUANTIZING)

# Those that the sampler draws calls of.
SAMPLED = (*BATCHED, "matmul", *PRODUCTS)
