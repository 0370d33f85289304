"""tinygrad on the scoreboard."""

import os

from tools.scoreboard.finding import Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.setups import Packages

VARIABLES = {
    "DEV": "CPU",
    "CC": os.environ.get("CC", "clang"),
    "NOOPT": "1",
    "NUM_CPU_THREADS": "1",
    "PARALLEL": "0",
}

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
    rows=[
        Row(
            "tinygrad",
            variables=VARIABLES,
            note="`NOOPT=1` turns off unrolling and vectorising, so its optimiser was not measured. "
            "With it on, some bfloat16 kernels of `conv_transpose_grad_input` do not compile.",
        )
    ],
    findings=FINDINGS,
)
