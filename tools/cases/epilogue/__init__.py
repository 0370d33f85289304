"""The topic epilogue: `residual`, `clamp_min` and `clamp_max` on the float operators.

A kernel may take the residual alone, or one limit alone, so each of them also has cases without the others.
"""

from collections.abc import Iterator

from opspec.operators.groups import FUSED
from tools.cases.epilogue import calls, places, values
from tools.cases.making import Case

OPS = FUSED


def cases(op: str) -> Iterator[Case]:
    for module in (places, values, calls):
        yield from module.cases(op)
