"""Paddle on the scoreboard."""

from tools.scoreboard.finding import Failure, Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.setups import Packages


def _uneven(f: Failure) -> bool:
    return f.pads[: len(f.pads) // 2] != f.pads[len(f.pads) // 2 :]


FINDINGS = [
    Finding(
        "tiny-to-float16",
        "defect",
        "cast.subnormal",
        lambda f: f.to == "float16" and f.wrong_values and abs(float(f.inputs["x"][f.mismatch.at])) < 1e-23,
    ),
    Finding(
        "same-drops-dilation",
        "defect",
        "auto_pad.same",
        lambda f: f.auto_pad == "SAME_UPPER" and max(f.dilations) > 1,
    ),
    Finding(
        "unsqueeze-negative-axes",
        "meaning",
        "unsqueeze.negative",
        lambda f: f.op == "unsqueeze" and f.says("not be less than 0"),
    ),
    Finding(
        "unsqueeze-in-turn", "defect", "unsqueeze.shape", lambda f: f.op == "unsqueeze" and f.axes[0] > 1
    ),
    Finding(
        "fold-uneven-pads",
        "gap",
        "window.pads",
        lambda f: f.op == "col2im" and f.says("refused") and _uneven(f),
    ),
    Finding(
        "output-padding-by-dilation",
        "gap",
        "conv_transpose.output-padding",
        lambda f: (
            f.says("are inconsistent", "are mismatching")
            and any(map(int.__ge__, f.output_padding or [], f.strides))
        ),
    ),
    Finding(
        "float8-loses-nan",
        "meaning",
        "cast.nan",
        lambda f: f.to == "float8_e4m3fn" and f.says("wanted 0x7F (nan)", "wanted 0xFF (nan)"),
    ),
    Finding(
        "float8-overflow",
        "meaning",
        "cast.saturate",
        lambda f: f.saturate and f.says("(nan), wanted", "inf), wanted"),
    ),
]

FRAMEWORK = Framework(
    name="paddle",
    title="Paddle",
    setup=Packages("paddle", ["paddlepaddle==3.3.1 setuptools ml_dtypes"]),
    rows=[Row("paddle")],
    findings=FINDINGS,
)
