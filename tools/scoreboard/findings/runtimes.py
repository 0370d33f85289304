"""Findings in the frameworks that run ONNX models. The first that covers a failure is its cause."""

from functools import partial
from math import prod

from tools.scoreboard.findings.finding import Failure, Finding


def _same_over_kernel(op: str, f: Failure) -> bool:
    """Whether a SAME mode meets a stride that is over the dilated kernel."""
    if f.op != op or not f.auto_pad.startswith("SAME"):
        return False
    return any(s > d * (k - 1) + 1 for s, k, d in zip(f.strides, f.w[2:], f.dilations))


def _vector(shape: list[int] | None) -> bool:
    return prod(shape or []) > 1


def _per_row(f: Failure) -> bool:
    return _vector(f.a_zero_point)


def _pairs_saturate(f: Failure) -> bool:
    return f.wrong_values and "/accumulator/pair-sums-" in f.id


def _long_sum(f: Failure) -> bool:
    return f.wrong_values and "/accumulator/" in f.id and max(f.x or f.a) > 2**24 // 255**2


def _grouped_transpose(f: Failure) -> bool:
    return f.op == "conv_transpose" and f.groups > 1


def _float16_copy(f: Failure) -> bool:
    return f.op in ("squeeze", "unsqueeze", "cast", "bitcast") and f.dtype == "float16" and f.says("(nan)")


_same_conv, _same_transpose = partial(_same_over_kernel, "conv"), partial(_same_over_kernel, "conv_transpose")

_ONNXRUNTIME_QUANTIZATION = {
    "Quantize ONNX models": "https://onnxruntime.ai/docs/performance/model-optimizations/quantization.html"
}
_OPENVINO_SATURATION = {
    "Saturation issue workaround": "https://docs.openvino.ai/latest/pot_saturation_issue.html"
}
_OPENVINO_TRANSPOSE = {
    "ConvolutionBackpropData-1": "https://github.com/openvinotoolkit/openvino/blob/"
    "44435f9540ce688b5c463e72dcbf14453e959552/docs/articles_en/documentation/openvino-ir-format/"
    "operation-sets/operation-specs/convolution/convolution-backprop-data-1.rst"
}

RUNTIMES = {
    "onnxruntime": [
        Finding(
            "col2im-dilated-channels",
            "defect",
            "col2im.sum",
            lambda f: f.op == "col2im" and f.wrong_values and len(f.dilations) != 2 and max(f.dilations) > 1,
            sources={"onnxruntime#18156": "https://github.com/microsoft/onnxruntime/issues/18156"},
        ),
        Finding("same-transpose-too-short", "unclear", "auto_pad.extend", _same_transpose),
        Finding(
            "saturating-pairs",
            "documented",
            "quant.accumulator",
            _pairs_saturate,
            steady=False,
            sources=_ONNXRUNTIME_QUANTIZATION,
        ),
        Finding("per-row-zero-points", "gap", "matmul_integer.per-row", _per_row),
        Finding(
            "col2im-negative-pads",
            "invalid",
            "window.invalid",
            lambda f: f.op == "col2im" and min(f.pads, default=0) < 0,
        ),
        Finding("squeeze-repeated", "invalid", "squeeze.repeated", lambda f: "squeeze.repeated" in f.clauses),
        Finding("same-negative-padding", "unclear", "auto_pad.clamp", _same_conv),
    ],
    "onnx-reference": [
        Finding(
            "empty-batch",
            "gap",
            "tensor.empty",
            lambda f: f.op in ("conv_transpose", "col2im") and (f.x or f.cols)[0] == 0,
        ),
        Finding(
            "grouped-transpose-channels",
            "gap",
            "conv_transpose.groups",
            lambda f: _grouped_transpose(f) and f.w[0] != f.w[1] * f.groups,
            sources={"onnx#8446": "https://github.com/onnx/onnx/pull/8446"},
        ),
        Finding(
            "output-padding-under-dilation",
            "gap",
            "conv_transpose.output-padding",
            lambda f: (
                f.op == "conv_transpose"
                and f.says("sliding blocks")
                and any(map(int.__ge__, f.output_padding, f.strides))
            ),
        ),
        Finding(
            "grouped-transpose-bias",
            "defect",
            "conv_transpose.bias",
            lambda f: _grouped_transpose(f) and f.bias and f.wrong_values,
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
            lambda f: _vector(f.w_scale) and len(f.x) != 4,
        ),
        Finding(
            "quantize-wraps",
            "defect",
            "quant.saturation",
            lambda f: f.op == "quantize_linear" and abs(f.inputs["x"].astype(float)).max() >= 2**31,
        ),
        Finding("per-row-zero-points", "gap", "matmul_integer.per-row", _per_row),
        Finding("same-transpose-negative-padding", "unclear", "auto_pad.extend", _same_transpose),
    ],
    "opencv": [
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
            lambda f: f.op == "qlinear_conv" and _long_sum(f),
        ),
        Finding(
            "per-row-scales",
            "defect",
            "qlinear_matmul.per-row",
            lambda f: _vector(f.a_scale) or len(f.b_scale or []) > 1,
        ),
        Finding(
            "qlinear-matmul-empty", "gap", "tensor.empty", lambda f: f.op == "qlinear_matmul" and 0 in f.a
        ),
        Finding("unused-axis", "gap", "quantize_linear.axis", lambda f: f.axis and f.says("normalize_axis")),
        Finding("is-inf-neither", "gap", "is_inf.signs", lambda f: f.says("IsInf: Unsupported mode")),
        Finding(
            "nms-empty-boxes",
            "unclear",
            "non_max_suppression.empty-box",
            lambda f: "non_max_suppression.empty-box" in f.clauses,
        ),
        Finding("float16-through-float32", "meaning", "unsqueeze.copy", _float16_copy),
    ],
    "openvino": [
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
            lambda f: (
                f.wrong_values and (f.to == "bfloat16" or (f.dtype == "bfloat16" and "-8-bits" in f.id))
            ),
        ),
        Finding(
            "wide-end-pad",
            "defect",
            "window.pads",
            lambda f: f.op == "conv" and f.wrong_values and f.pads[-1] > f.w[-1],
        ),
        Finding(
            "same-transpose-too-short",
            "meaning",
            "auto_pad.extend",
            _same_transpose,
            sources=_OPENVINO_TRANSPOSE,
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
            _pairs_saturate,
            steady=False,
            sources=_OPENVINO_SATURATION,
        ),
        Finding("integer-sums-in-float", "defect", "quant.accumulator", _long_sum),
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
            lambda f: (
                f.op == "qlinear_matmul" and f.says("Scalar value can't be derived", "out of tensor range")
            ),
        ),
        Finding(
            "dequantize-rounds-twice",
            "meaning",
            "dequantize_linear.rounding",
            lambda f: f.op == "dequantize_linear" and "dequantize_linear.rounding" in f.clauses,
        ),
        Finding("int64-as-int32", "meaning", "unsqueeze.copy", lambda f: f.data and f.dtype == "int64"),
        Finding("float16-through-float32", "meaning", "unsqueeze.copy", _float16_copy),
    ],
}
