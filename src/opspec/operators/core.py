"""The twelve operators of the five pull requests."""

from opspec.operators.record import Attribute, Operand, Operator

WINDOW = (
    Attribute("strides", "ints", "Step between window positions, per axis", 1, per_axis=1),
    Attribute("pads", "ints", "Padding: every axis's begin, then every axis's end", 0, per_axis=2),
    Attribute("dilations", "ints", "Step between taps, per axis", 1, per_axis=1),
    Attribute("groups", "int", "Number of channel groups, `G`", 1),
)
OUTPUT_PADDING = Attribute("output_padding", "ints", "Cells added at the end of each axis", 0, per_axis=1)
AUTO_PAD = Attribute(
    "auto_pad", "text", '`"NOTSET"`, `"VALID"`, `"SAME_UPPER"` or `"SAME_LOWER"`', "NOTSET", opt_in=True
)
OUTPUT_SHAPE = Attribute(
    "output_shape",
    "ints",
    "The result's spatial extents, which then decide the pads",
    None,
    per_axis=1,
    opt_in=True,
)
X_SHAPE = Attribute("x_shape", "ints", "The whole shape of `x`, and so of the result")
W_SHAPE = Attribute("w_shape", "ints", "The whole shape of `w`, and so of the result")
KERNEL_SHAPE = Attribute("kernel_shape", "ints", "Taps per axis", per_axis=1)
IMAGE_SHAPE = Attribute("image_shape", "ints", "The image's spatial extents alone", per_axis=1)
LAYOUT = Attribute("layout", "text", '`"nchw"` or `"nhwc"`', "nchw")
TO = Attribute("to", "dtype", "The result's dtype")

X = Operand("x", "Input, `[N, Cin, in...]`")
DY = Operand("dy", "Gradient of the output, `[N, Cout, out...]`")
W = Operand("w", "Weights, `[Cout, Cin/G, k...]`")
W_TRANSPOSED = Operand("w", "Weights, `[Cin, Cout/G, k...]`")
BIAS = Operand("bias", "One value per output channel, `[Cout]`", optional=True)
ANY_SHAPE = Operand("x", "Input of any shape")

CORE = (
    Operator(
        "bias_chw",
        (Operand("x", "Input, `[N, C, ...]`"), Operand("bias", "One value per channel, `[C]`")),
        addend="bias",
        in_place="x",
    ),
    Operator("bias_chw_grad", (Operand("dy", "Gradient of the output, `[N, C, ...]`"),)),
    Operator("conv", (X, W, BIAS), (*WINDOW, AUTO_PAD), addend="bias"),
    Operator("conv_grad_input", (DY, W), (X_SHAPE, *WINDOW)),
    Operator("conv_grad_weight", (DY, X), (W_SHAPE, *WINDOW)),
    Operator(
        "conv_transpose",
        (X, W_TRANSPOSED, BIAS),
        (*WINDOW, OUTPUT_PADDING, AUTO_PAD, OUTPUT_SHAPE),
        addend="bias",
    ),
    Operator("conv_transpose_grad_input", (DY, W_TRANSPOSED), (X_SHAPE, *WINDOW, OUTPUT_PADDING)),
    Operator("conv_transpose_grad_weight", (DY, X), (W_SHAPE, *WINDOW, OUTPUT_PADDING)),
    Operator("cast", (ANY_SHAPE,), (TO,), kind="conversion", result=("to",)),
    Operator("bitcast", (ANY_SHAPE,), (TO,), kind="bits", result=("to",)),
    Operator(
        "im2col",
        (Operand("x", "Image, `[N, C, in...]` or `[N, in..., C]`"),),
        (KERNEL_SHAPE, *WINDOW, LAYOUT),
        kind="copy",
    ),
    Operator(
        "col2im",
        (Operand("cols", "Columns, `[N, C*K, L]` or `[N, L, C*K]`"),),
        (IMAGE_SHAPE, KERNEL_SHAPE, *WINDOW, LAYOUT),
        axes_from="image_shape",
    ),
)
