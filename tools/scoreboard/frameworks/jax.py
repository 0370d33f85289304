"""JAX on the scoreboard."""

from math import prod

from tools.scoreboard.finding import Finding
from tools.scoreboard.framework import CUDA, GPU, Framework, Row
from tools.scoreboard.setups import Packages

WITH_CUDA = Packages("jax-cuda", ["jax[cuda12]==0.10.2"])

FINDINGS = [
    Finding(
        "many-channels",
        "defect",
        "tensor.sizes",
        lambda f: f.op.startswith("conv") and f.wrong_values and max((f.w or f.w_shape)[:2]) > 2**15,
    ),
    Finding(
        "oversized-pad",
        "defect",
        "window.pads",
        lambda f: f.wrong_values and (f.w or f.w_shape or [])[2:] == [3, 3] and max(f.pads[:2]) > 2,
        sources={"xla#48713": "https://github.com/openxla/xla/issues/48713"},
    ),
    Finding(
        "oversized-pad-grouped",
        "defect",
        "window.pads",
        lambda f: f.op in ("conv_grad_input", "col2im") and f.wrong_values and f.pads == [5, 1],
    ),
    Finding(
        "strided-gradient-aborts",
        "defect",
        "window.stride",
        lambda f: f.says("SIGABRT") and max(f.strides or [1]) > 1,
    ),
    Finding(
        "nan-crosses-groups",
        "defect",
        "special.nan",
        lambda f: f.w_shape and f.groups > 1 and f.says("got nan"),
    ),
    Finding(
        "groups-squared",
        "gap",
        "tensor.sizes",
        lambda f: f.w_shape and f.groups > 2**15 and f.says("Out of memory"),
        steady=False,
    ),
    Finding(
        "patches-multiply",
        "meaning",
        "im2col.copy",
        lambda f: f.kernel_shape and (f.says("got nan", "(nan), wanted") or prod(f.kernel_shape) > 2**15),
    ),
]

FRAMEWORK = Framework(
    name="jax",
    title="JAX",
    setup=Packages("jax", ["jax==0.10.2"]),
    rows=[
        Row("jax", note="64-bit types are turned on (`jax_enable_x64`).", layers=0.02),
        Row("jax-cuda", "CUDA", CUDA, needs=GPU, setup=WITH_CUDA),
        Row("jax-tf32", "CUDA with TF32", CUDA | {"OPSPEC_TF32": "1"}, needs=GPU, setup=WITH_CUDA),
    ],
    findings=FINDINGS,
)
