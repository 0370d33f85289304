"""OpenVINO on the scoreboard."""

import numpy as np

from tools.scoreboard.finding import Failure, Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.frameworks._int8 import as_if_weights_were_halved, pairs_saturate
from tools.scoreboard.frameworks._onnx import ONNX, float16_copy, long_sum, same_transpose, vector
from tools.scoreboard.machine import ran_with
from tools.scoreboard.setups import Packages

_OPENVINO_SATURATION = {
    "Saturation issue workaround": "https://docs.openvino.ai/latest/pot_saturation_issue.html"
}
_OPENVINO_TRANSPOSE = {
    "ConvolutionBackpropData-1": "https://github.com/openvinotoolkit/openvino/blob/"
    "44435f9540ce688b5c463e72dcbf14453e959552/docs/articles_en/documentation/openvino-ir-format/"
    "operation-sets/operation-specs/convolution/convolution-backprop-data-1.rst"
}

_ONEDNN_INT8 = {
    "oneDNN's nuances of int8 computations": "https://github.com/uxlfoundation/oneDNN/blob/v3.13.1/"
    "doc/advanced/int8_computations.md"
}
_CPU_DEVICE = {
    "CPU Device": "https://github.com/openvinotoolkit/openvino/blob/ac405adf3fd124b82ec2429bd77827dc276e7ef2/"
    "docs/articles_en/openvino-workflow/running-inference/inference-devices-and-modes/cpu-device.rst"
}


def _to_float8(f: Failure) -> bool:
    zero_point = f.inputs.get("y_zero_point")
    return f.wrong_values and (f.to or str(getattr(zero_point, "dtype", ""))).startswith("float8")


def _flat_volume(f: Failure) -> bool:
    return f.wrong_values and len(f.x) == 5 and f.x[2] == 1 and f.w[1] == 1 and f.w[2] > 1


def _grouped_volume_padding(f: Failure) -> bool:
    if f.op != "qlinear_conv" or not f.wrong_values or vector(f.w_scale) or ran_with(f, "avx512f"):
        return False
    return len(f.x) == 5 and f.groups > 1 and any(f.pads) and bool(f.inputs["x_zero_point"])


def _halved_weights(f: Failure) -> bool:
    return not ran_with(f, "avx512_vnni") and as_if_weights_were_halved(f) and f.inputs["w"].dtype == np.int8


def _infinite_weights(f: Failure) -> bool:
    return f.op == "matmul" and f.dtype == "bfloat16" and f.wrong_values and np.isinf(f.inputs["b"]).any()


