"""Caffe2 on the scoreboard."""

from tools.scoreboard.finding import Failure, Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.setups import Packages


def _multiplier(f: Failure) -> float:
    first, second, result = (value.item() for name, value in f.inputs.items() if name.endswith("_scale"))
    return first * second / result


FINDINGS = [
    Finding(
        "columns-empty-batch",
        "defect",
        "tensor.empty",
        lambda f: f.kernel_shape and f.says("SIGFPE") and (f.x or f.cols)[0] == 0,
    ),
    Finding("kernel-over-image", "meaning", "window.pads", lambda f: f.says(">= dkernel_")),
    Finding(
        "fc-empty-weights",
        "defect",
        "tensor.empty",
        lambda f: f.op == "matmul" and f.says("SIGFPE") and f.bias and len(f.b) == 2,
    ),
    Finding(
        "matmul-empty-vector", "defect", "tensor.empty", lambda f: f.says("SIGFPE") and [0] in (f.a, f.b)
    ),
    Finding("two-vectors", "meaning", "matmul.vectors", lambda f: f.says("got [1], wanted []")),
    Finding(
        "empty-is-float32",
        "meaning",
        "tensor.dtype",
        lambda f: f.says("wrong dtype: got float32") and 0 in f.result_shape,
    ),
    Finding(
        "multiplier-from-one",
        "gap",
        "quant.requantize",
        lambda f: f.says("failed to create QNNPACK") and _multiplier(f) >= 1,
    ),
]

FRAMEWORK = Framework(
    name="caffe2",
    title="Caffe2",
    setup=Packages("caffe2", ["torch==1.8.1 numpy<1.24 protobuf<3.21 future six ml_dtypes"], python="3.8"),
    rows=[Row("caffe2")],
    findings=FINDINGS,
)
