"""ONNX reference on the scoreboard."""

from tools.scoreboard.finding import Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.frameworks._onnx import (
    ONNX,
    grouped_transpose,
    padding_over_stride,
    per_row,
    quantizes_huge,
    same_transpose,
    vector,
)
from tools.scoreboard.setups import Packages

FINDINGS = [
    Finding(
        "empty-batch",
        "gap",
        "tensor.empty",
        lambda f: (
            f.op in ("conv_transpose", "col2im") and (f.x or f.cols)[0] == 0 and not f.says("cannot reshape")
        ),
    ),
    Finding(
        "grouped-transpose-channels",
        "gap",
        "conv_transpose.groups",
        lambda f: grouped_transpose(f) and f.w[0] != f.w[1] * f.groups,
        sources={"onnx#8446": "https://github.com/onnx/onnx/pull/8446"},
    ),
    Finding(
        "output-padding-under-dilation",
        "unclear",
        "conv_transpose.output-padding",
        lambda f: f.says("sliding blocks") and padding_over_stride(f),
    ),
    Finding(
        "grouped-transpose-bias",
        "defect",
        "conv_transpose.bias",
        lambda f: grouped_transpose(f) and f.bias and f.wrong_values,
    ),
    Finding(
        "output-shape-keeps-pads",
        "defect",
        "auto_pad.output-shape",
        lambda f: f.output_shape and f.auto_pad == "NOTSET",
    ),
    Finding(
        "channel-scales-2d-only",
        "defect",
        "qlinear_conv.per-channel",
        lambda f: vector(f.w_scale) and len(f.x) != 4,
    ),
    Finding("quantize-wraps", "defect", "quant.saturation", quantizes_huge, cpu="x86"),
    Finding(
        "channel-zero-points-2d-only",
        "gap",
        "conv_integer.per-channel",
        lambda f: f.op == "conv_integer" and vector(f.w_zero_point) and len(f.x) != 4,
    ),
    Finding(
        "empty-float8",
        "gap",
        "tensor.empty",
        lambda f: f.op == "dequantize_linear" and f.says("zero-size array"),
    ),
    Finding(
        "batched-scales-by-a-vector",
        "defect",
        "matmul_integer.vectors",
        lambda f: f.op == "qlinear_matmul" and f.says("wrong shape") and 1 in (len(f.a), len(f.b)),
    ),
    Finding("per-row-zero-points", "defect", "matmul_integer.per-row", per_row),
    Finding("same-transpose-negative-padding", "unclear", "auto_pad.extend", same_transpose),
]

FRAMEWORK = Framework(
    name="onnx-reference",
    title="ONNX reference",
    setup=Packages("onnx-reference", [ONNX]),
    rows=[Row("onnx-reference", layers=0.25)],
    findings=FINDINGS,
)
