"""PyTorch on the scoreboard."""

from tools.scoreboard.finding import Finding
from tools.scoreboard.framework import CUDA, GPU, Framework, Row
from tools.scoreboard.setups import Packages

FINDINGS = [
    Finding("span-overflows", "invalid", "window.invalid", lambda f: max(f.dilations or [0]) > 2**31),
    Finding("one-entry-for-all", "invalid", "window.invalid", lambda f: "-too-short-2d" in f.id),
    Finding(
        "quantize-ties",
        "meaning",
        "quantize_linear.ties",
        lambda f: f.op == "quantize_linear" and f.wrong_values and (f.inputs["y_zero_point"] % 2).any(),
    ),
]

FRAMEWORK = Framework(
    name="torch",
    title="PyTorch",
    setup=Packages("torch", ["torch==2.13.0 numpy ml_dtypes"]),
    rows=[
        Row("torch"),
        Row("torch-cuda", "CUDA without cuDNN", CUDA | {"OPSPEC_CUDNN": "0"}, needs=GPU),
        Row("torch-cudnn", "cuDNN", CUDA, needs=GPU),
        Row("torch-benchmark", "cuDNN benchmark", CUDA | {"OPSPEC_BENCHMARK": "1"}, needs=GPU),
        Row("torch-tf32", "cuDNN with TF32", CUDA | {"OPSPEC_TF32": "1"}, needs=GPU),
    ],
    findings=FINDINGS,
)
