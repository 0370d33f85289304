"""oneDNN on the scoreboard, through examples/onednn."""

from collections.abc import Callable

import numpy as np

from tools.scoreboard.finding import Failure, Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.frameworks._int8 import as_if_weights_were_halved
from tools.scoreboard.machine import ran_with
from tools.scoreboard.setups import Library

_UPSTREAM = "https://github.com/uxlfoundation/oneDNN"
_GUIDE = f"{_UPSTREAM}/blob/v3.13.1/doc"
_DATA_TYPES = {"Data types": f"{_GUIDE}/programming_model/data_types.md"}
_INT8 = {"Nuances of int8 computations": f"{_GUIDE}/advanced/int8_computations.md"}
_SCRATCHPAD = {"Scratchpad": f"{_GUIDE}/programming_model/attributes_scratchpad.md"}
_CONVOLUTION = {"Convolution": f"{_GUIDE}/primitives/convolution.md"}
_INPUTS = {"Notes on inputs and buffers": f"{_GUIDE}/programming_model/api.md"}
_HEADER = {"dnnl.hpp": f"{_UPSTREAM}/blob/v3.13.1/include/oneapi/dnnl/dnnl.hpp#L857-L875"}
_AVX512 = "x86 with AVX-512"


def _strided_1x1_gradient(f: Failure) -> bool:
    if not f.op.endswith("grad_weight") or max(f.result_shape[2:]) > 1:
        return False
    under_a_block = f.result_shape[1] < (16 if ran_with(f, "avx512bw") else 8)
    threads_overlap = f.wrong_values and max(f.strides) > 1 and under_a_block
    return threads_overlap or f.says("past the end of scratch")


def _reads_past_scratch(f: Failure) -> bool:
    """How far depends on which thread faults first."""
    return f.says("overrun: read") and f.says("past the end of scratch")


def _kernel_deeper_than_image(f: Failure) -> bool:
    # The input gradient of a transposed convolution is a forward convolution of dy.
    image = f.dy if f.op == "conv_transpose_grad_input" else f.x
    if f.op not in ("conv", "qlinear_conv", "conv_transpose_grad_input") or f.dtype == "float32":
        return False
    return ran_with(f, "avx512bw") and len(image) == 5 and image[2] == 1 < f.w[2] and f.w[1] == 1


def _bfloat16_gradient(f: Failure) -> bool:
    return f.op == "conv_grad_weight" and f.dtype == "bfloat16" and f.wrong_values


def _along_height(f: Failure, values: list[int] | None, default: int) -> int:
    """The height is the last axis but one. Of the pads, this is the one at its start."""
    axes = len(f.x) - 2
    return values[axes - 2] if values and axes > 1 else default


def _corrected_int8(f: Failure, op: str) -> bool:
    """Whether a sum is wrong that AVX-512's routines correct for the source's sign or zero point."""
    if f.op != op or not f.wrong_values or not ran_with(f, "avx512bw"):
        return False
    return f.inputs["x"].dtype == np.int8 or bool(f.inputs["x_zero_point"].any())


def _halved_weights(f: Failure) -> bool:
    # With AVX-512's VNNI, these cases still fall back to a routine for AVX2.
    falls_back = "_transpose/requantize/edges-of-the-gap" in f.id
    return (falls_back or not ran_with(f, "avx512_vnni")) and as_if_weights_were_halved(f)


def _defect(
    name: str,
    clause: str,
    covers: Callable[[Failure], object],
    cpu: str = _AVX512,
    sources: dict[str, str] = _CONVOLUTION | _SCRATCHPAD,
) -> Finding:
    return Finding(name, "defect", clause, covers, cpu=cpu, sources=sources)


