"""The topic epilogue: `residual`, `clamp_min` and `clamp_max` on the float operators.

A kernel may take the residual alone, the limits alone or ReLU alone, so each has cases without the others.
"""

from collections.abc import Iterator

from opspec.operators.groups import FUSED
from tools.cases.epilogue import calls, places, values
from tools.cases.making import Case

OPS = FUSED


def cases(op: str) -> Iterator[Case]:
    for module in (places, values, calls):
        yield from module.cases(op)
