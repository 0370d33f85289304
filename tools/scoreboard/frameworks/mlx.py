"""MLX on the scoreboard."""

from tools.scoreboard.finding import Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.setups import Packages

FINDINGS = [
    Finding(
        "float64-in-float32",
        "defect",
        "accuracy.bound",
        lambda f: f.op.startswith("conv") and f.dtype == "float64" and f.wrong_values,
    ),
    Finding("addmm-no-terms", "gap", "matmul.empty", lambda f: f.bias and f.says("shape of an empty array")),
]

FRAMEWORK = Framework(
    name="mlx",
    title="MLX",
    setup=Packages("mlx", ["mlx[cpu]==0.32.5 numpy ml_dtypes"]),
    rows=[Row("mlx")],
    findings=FINDINGS,
)
