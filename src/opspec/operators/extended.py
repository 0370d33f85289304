"""The second tier: ten operators from ONNX, with its names in lower case and its defaults."""

from opspec.operators.core import WINDOW
from opspec.operators.record import Attribute, Operand, Operator

AXIS = Attribute(
    "axis", "int", "The axis that a vector of scales runs along; negative counts from the end", 1
)

X = Operand("x", "Input, int8 or uint8, `[N, Cin, in...]`")
W = Operand("w", "Weights, int8 or uint8, `[Cout, Cin/G, k...]`")
A = Operand("a", "Left factor, int8 or uint8, `[..., M, K]` or `[K]`")
B = Operand("b", "Right factor, int8 or uint8, `[..., K, N]` or `[K]`")
Y_SCALE = Operand("y_scale", "float32 scalar")
Y_ZERO_POINT = Operand("y_zero_point", "int8 or uint8 scalar; the result has its dtype")
DATA = Operand("data", "Input of any shape and dtype")

EXTENDED = (
    Operator(
        "quantize_linear",
        (
            Operand("x", "Input of any shape: float32, float16 or bfloat16"),
            Operand("y_scale", "A scalar, or one value per index of `axis`, in the dtype of `x`"),
            Operand("y_zero_point", "int8 or uint8, shaped like `y_scale`; uint8 0 if absent", optional=True),
        ),
        (AXIS,),
        kind="values",
        result=("y_zero_point", "uint8"),
    ),
    Operator(
        "dequantize_linear",
        (
            Operand("x", "Input of any shape, int8 or uint8"),
            Operand("x_scale", "A scalar, or one value per index of `axis`; the result has its dtype"),
            Operand("x_zero_point", "In the dtype of `x`, shaped like `x_scale`; 0 if absent", optional=True),
        ),
        (AXIS,),
        kind="values",
        result=("x_scale",),
    ),
    Operator(
        "conv_integer",
        (
            X,
            W,
            Operand("x_zero_point", "Scalar in the dtype of `x`; 0 if absent", optional=True),
            Operand("w_zero_point", "Scalar or `[Cout]`, in the dtype of `w`; 0 if absent", optional=True),
        ),
        WINDOW,
        kind="values",
        result=("int32",),
    ),
    Operator(
        "matmul_integer",
        (
            A,
            B,
            Operand("a_zero_point", "Scalar or per row, in the dtype of `a`; 0 if absent", optional=True),
            Operand("b_zero_point", "Scalar or per column, in the dtype of `b`; 0 if absent", optional=True),
        ),
        kind="values",
        result=("int32",),
    ),
    Operator(
        "qlinear_conv",
        (
            X,
            Operand("x_scale", "float32 scalar"),
            Operand("x_zero_point", "Scalar in the dtype of `x`"),
            W,
            Operand("w_scale", "float32, scalar or `[Cout]`"),
            Operand("w_zero_point", "Scalar or `[Cout]`, in the dtype of `w`"),
            Y_SCALE,
            Y_ZERO_POINT,
            Operand("b", "Bias, int32, `[Cout]`, in units of `x_scale * w_scale`", optional=True),
        ),
        WINDOW,
        kind="values",
        result=("y_zero_point",),
    ),
    Operator(
        "qlinear_matmul",
        (
            A,
            Operand("a_scale", "float32, scalar or one per row"),
            Operand("a_zero_point", "In the dtype of `a`, shaped like `a_scale`"),
            B,
            Operand("b_scale", "float32, scalar or one per column"),
            Operand("b_zero_point", "In the dtype of `b`, shaped like `b_scale`"),
            Y_SCALE,
            Y_ZERO_POINT,
        ),
        kind="values",
        result=("y_zero_point",),
    ),
    Operator(
        "non_max_suppression",
        (
            Operand("boxes", "float32, `[N, B, 4]`"),
            Operand("scores", "float32, `[N, C, B]`"),
            Operand("max_output_boxes_per_class", "int64 scalar; 0 if absent", optional=True),
            Operand("iou_threshold", "float32 scalar from 0 to 1; 0 if absent", optional=True),
            Operand("score_threshold", "float32 scalar; no threshold if absent", optional=True),
        ),
        (Attribute("center_point_box", "int", "0 for two corners, 1 for a centre and two extents", 0),),
        kind="values",
        result=("int64",),
        variable_rows=True,
    ),
    Operator(
        "is_inf",
        (Operand("x", "Input of any shape, in a float type"),),
        (
            Attribute("detect_negative", "int", "1 if negative infinity counts, else 0", 1),
            Attribute("detect_positive", "int", "1 if positive infinity counts, else 0", 1),
        ),
        kind="values",
        result=("bool",),
    ),
    Operator(
        "squeeze",
        (DATA, Operand("axes", "int64 vector: the axes to remove; all of extent 1 if absent", optional=True)),
        kind="bits",
    ),
    Operator(
        "unsqueeze", (DATA, Operand("axes", "int64 vector: where the result has its new axes")), kind="bits"
    ),
)
