"""OpenVINO on the scoreboard."""

from tools.scoreboard.finding import Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.frameworks._onnx import ONNX, float16_copy, long_sum, pairs_saturate, same_transpose
from tools.scoreboard.setups import Packages

_OPENVINO_SATURATION = {
    "Saturation issue workaround": "https://docs.openvino.ai/latest/pot_saturation_issue.html"
}
_OPENVINO_TRANSPOSE = {
    "ConvolutionBackpropData-1": "https://github.com/openvinotoolkit/openvino/blob/"
    "44435f9540ce688b5c463e72dcbf14453e959552/docs/articles_en/documentation/openvino-ir-format/"
    "operation-sets/operation-specs/convolution/convolution-backprop-data-1.rst"
}


FINDINGS = [
    Finding(
        "windows-in-padding",
        "defect",
        "window.pads",
        lambda f: f.op == "conv" and f.says("SIGSEGV") and "nothing-but-padding" in f.id,
        steady=False,
    ),
    Finding(
        "nan-to-infinity",
        "defect",
        "cast.nan",
        lambda f: f.to == "bfloat16" and f.says("(inf), wanted 0x7FC0"),
    ),
    Finding(
        "bfloat16-rounding",
        "unclear",
        "cast.rounding",
        lambda f: f.wrong_values and (f.to == "bfloat16" or (f.dtype == "bfloat16" and "-8-bits" in f.id)),
    ),
    Finding(
        "wide-end-pad",
        "defect",
        "window.pads",
        lambda f: f.op == "conv" and f.wrong_values and f.pads[-1] > f.w[-1],
    ),
    Finding(
        "same-transpose-too-short", "meaning", "auto_pad.extend", same_transpose, sources=_OPENVINO_TRANSPOSE
    ),
    Finding(
        "same-output-shape",
        "meaning",
        "auto_pad.split",
        lambda f: f.output_shape and f.auto_pad == "SAME_UPPER",
        sources=_OPENVINO_TRANSPOSE,
    ),
    Finding(
        "quantize-ties",
        "defect",
        "quantize_linear.ties",
        lambda f: f.op == "quantize_linear" and f.wrong_values and (f.inputs["y_zero_point"] % 2).any(),
    ),
    Finding(
        "saturating-pairs",
        "documented",
        "quant.accumulator",
        pairs_saturate,
        cpu="x86 without VNNI",
        sources=_OPENVINO_SATURATION,
    ),
    Finding("integer-sums-in-float", "defect", "quant.accumulator", long_sum),
    Finding(
        "channel-scales-wrong-axis",
        "defect",
        "qlinear_conv.per-channel",
        lambda f: f.op == "qlinear_conv" and f.w_scale,
    ),
    Finding(
        "nms-at-threshold",
        "defect",
        "non_max_suppression.greedy",
        lambda f: (
            f.boxes and f.says("wrong shape") and (not f.inputs["iou_threshold"] or "threshold" in f.id)
        ),
    ),
    Finding("absent-zero-point", "gap", "quant.zero-point", lambda f: f.says("NullNode")),
    Finding(
        "qlinear-conv-no-kernel",
        "gap",
        "quant.zero-point",
        lambda f: f.op == "qlinear_conv" and f.says("No suitable implementations"),
    ),
    Finding(
        "qlinear-matmul-forms",
        "gap",
        "qlinear_matmul.per-column",
        lambda f: f.op == "qlinear_matmul" and f.says("Scalar value can't be derived", "out of tensor range"),
    ),
    Finding(
        "dequantize-rounds-twice",
        "meaning",
        "dequantize_linear.rounding",
        lambda f: f.op == "dequantize_linear" and "dequantize_linear.rounding" in f.clauses,
    ),
    Finding("int64-as-int32", "meaning", "unsqueeze.copy", lambda f: f.data and f.dtype == "int64"),
    Finding("float16-through-float32", "meaning", "unsqueeze.copy", float16_copy),
]

FRAMEWORK = Framework(
    name="openvino",
    title="OpenVINO",
    # Without its dependencies, to leave out openvino-telemetry.
    setup=Packages("openvino", [f"{ONNX} packaging", "--no-deps openvino==2026.5.1"]),
    rows=[Row("openvino")],
    findings=FINDINGS,
)
