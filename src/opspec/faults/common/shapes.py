"""Faults with an extent of 0 or 1, or with no axis at all."""

import numpy as np

from opspec.faults.call import Array, Call
from opspec.faults.declaration import Abort, fault
from opspec.operators import OPERATORS
from opspec.operators.groups import FLOATING, LINEAR, MATMULS


@fault("axes of extent 1 dropped from the result", "degenerate sizes", OPERATORS)
def _(c: Call) -> Array:
    return c.right.squeeze()


@fault(
    "an empty batch is an error",
    "degenerate sizes",
    [op for op in OPERATORS if op not in FLOATING],
    when=lambda p: 0 in p.shape,
)
def _(c: Call) -> None:
    raise Abort


@fault("rank 0 returned as rank 1", "degenerate sizes", [*LINEAR, *MATMULS, "matmul", "is_inf", "squeeze"])
def _(c: Call) -> Array:
    return np.atleast_1d(c.right)
