"""Fill a layer with data, and make a case of it."""

from collections.abc import Callable, Iterator, Sequence
from math import prod
from typing import Any

import numpy as np

from opspec import authoring
from opspec.authoring.filling import integers
from opspec.authoring.layers import Layer, attrs_of, describe, feature_clauses, formula_clause, shapes_of
from opspec.catalogue.schema import FLOATS, Formula
from opspec.catalogue.tensors import from_formula
from tools.cases.choices import Dice
from tools.cases.making import SINGLE, Case, make

Inputs = dict[str, Any]

_SPELLED_OUT = 16  # A larger input is a formula.
_PEAKS = (9, 5, 3, 2, 1)
_NOT_ABOUT_THE_FORMULA = ("memory/", "state/", "thresholds/", "crossed/")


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
            offset = 20 if shape[0] == 1 else 0
            inputs[name] = authoring.tensor(values * integers(shape, seed + 1, -1, 1) + offset)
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


def layer_case(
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
    if name.endswith(("/", "-")):
        name += describe(op, layer)
    case_id, cited = f"{op}/{name}", " ".join(_clauses(op, name, layer, clauses))
    dtypes = [dtype for dtype in FLOATS if dtype in dtypes]
    keys.setdefault("spelled_out", 36 if name.startswith("basics/") else 20)
    misfit: Exception | None = None
    for inputs in _attempts(op, layer, Dice(case_id).below(900), data):
        try:
            given = change(inputs) if change else inputs
            case = make(op, name, why, cited, given, attrs_of(op, layer), dtypes, **keys)
        except authoring.DoesNotFit as error:
            misfit = error
            continue
        if _telling(case) or not layer.n or "nothing-but-padding" in name:
            return case
    raise ValueError(f"{case_id}: no data fit: {misfit}")


def _clauses(op: str, name: str, layer: Layer, given: Sequence[str]) -> list[str]:
    formula = formula_clause(op, layer)
    if not given:
        return [formula, *feature_clauses(op, layer)]
    if formula in given or name.startswith(_NOT_ABOUT_THE_FORMULA):
        return list(given)
    return [*given, formula]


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
        return from_formula(Formula(**tensor["formula"]), tuple(tensor["shape"])).astype(np.float64)
    return np.array(tensor["data"].split(), float).reshape(tensor["shape"])
