"""OpenCV on the scoreboard."""

from tools.scoreboard.finding import Failure, Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.frameworks._onnx import ONNX, empty, float16_copy, long_sum, quantizes_huge, vector
from tools.scoreboard.setups import Packages


def _ragged_groups(f: Failure) -> bool:
    """Whether a group's outputs end inside a block of 8 channels."""
    return f.groups > 1 and f.w[0] // f.groups > 8 and f.w[0] // f.groups % 8 > 0


def _clamped(f: Failure) -> bool:
    return f.clamp_min is not None or f.clamp_max is not None


def _result_dtype(f: Failure) -> str:
    return f.to or f.dtype


FINDINGS = [
    Finding(
        "float64-convolution",
        "gap",
        "tensor.dtype",
        lambda f: f.dtype == "float64" and f.says("wtype0 == CV_32F", "func != nullptr"),
    ),
    Finding(
        "float64-matmul-vectors",
        "gap",
        "matmul.vectors",
        lambda f: f.op == "matmul" and f.dtype == "float64" and f.says("mat.inl.hpp"),
    ),
    Finding(
        "empty-matmul",
        "gap",
        "tensor.empty",
        lambda f: f.op == "matmul" and empty(f) and f.says("not pre-packed", "gemmImpl"),
    ),
    Finding("float8-blocks", "gap", "quantize_linear.blocks", lambda f: f.says("block_size == 0")),
    Finding(
        "empty-bfloat16-scales", "gap", "tensor.empty", lambda f: empty(f) and f.says("sctype == CV_32F")
    ),
    Finding(
        "quantize-4-bits",
        "defect",
        "quant.saturation",
        lambda f: f.op == "quantize_linear" and f.says("int8, wanted int4", "uint8, wanted uint4"),
    ),
    Finding(
        "blocks-on-an-outer-axis",
        "defect",
        "quantize_linear.blocks",
        lambda f: (
            f.op == "quantize_linear" and f.wrong_values and f.block_size and f.axis not in (-1, len(f.x) - 1)
        ),
    ),
    Finding("quantize-wraps", "defect", "quant.saturation", quantizes_huge),
    Finding("empty-residual", "gap", "tensor.empty", lambda f: empty(f) and f.says("runOpAdd")),
    Finding(
        "matmul-without-rows",
        "defect",
        "tensor.empty",
        lambda f: f.op == "matmul" and f.says("SIGSEGV") and 0 in f.a[:-1],
    ),
    Finding(
        "empty-conv-integer",
        "defect",
        "tensor.empty",
        lambda f: f.op == "conv_integer" and empty(f) and f.says("SIGFPE"),
    ),
    Finding(
        "empty-qlinear-conv",
        "defect",
        "tensor.empty",
        lambda f: f.op == "qlinear_conv" and empty(f) and f.says("SIGFPE"),
    ),
    Finding(
        "float64-matmul-drops-clamp",
        "defect",
        "epilogue.clamp",
        lambda f: f.op == "matmul" and f.dtype == "float64" and f.wrong_values and _clamped(f),
    ),
    Finding(
        "relu-of-minus-infinity",
        "defect",
        "epilogue.clamp",
        lambda f: f.wrong_values and _clamped(f) and "/infinities-" in f.id and f.says("wanted 0"),
    ),
    Finding(
        "grouped-conv-overrun",
        "defect",
        "conv.groups",
        lambda f: f.op == "conv" and _ragged_groups(f) and f.w[1] >= 64,
        steady=False,
    ),
    Finding(
        "rank-0-results",
        "defect",
        "tensor.sizes",
        lambda f: f.says("first wrong at []") and (f.op == "is_inf" or _clamped(f)),
        steady=False,
    ),
    Finding(
        "nan-to-infinity",
        "defect",
        "cast.nan",
        lambda f: f.to == "bfloat16" and f.says("(inf), wanted 0x7FC0"),
    ),
    Finding(
        "conv-clamps",
        "defect",
        "special.nan",
        lambda f: (
            f.op == "conv"
            and f.says("got 3.4028234663852886e+38", "got 3.3895313892515355e+38", "got inf, wanted nan")
        ),
    ),
    Finding(
        "four-doubles",
        "defect",
        "bias_chw.sum",
        lambda f: f.op == "bias_chw" and f.dtype == "float64" and f.bias == [4],
    ),
    Finding("empty-sum", "gap", "tensor.empty", lambda f: f.op == "bias_chw_grad" and f.dy[0] == 0),
    Finding("bitcast-16-bits", "gap", "bitcast.bits", lambda f: f.says("must have equal bit-width")),
    Finding(
        "output-shape-output-padding",
        "defect",
        "auto_pad.output-shape",
        lambda f: f.output_shape and any(f.output_padding),
    ),
    Finding(
        "empty-float16",
        "defect",
        "tensor.empty",
        lambda f: f.says("got float32, wanted float16") and empty(f),
    ),
    Finding(
        "nms-limit-zero",
        "defect",
        "non_max_suppression.limit",
        lambda f: f.boxes and not f.inputs["max_output_boxes_per_class"],
    ),
    Finding(
        "nms-positive-scores-only",
        "unclear",
        "non_max_suppression.score",
        lambda f: f.boxes and f.inputs["scores"].min() <= 0,
    ),
    Finding(
        "qlinear-conv-result-type",
        "defect",
        "quant.types",
        lambda f: f.op == "qlinear_conv" and f.inputs["y_zero_point"].dtype != f.inputs["x"].dtype,
    ),
    Finding(
        "grouped-qlinear-conv",
        "defect",
        "qlinear_conv.formula",
        lambda f: f.op == "qlinear_conv" and f.wrong_values and _ragged_groups(f),
    ),
    Finding(
        "qlinear-bias-in-float",
        "unclear",
        "quant.accumulator",
        lambda f: f.op == "qlinear_conv" and long_sum(f),
    ),
    Finding("batched-scales", "gap", "qlinear_matmul.per-column", lambda f: f.says("scale.dims <= 1")),
    Finding("per-row-scales", "defect", "qlinear_matmul.per-row", lambda f: vector(f.a_scale)),
    Finding("qlinear-matmul-empty", "gap", "tensor.empty", lambda f: f.op == "qlinear_matmul" and 0 in f.a),
    Finding("unused-axis", "gap", "quantize_linear.axis", lambda f: f.axis and f.says("normalize_axis")),
    Finding("is-inf-neither", "gap", "is_inf.signs", lambda f: f.says("IsInf: Unsupported mode")),
    Finding(
        "nms-empty-boxes",
        "unclear",
        "non_max_suppression.empty-box",
        lambda f: "non_max_suppression.empty-box" in f.clauses,
    ),
    Finding("float16-through-float32", "meaning", "unsqueeze.copy", float16_copy),
    Finding(
        "bfloat16-never-overflows",
        "defect",
        "cast.overflow",
        lambda f: f.to == "bfloat16" and f.says("e+38), wanted 0x7F80", "e+38), wanted 0xFF80"),
    ),
    Finding(
        "bfloat16-ties",
        "unclear",
        "cast.rounding",
        lambda f: (
            f.wrong_values
            and _result_dtype(f) == "bfloat16"
            and f.op in ("cast", "bias_chw", "dequantize_linear")
        ),
    ),
]

FRAMEWORK = Framework(
    name="opencv",
    title="OpenCV",
    setup=Packages("opencv", [f"opencv-python-headless==5.1.0.95 {ONNX}"]),
    rows=[Row("opencv")],
    findings=FINDINGS,
)
