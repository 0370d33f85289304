"""How far a sum may lie from its exact value. docs/rules/accuracy.md derives the formula."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from opspec.catalogue.tensors import float_info
from opspec.operators import Operator
from opspec.operators.arithmetic import round_to
from opspec.operators.epilogue import CLAMPS, clamp


def growth(roundings: np.ndarray, unit: float) -> np.ndarray:
    """The relative error after so many roundings: (1 + unit) ** roundings - 1."""
    return np.expm1(roundings * np.log1p(unit))


@dataclass
class Sums:
    """One call of an operator that sums products, and what its error depends on, per output."""

    op: Operator
    dtype: str
    inputs: dict[str, np.ndarray | None]
    attrs: dict[str, Any]

    @cached_property
    def operands(self) -> dict[str, np.ndarray]:
        """In float64, with zero for NaN and infinity: outputs that those reach are judged without a bound."""
        given = {name: array.astype(np.float64) for name, array in self.inputs.items() if array is not None}
        return {name: np.where(np.isfinite(array), array, 0.0) for name, array in given.items()}

    def on(self, change: Callable[[np.ndarray], np.ndarray], addend: bool = True) -> np.ndarray:
        """The same operator in float64, on changed operands. It is not clamped: a clamp adds no error."""
        kept = self.operands.keys() if addend else self.op.factors
        changed = {name: change(a) if name in kept else 0 * a for name, a in self.operands.items()}
        attrs = {name: value for name, value in self.attrs.items() if name not in self.limits}
        return self.op.reference(**{**self.inputs, **changed}, **attrs)

    @cached_property
    def limits(self) -> dict[str, float]:
        """Those of the clamp that are given, as the result's dtype rounds them."""
        given = [limit.name for limit in CLAMPS if self.attrs.get(limit.name) is not None]
        return {name: float(round_to(np.array(self.attrs[name]), np.dtype(self.dtype))) for name in given}

    def clamped(self, values: np.ndarray) -> np.ndarray:
        return clamp(values, *(self.limits.get(limit.name) for limit in CLAMPS))

    @cached_property
    def total(self) -> np.ndarray:
        """y, before the clamp."""
        return self.on(np.asarray)

    @cached_property
    def interim(self) -> list[list[np.ndarray]]:
        """For each rounding that may come before the result's, the values that a kernel may round there."""
        addends = [self.operands[name] for name in self.op.addends if name in self.operands]
        if not addends:
            return []
        products = self.on(np.asarray, addend=False)
        if len(addends) == 1:
            return [[products]]
        _, residual = addends  # Any two of the products, the bias and the residual may be added first.
        return [[products], [self.total - residual, products + residual, self.total - products]]

    @cached_property
    def magnitude(self) -> np.ndarray:
        """S: the sum of the terms' absolute values, the addends included."""
        return self.on(np.abs)

    @cached_property
    def terms(self) -> np.ndarray:
        """n: the number of terms, the addends included and padding left out."""
        return self.on(np.ones_like)

    @cached_property
    def integers(self) -> bool:
        return all((array == np.rint(array)).all() for array in self.operands.values())

    @cached_property
    def special(self) -> bool:
        """Whether an operand holds a NaN or an infinity."""
        return not all(np.isfinite(array).all() for array in self.inputs.values() if array is not None)

    @property
    def accumulator(self) -> str:
        return "float64" if self.dtype == "float64" else "float32"

    @cached_property
    def bound(self) -> np.ndarray:
        """The strict bound: any order of summation in the accumulator's type, then the output's roundings."""
        unit, tiny, _, _ = float_info(self.accumulator)
        error = growth(self.terms, unit) * self.magnitude + self.terms * tiny
        if self.dtype != self.accumulator:
            unit, tiny, _, _ = float_info(self.dtype)
            for values in (*self.interim, [self.total]):
                rounded = np.abs(values).max(axis=0)
                error = error + np.maximum(unit * (rounded + error), tiny / 2) * (self.terms > 0)
        # The expected value is itself rounded, to float64.
        return error + float_info("float64")[0] * np.abs(self.total)
