"""Measure how many made-up bugs a default run reaches: `python -m tools.sweep.reach` rewrites reach.json."""

import json
from pathlib import Path

import numpy as np

from opspec.authoring.fusing import with_epilogue
from opspec.authoring.sampler import Sampler
from tools.sweep import FUSED_PLAN, PLAN
from tools.sweep.bugs import Numbering, made_up, reached, stored_calls

RECORD = Path(__file__).with_name("reach.json")
SIZES = (4, 6)
LAYERS, BUGS_OF_EACH = 5000, 4


def reach(op: str, version: int | None = None, fused: bool = False) -> list[float]:
    """In per cent, for each of SIZES. The layers are drawn afresh, at their real sizes."""
    sampler, numbering, random = Sampler(op, "reach"), Numbering(), np.random.default_rng(1)
    sources, calls = [sampler.example() for _ in range(LAYERS)], stored_calls(op, version, fused)
    if fused:
        sources = [with_epilogue(source, sampler) for source in sources]
    bugs = [made_up(sources, numbering, size, BUGS_OF_EACH, random) for size in SIZES]
    return [round(100 * reached(some, calls, numbering).mean(), 1) for some in bugs]


if __name__ == "__main__":
    figures = {op: {"layers": PLAN[op][0], "catalogue 1": reach(op, 1), "now": reach(op)} for op in PLAN}
    for op, (layers, _) in FUSED_PLAN.items():
        figures[op]["fused"] = {"layers": layers, "now": reach(op, fused=True)}
    RECORD.write_text(json.dumps(figures, indent=1) + "\n")
