"""PyTorch on the scoreboard."""

import numpy as np

from tools.scoreboard.finding import Failure, Finding
from tools.scoreboard.framework import CUDA, GPU, Framework, Row
from tools.scoreboard.frameworks._int8 import pairs_saturate
from tools.scoreboard.machine import ran_with
from tools.scoreboard.setups import Packages

AVX2 = {
    "ATEN_CPU_CAPABILITY": "avx2",
    **dict.fromkeys(["ONEDNN_MAX_CPU_ISA", "MKL_ENABLE_INSTRUCTIONS", "FBGEMM_ENABLE_INSTRUCTIONS"], "AVX2"),
}
BF16, VNNI = "x86 with AVX-512 BF16", "x86 with AVX-512 VNNI"
WEIGHT_GRADIENTS = ("conv_grad_weight", "conv_transpose_grad_weight")


def _in_bfloat16(f: Failure, *ops: str) -> bool:
    """Wrong values, or a crash that comes of the same stray read."""
    return f.op in ops and f.dtype == "bfloat16" and (f.wrong_values or f.says("SIGSEGV"))


def _wrong(f: Failure, op: str) -> bool:
    return f.op == op and f.wrong_values


def _depth_padded(f: Failure) -> bool:
    """One input channel in each group, and a padded depth."""
    return len(f.pads) == 6 and f.pads[0] > 0 and (f.w or f.w_shape)[1] == 1


def _tall_kernel(f: Failure) -> bool:
    """Whether the kernel's rows outnumber the image's and one pad."""
    image = f.x if f.op == "conv_grad_weight" else f.dy
    return len(image) > 3 and f.w_shape[-2] > image[-2] + min(f.pads[len(image) - 4], f.pads[-2])


def _strided_1x1(f: Failure) -> bool:
    return max(f.w_shape[2:]) == 1 and max(f.strides) > 1


def _rows_of_padding(f: Failure) -> bool:
    return len(f.x) > 3 and f.pads[len(f.x) - 4] > f.dilations[-2] * (f.w[-2] - 1)


def _wrong_in_a_gap(f: Failure) -> bool:
    """Whether the stride leaves rows out, and no tap reaches the first wrong cell."""
    return len(f.x) > 3 and f.strides[-2] > f.w[-2] and f.terms()[f.mismatch.at] == 0


