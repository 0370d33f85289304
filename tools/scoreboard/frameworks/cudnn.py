"""cuDNN on the scoreboard. Each of its algorithms is a variant."""

from tools.scoreboard.framework import GPU, Framework, Row
from tools.scoreboard.setups import Library

FRAMEWORK = Framework(
    name="cudnn",
    title="cuDNN",
    setup=Library(),
    rows=[
        Row("cudnn", note="TF32 is turned off, with `CUDNN_FMA_MATH`.", needs=GPU),
        Row("cudnn-transforms", "FFT and Winograd", needs=GPU, setup=Library(options=["-DTRANSFORMS=ON"])),
    ],
    findings=[],
)