FINDINGS = [
    Finding(
        "flat-volume-bfloat16",
        "defect",
        "window.pads",
        lambda f: f.op == "conv" and f.dtype == "bfloat16" and _flat_volume(f),
        cpu="AVX-512",
    ),
    Finding(
        "grouped-volume-padding",
        "defect",
        "conv_integer.padding",
        _grouped_volume_padding,
        cpu="x86 with AVX2",
    ),
    Finding(
        "flat-volume-int8",
        "defect",
        "window.pads",
        lambda f: f.op == "qlinear_conv" and _flat_volume(f) and not vector(f.w_scale),
        cpu="AVX-512",
    ),
    Finding(
        "padded-pointwise-stride",
        "defect",
        "window.stride",
        lambda f: f.op == "qlinear_conv" and f.says("wrong shape") and max(f.w[2:]) == 1 < max(f.strides),
    ),
    Finding(
        "float8-loses-nan",
        "defect",
        "cast.nan",
        lambda f: f.dtype == "bfloat16" and f.to == "float8_e5m2" and f.says("(inf), wanted 0x7E"),
    ),
    Finding(
        "float64-infinity",
        "defect",
        "special.infinity",
        lambda f: (
            "float64" in (f.dtype, f.to)
            and (
                f.op == "is_inf"
                or f.says("e+38), wanted 0x7F80", "e+38), wanted 0x7FF0", "e+38), wanted 0xFFF0")
            )
        ),
    ),
    Finding(
        "cast-ignores-saturate",
        "defect",
        "cast.saturate",
        lambda f: _to_float8(f) and f.saturate and f.says("(nan), wanted", "inf), wanted"),
    ),
    Finding(
        "quantize-loses-nan",
        "defect",
        "quantize_linear.float8",
        lambda f: f.op == "quantize_linear" and _to_float8(f) and f.says("wanted nan"),
    ),
    Finding(
        "float8-rounds-twice",
        "defect",
        "cast.rounding",
        lambda f: _to_float8(f) and f.dtype in ("float32", "float64"),
    ),
    Finding(
        "short-last-block",
        "gap",
        "quantize_linear.blocks",
        lambda f: f.says("must be divisible by the block size"),
    ),
    Finding(
        "blocks-without-zero-point",
        "gap",
        "quantize_linear.blocks",
        lambda f: f.block_size and f.y_zero_point is None and f.says("Requested output shape"),
    ),
    Finding(
        "empty-weights",
        "gap",
        "tensor.empty",
        lambda f: f.op == "matmul" and 0 in f.b and f.says("Scalars are not supported"),
    ),
    Finding(
        "empty-batched-matmul",
        "gap",
        "tensor.empty",
        lambda f: f.op == "matmul" and 0 in f.a and f.says("object is not initialized"),
    ),
    Finding(
        "windows-in-padding",
        "defect",
        "window.pads",
        lambda f: f.op == "conv" and f.says("SIGSEGV") and "nothing-but-padding" in f.id,
        cpu="x86 without AVX-512",
        steady=False,
    ),
    Finding(
        "bfloat16-loses-nan", "defect", "cast.nan", lambda f: f.to == "bfloat16" and f.says("wanted 0x7FC0")
    ),
    Finding(
        "bfloat16-rounding",
        "unclear",
        "cast.rounding",
        lambda f: f.wrong_values and (f.to == "bfloat16" or (f.dtype == "bfloat16" and "8-bits" in f.id)),
    ),
    Finding(
        "bfloat16-weights-lose-infinity",
        "defect",
        "special.infinity",
        _infinite_weights,
        cpu="x86 without bfloat16 instructions",
    ),
    Finding(
        "wide-end-pad",
        "defect",
        "window.pads",
        lambda f: f.op == "conv" and f.wrong_values and f.pads[-1] > f.w[-1],
        cpu="x86 without AVX-512",
    ),
    Finding(
        "same-output-shape",
        "meaning",
        "auto_pad.split",
        lambda f: f.output_shape and f.auto_pad == "SAME_UPPER",
        sources=_OPENVINO_TRANSPOSE,
    ),
    Finding(
        "same-transpose-too-short", "meaning", "auto_pad.extend", same_transpose, sources=_OPENVINO_TRANSPOSE
    ),
    Finding(
        "quantize-ties",
        "defect",
        "quantize_linear.ties",
        lambda f: (
            f.op == "quantize_linear"
            and f.wrong_values
            and f.y_zero_point is not None
            and f.inputs["y_zero_point"].any()
        ),
    ),
    Finding(
        "saturating-pairs",
        "documented",
        "quant.accumulator",
        pairs_saturate,
        cpu="x86 without VNNI",
        sources=_OPENVINO_SATURATION,
    ),
    Finding(
        "qlinear-sums-in-float",
        "unclear",
        "quant.accumulator",
        lambda f: f.op == "qlinear_conv" and long_sum(f),
    ),
    Finding("integer-sums-in-float", "defect", "quant.accumulator", long_sum),
    Finding(
        "channel-scales-wrong-axis",
        "defect",
        "qlinear_conv.per-channel",
        lambda f: f.op == "qlinear_conv" and f.w_scale,
    ),
    Finding(
        "halved-weights",
        "documented",
        "quant.accumulator",
        _halved_weights,
        cpu="x86 without VNNI",
        sources=_ONEDNN_INT8,
    ),
    Finding(
        "nms-at-threshold",
        "defect",
        "non_max_suppression.greedy",
        lambda f: (
            f.boxes and f.says("wrong shape") and (not f.inputs["iou_threshold"] or "threshold" in f.id)
        ),
    ),
    Finding(
        "qlinear-matmul-near-tie",
        "unclear",
        "quant.gap",
        lambda f: f.op == "qlinear_matmul" and f.wrong_values and len(f.b) > 2 and "-tiny/" in f.id,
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
        lambda f: (
            f.op == "dequantize_linear"
            and f.wrong_values
            and f.x_zero_point is not None
            and ("dequantize_linear.rounding" in f.clauses or f.dtype == "bfloat16")
        ),
    ),
    Finding(
        "int64-as-int32",
        "documented",
        "unsqueeze.copy",
        lambda f: f.data and f.dtype == "int64",
        sources=_CPU_DEVICE,
    ),
    Finding(
        "float64-as-float32",
        "documented",
        "tensor.dtype",
        lambda f: (
            f.op in ("cast", "squeeze", "unsqueeze")
            and f.dtype == "float64"
            and f.to in (None, "float64")
            and f.wrong_values
        ),
        sources=_CPU_DEVICE,
    ),
    Finding("float16-through-float32", "meaning", "unsqueeze.copy", float16_copy),
]

_NOTE = (
    "On a processor with bfloat16 instructions, OpenVINO by default runs every model in bfloat16, and "
    "documents the loss. That would hide every other error, so there the adapter sets `EXECUTION_MODE_HINT` "
    "to `ACCURACY`, except for models that are bfloat16 anyway. It sets nothing else."
)

FRAMEWORK = Framework(
    name="openvino",
    title="OpenVINO",
    # Without its dependencies, to leave out openvino-telemetry.
    setup=Packages("openvino", [f"{ONNX} packaging", "--no-deps openvino==2026.5.1"]),
    rows=[
        Row("openvino", note=_NOTE, layers=0.25),
        Row("openvino-avx2", "AVX2", {"ONEDNN_MAX_CPU_ISA": "AVX2"}, layers=0.25, needs="avx2"),
    ],
    findings=FINDINGS,
)
