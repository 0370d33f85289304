"""Caffe2 on the scoreboard."""

from tools.scoreboard.finding import Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.setups import Packages

FINDINGS = [
    Finding(
        "columns-empty-batch",
        "defect",
        "tensor.empty",
        lambda f: f.kernel_shape and f.says("SIGFPE") and (f.x or f.cols)[0] == 0,
    ),
    Finding("kernel-over-image", "meaning", "window.pads", lambda f: f.says(">= dkernel_")),
]

FRAMEWORK = Framework(
    name="caffe2",
    title="Caffe2",
    setup=Packages("caffe2", ["torch==1.8.1 numpy<1.24 protobuf<3.21 future six ml_dtypes"], python="3.8"),
    rows=[Row("caffe2")],
    findings=FINDINGS,
)
