"""OpenCV on the scoreboard."""

from tools.scoreboard.finding import Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.frameworks._onnx import ONNX, float16_copy, long_sum, vector
from tools.scoreboard.setups import Packages

FINDINGS = [
    Finding(
        "conv-clamps",
        "defect",
        "special.nan",
        lambda f: f.op == "conv" and f.says("got 3.4028234663852886e+38", "got inf, wanted nan"),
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
        lambda f: f.says("got float32, wanted float16") and 0 in (f.x or f.data or f.dy),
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
        "qlinear-bias-in-float",
        "unclear",
        "quant.accumulator",
        lambda f: f.op == "qlinear_conv" and long_sum(f),
    ),
    Finding(
        "per-row-scales",
        "defect",
        "qlinear_matmul.per-row",
        lambda f: vector(f.a_scale) or len(f.b_scale or []) > 1,
    ),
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
]

FRAMEWORK = Framework(
    name="opencv",
    title="OpenCV",
    setup=Packages("opencv", [f"opencv-python-headless==5.1.0.95 {ONNX}"]),
    rows=[Row("opencv")],
    findings=FINDINGS,
)