FINDINGS = [
    Finding(
        "bfloat16-subnormals",
        "documented",
        "accuracy.subnormal",
        lambda f: f.dtype == "bfloat16" and f.wrong_values and "subnormal" in f.id,
        cpu="x86 with AVX-512's bfloat16 instructions",
        sources=_DATA_TYPES,
    ),
    Finding(
        "halved-weights",
        "documented",
        "quant.accumulator",
        _halved_weights,
        cpu="x86 without VNNI for AVX2",
        sources=_INT8,
    ),
    Finding(
        "bias-in-float32",
        "documented",
        "quant.accumulator",
        lambda f: "/accumulator/bias-cancels" in f.id or "/accumulator/windows-without-stride" in f.id,
        sources=_DATA_TYPES,
    ),
    Finding(
        "pair-sums",
        "documented",
        "quant.accumulator",
        lambda f: "/accumulator/" in f.id and f.wrong_values and not ran_with(f, "avx512_vnni"),
        cpu="x86 without VNNI",
        sources=_INT8,
    ),
    _defect(
        "strided-1x1-scratchpad",
        "memory.bounds",
        _strided_1x1_gradient,
        "x86 with AVX2 or AVX-512",
        sources=_SCRATCHPAD | {"Report and patch": f"{_UPSTREAM}/issues/6035"},
    ),
    _defect("depth-1-weights", "conv.window", _kernel_deeper_than_image),
    _defect(
        "deconvolution-post-op-over-read",
        "memory.bounds",
        lambda f: f.says("past the end of residual"),
        sources=_INPUTS,
    ),
    _defect(
        "bfloat16-gradient-tall-pad",
        "window.pads",
        lambda f: _bfloat16_gradient(f) and _along_height(f, f.pads, 0) > f.x[-2],
    ),
    _defect(
        "bfloat16-gradient-narrow-image",
        "memory.out",
        lambda f: _bfloat16_gradient(f) and f.x[-1] < (f.strides or [1])[-1],
    ),
    _defect(
        "bfloat16-gradient-dilated-groups",
        "memory.out",
        lambda f: _bfloat16_gradient(f) and f.groups > 1 and _along_height(f, f.dilations, 1) > 1,
    ),
    _defect(
        "int8-weights-over-read",
        "memory.bounds",
        lambda f: f.op == "qlinear_conv" and f.w[1] == 1 and _reads_past_scratch(f),
        sources=_INPUTS,
    ),
    _defect(
        "int8-strided-1x1-over-read",
        "memory.bounds",
        lambda f: (
            f.op == "qlinear_conv" and max(f.w[2:]) == 1 < max(f.strides) and f.says("past the end of x")
        ),
        "x86 with AVX2 and without AVX-512",
        sources=_INPUTS,
    ),
    _defect(
        "int8-groups-of-one-channel",
        "conv.groups",
        lambda f: (
            _corrected_int8(f, "qlinear_conv") and f.w[1] == 1 and f.mismatch.at[1] >= f.w[0] // f.groups
        ),
    ),
    _defect(
        "int8-all-padding",
        "conv_integer.padding",
        lambda f: _corrected_int8(f, "qlinear_conv") and f.terms()[f.mismatch.at] == 0,
    ),
    _defect(
        "int8-deconvolution-unreached-cells",
        "conv_transpose.sum",
        lambda f: _corrected_int8(f, "qlinear_conv_transpose") and not f.terms().all(),
    ),
    _defect(
        "int8-deconvolution-cropped",
        "conv_transpose.sum",
        lambda f: (
            _corrected_int8(f, "qlinear_conv_transpose") and max(f.strides or [1]) > 1 and any(f.pads or [])
        ),
    ),
    _defect(
        "int8-deconvolution-weights-over-read",
        "memory.bounds",
        lambda f: f.op == "qlinear_conv_transpose" and _reads_past_scratch(f),
        "x86 with AVX2 and without AVX-512",
        sources=_INPUTS,
    ),
    _defect(
        "int8-deconvolution-empty-batch",
        "tensor.empty",
        lambda f: f.op == "qlinear_conv_transpose" and f.x[0] == 0 and f.says("SIGFPE"),
        "x86",
        sources=_HEADER,
    ),
    Finding(
        "bfloat16-infinity",
        "meaning",
        "special.infinity",
        lambda f: f.dtype == "bfloat16" and "/special/infinities" in f.id and f.says("got nan"),
        cpu="x86 with AVX-512 but not its bfloat16 instructions",
        sources=_INPUTS,
    ),
]

_SLEEP = {"OMP_WAIT_POLICY": "passive"}
_WHY_SLEEP = "Idle threads sleep rather than spin, which changes no result."


def _limited_to(name: str, title: str, flag: str, layers: float = 0.2) -> Row:
    variables = _SLEEP | {"ONEDNN_MAX_CPU_ISA": name}
    return Row(f"onednn-{name.lower().replace('_', '-')}", title, variables, layers=layers, needs=flag)


FRAMEWORK = Framework(
    name="onednn",
    title="oneDNN",
    setup=Library(link=["-ldnnl", "-fopenmp"], conda=["onednn=3.13.4"]),
    rows=[
        Row("onednn", variables=_SLEEP, note=_WHY_SLEEP),
        _limited_to("AVX512_CORE_VNNI", "AVX-512 with VNNI", "avx512_vnni"),
        _limited_to("AVX512_CORE", "AVX-512", "avx512bw"),
        _limited_to("AVX2", "AVX2", "avx2", layers=1.0),
        _limited_to("AVX", "AVX", "avx"),
        _limited_to("SSE41", "SSE4.1", "sse4_1"),
    ],
    findings=FINDINGS,
)