FINDINGS = [
    Finding(
        "fold-overflows",
        "invalid",
        "window.invalid",
        lambda f: f.kernel_shape and max([*f.dilations, *f.pads], default=0) > 2**31,
    ),
    Finding("span-overflows", "invalid", "window.invalid", lambda f: max(f.dilations or [0]) > 2**31),
    Finding("one-entry-for-all", "invalid", "window.invalid", lambda f: "-too-short-2d" in f.id),
    Finding(
        "crossed-limits",
        "invalid",
        "epilogue.invalid",
        lambda f: "crossed" in f.id and f.clamp_max is not None,
    ),
    Finding(
        "addends-broadcast",
        "invalid",
        "epilogue.invalid",
        lambda f: "/invalid-residual-" in f.id or "matmul/invalid/bias-" in f.id,
    ),
    Finding(
        "bfloat16-flushes",
        "meaning",
        "accuracy.subnormal",
        lambda f: f.dtype == "bfloat16" and f.wrong_values and "/subnormal-" in f.id,
        cpu=BF16,
    ),
    Finding(
        "bfloat16-infinity-to-nan",
        "defect",
        "special.infinity",
        lambda f: _in_bfloat16(f, "conv") and f.says("got nan") and np.isinf(f.inputs["x"]).any(),
        cpu=BF16,
    ),
    Finding(
        "bfloat16-depth-pad",
        "defect",
        "window.pads",
        lambda f: _in_bfloat16(f, "conv") and _depth_padded(f),
        cpu=BF16,
    ),
    Finding(
        "bfloat16-gradient-tall-kernel",
        "defect",
        "window.pads",
        lambda f: _in_bfloat16(f, *WEIGHT_GRADIENTS) and _tall_kernel(f),
        cpu=BF16,
    ),
    Finding(
        "bfloat16-gradient-depth-pad",
        "defect",
        "window.pads",
        lambda f: _in_bfloat16(f, *WEIGHT_GRADIENTS) and _depth_padded(f),
        cpu=BF16,
    ),
    Finding(
        "bfloat16-gradient-dilated",
        "defect",
        "window.dilation",
        lambda f: (
            _in_bfloat16(f, *WEIGHT_GRADIENTS) and f.groups > 1 and max(f.dilations[:-1], default=1) > 1
        ),
        cpu=BF16,
    ),
    Finding(
        "strided-1x1-gradient-overrun",
        "defect",
        "memory.bounds",
        lambda f: f.op in WEIGHT_GRADIENTS and _strided_1x1(f) and f.says("SIGSEGV", "SIGABRT"),
        cpu="x86 with AVX2 or AVX-512",
        steady=False,
        sources={"oneDNN#6035": "https://github.com/uxlfoundation/oneDNN/issues/6035"},
    ),
    Finding(
        "saturating-pairs",
        "meaning",
        "quant.accumulator",
        lambda f: pairs_saturate(f) and not ran_with(f, "avx512_vnni"),
        cpu="x86 without VNNI",
    ),
    Finding(
        "quantized-rows-of-padding",
        "defect",
        "window.pads",
        lambda f: _wrong(f, "qlinear_conv") and f.inputs["x_zero_point"] and _rows_of_padding(f),
        cpu=VNNI,
        steady=False,
    ),
    Finding(
        "quantized-depth-pad",
        "defect",
        "window.pads",
        lambda f: _wrong(f, "qlinear_conv") and _depth_padded(f),
        cpu=VNNI,
    ),
    Finding(
        "quantized-groups-zero-point",
        "defect",
        "quant.zero-point",
        lambda f: (
            _wrong(f, "qlinear_conv") and f.inputs["x_zero_point"] and f.groups > 1 and f.w[0] > 32 * f.groups
        ),
        cpu=VNNI,
    ),
    Finding(
        "quantized-transpose-gaps",
        "defect",
        "qlinear_conv_transpose.uncovered",
        lambda f: _wrong(f, "qlinear_conv_transpose") and f.inputs["x_zero_point"] and _wrong_in_a_gap(f),
        cpu=VNNI,
        steady=False,
    ),
    Finding(
        "quantized-transpose-mixes-weights",
        "defect",
        "qlinear_conv_transpose.formula",
        lambda f: _wrong(f, "qlinear_conv_transpose") and f.w[0] != f.w[1] * f.groups,
        cpu=VNNI,
    ),
    Finding(
        "huge-to-uint4",
        "meaning",
        "quant.saturation",
        lambda f: _wrong(f, "quantize_linear") and "/huge-uint4" in f.id,
    ),
    Finding(
        "quantize-ties",
        "meaning",
        "quantize_linear.ties",
        lambda f: _wrong(f, "quantize_linear") and (f.inputs["y_zero_point"] % 2).any(),
    ),
]

FRAMEWORK = Framework(
    name="torch",
    title="PyTorch",
    setup=Packages("torch", ["torch==2.13.0 numpy ml_dtypes"]),
    rows=[
        Row("torch"),
        Row("torch-avx2", "AVX2", AVX2, layers=0, needs="avx2"),
        Row("torch-cuda", "CUDA without cuDNN", CUDA | {"OPSPEC_CUDNN": "0"}, needs=GPU),
        Row("torch-cudnn", "cuDNN", CUDA, needs=GPU),
        Row("torch-benchmark", "cuDNN benchmark", CUDA | {"OPSPEC_BENCHMARK": "1"}, needs=GPU),
        Row("torch-tf32", "cuDNN with TF32", CUDA | {"OPSPEC_TF32": "1"}, needs=GPU),
    ],
    findings=FINDINGS,
)
