"""LiteRT on the scoreboard."""

from tools.scoreboard.finding import Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.frameworks._onnx import quantizes_huge
from tools.scoreboard.setups import Packages

_SOURCE = "https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c2ab67347d6fe53270e8d3df20868/tflite"
_OPERATORS = {"Operator definitions": f"{_SOURCE}/converter/ir/tfl_ops.td"}
_QUANTIZATION = {"8-bit quantization specification": f"{_SOURCE}/g3doc/performance/quantization_spec.md"}
_LARGEST = ("3.4028234663852886e+38", "65504")


FINDINGS = [
    Finding(
        "depthwise-hangs",
        "defect",
        "tensor.sizes",
        lambda f: f.op == "conv" and f.says("no reply") and f.groups == f.x[1] and f.w[0] > 4832,
        sources=_OPERATORS,
    ),
    Finding(
        "empty-quantize",
        "defect",
        "tensor.empty",
        lambda f: f.op == "quantize_linear" and 0 in f.x and f.says("SIGSEGV"),
        sources=_OPERATORS,
    ),
    Finding(
        "empty-dequantize",
        "defect",
        "tensor.empty",
        lambda f: f.op == "dequantize_linear" and 0 in f.x and f.says("SIGSEGV"),
        sources=_OPERATORS,
    ),
    Finding(
        "quantize-wraps", "meaning", "quant.saturation", quantizes_huge, cpu="x86", sources=_QUANTIZATION
    ),
    Finding(
        "bias-lost-without-terms",
        "defect",
        "tensor.empty",
        lambda f: f.op == "matmul" and f.wrong_values and f.bias and f.a[-1] == 0,
        sources=_OPERATORS,
    ),
    Finding(
        "empty-add",
        "defect",
        "tensor.empty",
        lambda f: f.op == "matmul" and f.says("SIGSEGV") and f.bias == [0],
        sources=_OPERATORS,
    ),
    Finding(
        "infinite-limits",
        "defect",
        "epilogue.limits",
        lambda f: (
            f.wrong_values and f.dtype == "float16" and min(-(f.clamp_min or 0), f.clamp_max or 0) > 65504
        ),
        sources=_OPERATORS,
    ),
    Finding(
        "empty-batch-matmul",
        "gap",
        "tensor.empty",
        lambda f: f.op == "matmul" and 0 in (*f.a, *f.b) and f.says("failed to reshape"),
        sources=_OPERATORS,
    ),
    Finding(
        "empty-float16-product",
        "gap",
        "tensor.empty",
        lambda f: f.op == "matmul" and 0 in f.b and f.says("(FLOAT16 != FLOAT32)"),
        sources=_OPERATORS,
    ),
    Finding(
        "float16-nan-lost",
        "meaning",
        "special.nan",
        lambda f: f.op == "matmul" and f.dtype == "float16" and f.says("got -inf, wanted nan"),
    ),
    Finding(
        "infinity-clamped",
        "meaning",
        "special.infinity",
        lambda f: f.says(
            *(f"{largest}, wanted {lost}" for largest in _LARGEST for lost in ("inf", "-inf", "nan"))
        ),
    ),
    Finding(
        "quantize-ties",
        "meaning",
        "quantize_linear.ties",
        lambda f: (
            f.op == "quantize_linear" and f.wrong_values and ("ties" in f.id or "worked-example" in f.id)
        ),
        sources=_QUANTIZATION,
    ),
    Finding(
        "dequantize-rounds-twice",
        "meaning",
        "dequantize_linear.rounding",
        lambda f: f.wrong_values and "dequantize_linear.rounding" in f.clauses,
        sources=_QUANTIZATION,
    ),
]

_NOTE = (
    "Each check ran with the defaults, under which the XNNPACK delegate takes what it can, and again "
    "with the built-in kernels alone. Each finding says which of them it is about."
)

FRAMEWORK = Framework(
    name="litert",
    title="LiteRT",
    setup=Packages("litert", ["ai-edge-litert==2.4.1"]),
    rows=[Row("litert", note=_NOTE)],
    findings=FINDINGS,
)
