"""How a case is made, and the inputs and sizes that several families use."""

import zlib
from collections.abc import Sequence
from math import frexp, ldexp
from typing import Any

import numpy as np

from opspec.authoring import case, formula, tensor
from opspec.authoring.expected import checks_in
from opspec.catalogue.checks import Check

Case = dict[str, Any]

SINGLE = ("float32",)
DIGITS = {"float16": 11, "bfloat16": 8, "float32": 24, "float64": 53}
VIEWS = ("transposed", "channels-last", "stepped", "padded-rows", "offset")
AROUND_VECTORS = (3, 5, 7, 9, 15, 17, 31, 33, 63, 65)
LONG = 65537


def make(
    op: str,
    name: str,
    why: str,
    clauses: str,
    inputs: dict[str, Any],
    attrs: dict[str, Any] | None = None,
    dtypes: Sequence[str] = SINGLE,
    **keys: Any,
) -> Case:
    """The case `op/name`, where `name` is TOPIC/NAME. The reference works out its expected result.

    `clauses` has spaces between its ids, and `.shape` is short for the operator's own `op.shape`.
    `keys` are those of a case, such as `out`, `sequence` and `since`, or options of `authoring.case`.
    """
    cited = [op + clause if clause.startswith(".") else clause for clause in clauses.split()]
    return case(op, f"{op}/{name}", dtypes, inputs, attrs, why=why, clauses=cited, **keys)


def refusal(plausible: list[int]) -> dict:
    """The keys of an invalid case, with a buffer in the shape that a careless kernel would work out."""
    return {"way": "refused", "out": {"shape": list(plausible)}}


def check_of(made: dict) -> Check:
    return checks_in(made["id"].split("/")[0], made)[0]


def typed(dtype: str, values, **keys) -> dict:
    return tensor(np.asarray(values, np.float64), dtype=dtype, **keys)


def drawn(label: str, shape, low: int, high: int, **keys) -> dict:
    """A formula whose seed comes from a label, so that adding a case changes no other."""
    return formula(shape, zlib.crc32(label.encode()) % 10000, low, high, **keys)


def missed_gaps(name: str) -> str:
    """The `why` of a case with the view channel-slice."""
    return f"{name} has a channel stride of 1, but is not dense channels-last."


def power_under(value: float) -> float:
    return ldexp(0.5, frexp(value)[1])
