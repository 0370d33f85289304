"""Fill a layer with data, and make a case of it."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from math import frexp, ldexp, prod
from typing import Any, TypeVar

import numpy as np

from opspec import authoring
from opspec.authoring.filling import integers
from opspec.authoring.layers import Layer, attrs_of, describe, feature_clauses, formula_clause, shapes_of
from opspec.catalogue.schema import FLOATS

T = TypeVar("T")
Case = dict[str, Any]
Inputs = dict[str, Any]

SINGLE = ("float32",)
DIGITS = {"float16": 11, "bfloat16": 8, "float32": 24, "float64": 53}
_SPELLED_OUT = 16  # A larger input is a formula.
_PEAKS = (9, 5, 3, 2, 1)


class Dice:
    """Choices that depend on a name alone, and not on the version of Python."""

    def __init__(self, name: str) -> None:
        self.rolls = (hashlib.sha256(f"{name} {i}".encode()).digest() for i in count())

    def below(self, limit: int) -> int:
        return int.from_bytes(next(self.rolls)[:8]) % limit

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]


def integer_input(shape: Sequence[int], seed: int, low: int, high: int) -> dict[str, Any]:
    if prod(shape) <= _SPELLED_OUT:
        return authoring.tensor(integers(shape, seed, low, high))
    return authoring.formula(shape, seed, low, high)


def peak_inputs(op: str, layer: Layer, seed: int, peak: int) -> Inputs:
    """Small integers, without zeros, so that no term can go missing unseen."""
    inputs = {}
    for number, (name, shape) in enumerate(shapes_of(op, layer).items()):
        if name == "bias" and shape[0] <= 24:  # Each channel's is different.
            values = np.argsort(integers(shape, seed, 1, 10**6), kind="stable") + 1.0
            inputs[name] = authoring.tensor(values * integers(shape, seed + 1, -1, 1) + 20 * (shape[0] == 1))
        else:
            limit = {"im2col": 99, "bias_chw": 60}.get(op, 30 if name == "bias" else peak)
            inputs[name] = integer_input(shape, seed + number, -limit, limit)
    return inputs


def ranged_inputs(op: str, layer: Layer, peaks: list[int], seed: int) -> Inputs:
    """Each operand up to its own peak."""
    return {
        name: authoring.formula(shape, seed + i, -peak, peak)
        for i, ((name, shape), peak) in enumerate(zip(shapes_of(op, layer).items(), peaks))
    }


def make(
    op: str,
    name: str,
    layer: Layer,
    why: str,
    clauses: Sequence[str] = (),
    dtypes: Sequence[str] = SINGLE,
    *,
    data: Callable[[int], Inputs] | None = None,
    change: Callable[[Inputs], Inputs] | None = None,
    **keys: Any,
) -> Case:
    """A case named `topic/name`, or after its layer if the name ends in / or -.

    `data` makes inputs from a seed, and `change` alters them. By default they are the widest small integers
    whose result is exact in every dtype.
    """
    assert layer.suits(op), (op, name, layer)
    case_id = f"{op}/{name}{describe(op, layer) if name[-1] in '/-' else ''}"
    cited = list(clauses or [formula_clause(op, layer), *feature_clauses(op, layer)])
    if (
        not name.startswith(("memory/", "state/", "thresholds/", "crossed/"))
        and formula_clause(op, layer) not in cited
    ):
        cited.append(formula_clause(op, layer))
    dtypes = [dtype for dtype in FLOATS if dtype in dtypes]
    keys.setdefault("spelled_out", 36 if name.startswith("basics/") else 20)
    misfit: Exception | None = None
    for inputs in _attempts(op, layer, Dice(case_id).below(900), data):
        try:
            given = change(inputs) if change else inputs
            case = authoring.case(
                op, case_id, dtypes, given, attrs_of(op, layer), why=why, clauses=cited, **keys
            )
        except authoring.DoesNotFit as error:
            misfit = error
            continue
        if _telling(case) or not layer.n or "nothing-but-padding" in name:
            return case
    raise ValueError(f"{case_id}: no data fit: {misfit}")


def _attempts(op: str, layer: Layer, seed: int, data: Callable[[int], Inputs] | None) -> Iterator[Inputs]:
    for attempt in range(400):
        peak = _PEAKS[min(attempt // 2, len(_PEAKS) - 1)]
        yield data(seed + 7 * attempt) if data else peak_inputs(op, layer, seed + 7 * attempt, peak)


def _telling(case: Case) -> bool:
    """A sum that cancels to zero looks like one that was never made."""
    values = case["expect"].get("data", "1").split()
    return values.count("0") < len(values)


def values_of(tensor: dict[str, Any]) -> np.ndarray:
    if "formula" in tensor:
        return integers(tensor["shape"], **tensor["formula"])
    return np.array(tensor["data"].split(), float).reshape(tensor["shape"])


def power_under(value: float) -> float:
    return ldexp(0.5, frexp(value)[1])


def in_turn(options: Sequence[T], number: int) -> T:
    return options[number % len(options)]
