"""One small failure up close: where the wrong cells are, and how the first should have come about."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isclose, prod

import numpy as np

from opspec import explaining
from opspec.catalogue.checks import Check
from opspec.explaining.matching import is_small
from opspec.judging.judge import expected, wrong_cells
from opspec.judging.result import Result
from opspec.operators.epilogue import CLAMP_NAMES

_MOST_TERMS, _MAP_ROWS, _MAP_WIDTH = 9, 4, 72


@np.errstate(all="ignore")
def up_close(result: Result) -> list[str]:
    check, got, mismatch = result.check, result.got, result.mismatch
    lines: list[str] = []
    with explaining.best_effort:
        if got is None or mismatch is None:
            return []
        want = expected(check)
        wrong = wrong_cells(check, got, want)
        at = mismatch.at
        # Under an allowance the message may name a later element, and the map would mark excused cells.
        if np.count_nonzero(wrong) != mismatch.count:
            return []
        lines += cell_map(wrong, at)
        if check.op.comparison.of_sums and is_small(check, 1000):
            lines[:0] = sum_of_terms(check, at, float(want[at]))
    return lines


@dataclass
class _Sum:
    """Stands in for a number in the reference, and records what is done to it. 0 is padding, and no term."""

    terms: list[tuple[tuple[str, tuple[int, ...]], ...]]

    def __add__(self, other: object) -> "_Sum":
        return _Sum(self.terms + other.terms) if isinstance(other, _Sum) else self

    def __mul__(self, other: object) -> "_Sum":
        return _Sum([a + b for a in self.terms for b in other.terms] if isinstance(other, _Sum) else [])

    __radd__, __rmul__ = __add__, __mul__


def _number(value: float) -> str:
    return f"{value:.9g}"


def sum_of_terms(check: Check, at: tuple[int, ...], want: float) -> list[str]:
    """The element as its terms, by name and by value. Nothing, unless they add up to what is wanted."""
    inputs = {name: array for name, array in check.inputs().items() if array is not None}
    symbols = {name: np.empty(array.shape, object) for name, array in inputs.items()}
    for name, array in symbols.items():
        for index in np.ndindex(array.shape):
            array[index] = _Sum([((name, index),)])
    unclamped = {name: value for name, value in check.attrs.items() if name not in CLAMP_NAMES}
    element = check.op.reference(**{**check.inputs(), **symbols}, **unclamped)[at]
    terms = [sorted(term, key=lambda f: list(inputs).index(f[0])) for term in getattr(element, "terms", [])]
    values = [[float(inputs[name][index]) for name, index in term] for term in terms]
    total = sum(map(prod, values), 0.0)
    if not (isclose(total, want, rel_tol=1e-6) or (np.isnan(total) and np.isnan(want))):
        return []
    if not terms:
        return [f"{list(at)} has no term, so it is 0"]
    names = ["*".join(f"{name}[{','.join(map(str, index))}]" for name, index in term) for term in terms]
    numbers = ["*".join(f"({_number(v)})" if v < 0 else _number(v) for v in term) for term in values]
    steps = dict.fromkeys([_joined(numbers, _MOST_TERMS), _number(want)])
    return [f"{list(at)} = {_joined(names, 4)}", f"  = {' = '.join(steps)}"]


def _joined(terms: list[str], most: int) -> str:
    if len(terms) > most:
        terms = [*terms[: most - 2], f"({len(terms) - most + 1} more)", terms[-1]]
    return " + ".join(terms)


def cell_map(wrong: np.ndarray, at: tuple[int, ...]) -> Iterator[str]:
    """The last two axes as rows and columns, with as many such planes side by side as fit."""
    if wrong.size < 2 or wrong.all() or wrong.shape[-1] > _MAP_WIDTH:
        return
    planes = wrong.reshape(-1, *np.atleast_2d(wrong).shape[-2:])
    _, height, width = planes.shape
    first, top = 0, 0
    if len(planes) * (width + 1) > _MAP_WIDTH or height > _MAP_ROWS:
        first, row, _ = map(int, np.unravel_index(np.ravel_multi_index(at, wrong.shape), planes.shape))
        top = min(row, max(height - _MAP_ROWS, 0))
    shown = planes[first : first + max(_MAP_WIDTH // (width + 1), 1), top : top + _MAP_ROWS]
    corner = [int(i) for i in np.unravel_index((first * height + top) * width, wrong.shape)]
    part = f", part from {corner}" if shown.size < wrong.size else ""
    yield f"wrong cells (X) of {list(wrong.shape)}{part}:"
    for row in range(shown.shape[1]):
        yield "  " + " ".join("".join(".X"[int(cell)] for cell in plane[row]) for plane in shown)
