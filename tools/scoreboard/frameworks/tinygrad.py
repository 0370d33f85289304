"""tinygrad on the scoreboard."""

from tools.scoreboard.finding import Failure, Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.setups import Packages


def _float8(f: Failure) -> bool:
    return f.op == "cast" and f.wrong_values and "float8" in f"{f.dtype} {f.to}"


FINDINGS = [
    Finding(
        "gradient-of-padding-alone",
        "defect",
        "window.pads",
        lambda f: f.op == "conv_grad_input" and f.wrong_values and "/nothing-but-padding-" in f.id,
        steady=False,
    ),
    Finding(
        "float8-bitcast-changes-bits",
        "defect",
        "bitcast.bits",
        lambda f: f.op == "bitcast" and f.wrong_values and f.dtype.startswith("float8"),
    ),
    Finding(
        "float16-zero-vector",
        "gap",
        "tensor.dtype",
        lambda f: f.dtype == "float16" and f.says("CalledProcessError"),
    ),
    Finding(
        "bfloat16-zero-bitcast",
        "gap",
        "tensor.dtype",
        lambda f: f.dtype == "bfloat16" and f.says("CalledProcessError"),
    ),
    Finding(
        "float8-nan-to-infinity", "meaning", "cast.nan", lambda f: _float8(f) and f.says("(inf), wanted 0x7E")
    ),
    Finding(
        "float8-flushes",
        "meaning",
        "cast.subnormal",
        lambda f: _float8(f) and f.says("(0), wanted", "(-0), wanted"),
    ),
    Finding(
        "float8-through-float16",
        "meaning",
        "cast.once",
        lambda f: _float8(f) and f.dtype in ("float32", "float64") and f.to.startswith("float8"),
    ),
    Finding(
        "output-padding-alone",
        "gap",
        "conv_transpose.output-padding",
        lambda f: f.output_padding and f.says("invalid shrink"),
    ),
]

FRAMEWORK = Framework(
    name="tinygrad",
    title="tinygrad",
    setup=Packages("tinygrad", ["tinygrad==0.14.0 numpy ml_dtypes"]),
    rows=[Row("tinygrad", variables={"DEV": "CPU"}, note="`DEV` keeps it from choosing a GPU.", layers=0.01)],
    findings=FINDINGS,
)
