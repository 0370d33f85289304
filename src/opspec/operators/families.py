"""Names for groups of the first twelve operators. The harness itself uses none of them."""

BIASES = ("bias_chw", "bias_chw_grad")
SLIDING = ("conv", "conv_grad_input", "conv_grad_weight")
TRANSPOSED = ("conv_transpose", "conv_transpose_grad_input", "conv_transpose_grad_weight")
COLUMNS = ("im2col", "col2im")
CONVERSIONS = ("cast", "bitcast")

CONVS = (*SLIDING, *TRANSPOSED)
WINDOWED = (*CONVS, *COLUMNS)
BATCHED = (*BIASES, *WINDOWED)
SUMS = (*BIASES, *CONVS, "col2im")
TWELVE = (*BATCHED, *CONVERSIONS)

# Convolutions, by what they take and what they compute.
WITH_BIAS = ("conv", "conv_transpose")
TO_POSITIONS = ("conv", "conv_transpose_grad_input")
TO_IMAGE = ("conv_grad_input", "conv_transpose")
TO_WEIGHTS = ("conv_grad_weight", "conv_transpose_grad_weight")
WEIGHTED = (*TO_POSITIONS, *TO_IMAGE)

ADDS_BIAS = ("bias_chw", *WITH_BIAS)
GATHERING = (*TO_POSITIONS, *TO_WEIGHTS, "im2col")
SCATTERING = (*TO_IMAGE, "col2im")
