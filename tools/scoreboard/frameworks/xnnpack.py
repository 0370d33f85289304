"""XNNPACK on the scoreboard, through examples/xnnpack."""

from tools.scoreboard.finding import Failure, Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.setups import Library


def _shorter_than_its_stride(f: Failure) -> bool:
    extents = zip(f.result_shape[2:], f.strides or [])
    return "conv_transpose" in f.op and any(extent <= stride - 2 for extent, stride in extents)


FINDINGS = [
    Finding(
        "deconvolution-overrun",
        "defect",
        "memory.bounds",
        _shorter_than_its_stride,
        sources={
            "Upstream's fix": "https://github.com/google/XNNPACK/commit/f32d329740074c8713a186be3f3d8541d97fe235",
            "xnnpack.h": "https://github.com/google/XNNPACK/blob/ae108ef49aa5623b896fc93d4298c49d1750d9ba/include/xnnpack.h",
        },
    )
]

FRAMEWORK = Framework(
    name="xnnpack",
    title="XNNPACK",
    setup=Library(link=["-lXNNPACK"]),
    rows=[Row("xnnpack")],
    findings=FINDINGS,
)
