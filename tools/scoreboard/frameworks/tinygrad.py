"""tinygrad on the scoreboard."""

from tools.scoreboard.finding import Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.setups import Packages

FINDINGS = [
    Finding(
        "output-padding-alone",
        "gap",
        "conv_transpose.output-padding",
        lambda f: f.output_padding and f.says("invalid shrink"),
    )
]

FRAMEWORK = Framework(
    name="tinygrad",
    title="tinygrad",
    setup=Packages("tinygrad", ["tinygrad==0.14.0 numpy ml_dtypes"]),
    rows=[Row("tinygrad", variables={"DEV": "CPU"}, note="`DEV` keeps it from choosing a GPU.", layers=0.01)],
    findings=FINDINGS,
)
