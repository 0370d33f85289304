"""ONNX Runtime on the scoreboard."""

from tools.scoreboard.finding import Failure, Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.frameworks._int8 import pairs_saturate
from tools.scoreboard.frameworks._onnx import ONNX, padding_over_stride, per_row, same_conv, same_transpose
from tools.scoreboard.machine import ran_with
from tools.scoreboard.setups import Packages

_ONNXRUNTIME_QUANTIZATION = {
    "Quantize ONNX models": "https://onnxruntime.ai/docs/performance/model-optimizations/quantization.html"
}


def _signed_by_unsigned(f: Failure) -> bool:
    if f.op != "conv_integer" or not f.wrong_values or ran_with(f, "avx512_vnni"):
        return False
    return f.dtype == "int8" and f.inputs["w"].dtype == "uint8"


FINDINGS = [
    Finding(
        "col2im-dilated-channels",
        "defect",
        "col2im.sum",
        lambda f: f.op == "col2im" and f.wrong_values and len(f.dilations) != 2 and max(f.dilations) > 1,
        sources={"onnxruntime#18156": "https://github.com/microsoft/onnxruntime/issues/18156"},
    ),
    Finding(
        "float8-overflow",
        "defect",
        "cast.float8-overflow",
        lambda f: (
            f.op == "cast"
            and not f.saturate
            and f.says("got 0x7E (448)", "got 0xFE (-448)", "got 0x7F (nan)", "got 0xFF (nan)")
        ),
    ),
    Finding("same-transpose-too-short", "unclear", "auto_pad.extend", same_transpose),
    Finding(
        "saturating-pairs",
        "documented",
        "quant.accumulator",
        lambda f: pairs_saturate(f) or _signed_by_unsigned(f),
        cpu="x86 without VNNI",
        sources=_ONNXRUNTIME_QUANTIZATION,
    ),
    Finding("per-row-zero-points", "gap", "matmul_integer.per-row", per_row),
    Finding(
        "col2im-negative-pads",
        "invalid",
        "window.invalid",
        lambda f: f.op == "col2im" and min(f.pads, default=0) < 0,
    ),
    Finding("squeeze-repeated", "invalid", "squeeze.repeated", lambda f: "squeeze.repeated" in f.clauses),
    Finding(
        "crossed-limits",
        "invalid",
        "epilogue.invalid",
        lambda f: "crossed" in f.id and f.clamp_min is not None,
    ),
    Finding(
        "addends-broadcast",
        "invalid",
        "epilogue.invalid",
        lambda f: f.residual is not None or (f.b is not None and f.bias is not None),
    ),
    Finding(
        "output-padding-under-dilation",
        "unclear",
        "conv_transpose.output-padding",
        lambda f: f.says("may be too large for stride") and padding_over_stride(f),
    ),
    Finding("same-negative-padding", "unclear", "auto_pad.clamp", same_conv),
]

FRAMEWORK = Framework(
    name="onnxruntime",
    title="ONNX Runtime",
    setup=Packages("onnxruntime", [f"onnxruntime==1.32.0 {ONNX}"]),
    rows=[Row("onnxruntime", note="The adapter stops idle threads from spinning. All else is the default.")],
    findings=FINDINGS,
)
