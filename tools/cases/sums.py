"""Calls of the float operators that take an epilogue, and how to fill one with data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from math import prod, sqrt
from typing import Any

import numpy as np

from opspec import authoring
from opspec.authoring.expected import viewed
from opspec.authoring.filling import integers, reals
from opspec.authoring.layers import Layer, attrs_of, describe, formula_clause, shapes_of, tensors_of, terms
from opspec.catalogue.schema import FLOATS
from tools.cases.choices import Dice
from tools.cases.layers.filling import Inputs, values_of
from tools.cases.making import DIGITS, SINGLE, Case, make, power_under

SWAPPED = "transposed-matrices"
_PEAKS = (9, 5, 3, 2, 1)
_DEVIATIONS = 6  # A total hardly ever lies further out, counted in deviations of its products' sum.
_SEEDS = 3000
_FIRST_SEEDS = 3  # Few, so that a file has few formulas to spell out.


@dataclass(frozen=True)
class Sum:
    """A call without its data."""

    op: str
    sizes: str  # The part of its name that tells its shapes and attributes.
    clause: str
    factors: dict[str, list[int]]
    result: list[int]
    terms: int
    attrs: dict[str, Any] = field(default_factory=dict)
    bias: bool = False
    residual: bool = False
    views: dict[str, str] = field(default_factory=dict)  # Of operands, and of `out`.

    def but(self, **changes: Any) -> "Sum":
        return replace(self, **changes)

    def viewed(self, **views: str) -> "Sum":
        return self.but(views=self.views | {name: view for name, view in views.items() if view})

    @property
    def takes_bias(self) -> bool:
        return len(self.factors.get("b", [0, 0])) > 1

    @property
    def shapes(self) -> dict[str, list[int]]:
        shapes = dict(self.factors)
        if self.bias and self.takes_bias:
            shapes["bias"] = [self.result[-1 if self.op == "matmul" else 1]]
        if self.residual:
            shapes["residual"] = self.result
        return shapes

    @property
    def name(self) -> str:
        parts = [self.sizes, "bias"] if "bias" in self.shapes else [self.sizes]
        for name, view in self.views.items():
            is_batch = len(self.shapes.get(name, self.result)) > 2
            parts += [name, view if is_batch else view.removesuffix("-matrices")]
        return "-".join(parts)

    def deviation(self, peak: int) -> float:
        """The standard deviation of a sum of products, whose factors are from -peak to peak."""
        return sqrt(max(self.terms, 1)) * (peak + 1) * (2 * peak + 1) / 6

    def peak_within(self, room: float) -> int:
        return next((peak for peak in _PEAKS if _DEVIATIONS * self.deviation(peak) <= room), 1)

    def integers(self, peak: int, seed: int) -> Inputs:
        """Without zeros, so no term can go missing unseen. An addend is about as large as the sum."""
        addend = max(int(power_under(self.deviation(peak))), 4)
        peaks = {name: peak if name in self.factors else addend for name in self.shapes}
        return self.ranged({name: (-peak, peak) for name, peak in peaks.items()}, seed)

    def ranged(self, ranges: dict[str, tuple[int, int]], seed: int) -> Inputs:
        return {
            name: authoring.formula(shape, seed + i, *ranges[name])
            for i, (name, shape) in enumerate(self.shapes.items())
        }

    def turning(self, first: tuple[int, int], second: tuple[int, int], seed: int) -> Inputs:
        """Factors of one sign each, but for the second half of every sum, where the first is negated."""
        inputs = self.ranged(dict(zip(self.factors, (first, second)), bias=(-9, 9), residual=(-9, 9)), seed)
        name, shape = next(iter(self.factors.items()))
        inputs[name]["formula"]["fall"] = len(shape) - 1 if self.op == "matmul" else 1
        return inputs

    def scaled(self, scales: tuple[float, float], limits: tuple[int, int], seed: int) -> Inputs:
        """Small integers times a scale for each factor. An addend has the scale of a product."""
        scale = dict(zip(self.factors, scales))
        return {
            name: authoring.tensor(integers(shape, seed + i, *limits) * scale.get(name, prod(scales)))
            for i, (name, shape) in enumerate(self.shapes.items())
        }

    def reals(self, dtype: str, seed: int) -> Inputs:
        return {
            name: authoring.tensor(reals(shape, seed + 5 * i, dtype))
            for i, (name, shape) in enumerate(self.shapes.items())
        }


def product(a: Sequence[int], b: Sequence[int], bias: bool = False) -> Sum:
    batch = np.broadcast_shapes(a[:-2], b[:-2])
    result = [*batch, *a[-2:-1], *(b[-1:] if len(b) > 1 else [])]
    sizes = "-by-".join("x".join(map(str, shape)) for shape in (a, b))
    return Sum("matmul", sizes, "matmul.sum", {"a": list(a), "b": list(b)}, result, a[-1], bias=bias)


def gemm(m: int, k: int, n: int, bias: bool = False) -> Sum:
    return product([m, k], [k, n], bias)


def of_layer(op: str, layer: Layer) -> Sum:
    assert layer.suits(op) and not layer.bias, (op, layer)
    shapes, result = shapes_of(op, layer), tensors_of(op, layer)["y"]
    names = describe(op, layer), formula_clause(op, layer)
    return Sum(op, *names, shapes, result, terms(op, layer), attrs_of(op, layer))


def room_of(dtypes: Sequence[str]) -> int:
    """Up to this, all the dtypes hold every integer, and a transform must still get it right."""
    return 2 ** min(16, *(DIGITS[dtype] for dtype in dtypes))


def _not_all_zero(case: Case) -> bool:
    """A sum that cancels to zero looks like one that was never made."""
    return set(case["expect"].get("data", "1").split()) != {"0"}


def sum_case(
    call: Sum,
    name: str,
    why: str,
    clauses: str,
    dtypes: Sequence[str] = SINGLE,
    *,
    data: Callable[[int], Inputs] | None = None,
    change: Callable[[Inputs], Inputs] | None = None,
    suits: Callable[[Inputs], bool] | None = None,
    **keys: Any,
) -> Case:
    """A case named `topic/name`, followed by the call's own name if it ends in / or -.

    `data` makes inputs from a seed, and `change` alters them. By default they are the widest small integers
    whose result is exact in every dtype. Seeds are tried until the inputs fit, and `suits` takes them.
    """
    if name.endswith(("/", "-")):
        name += call.name
    dtypes = [dtype for dtype in FLOATS if dtype in dtypes]
    if "out" in call.views:
        keys["out"] = {"view": call.views["out"], **keys.get("out", {})}
    keys.setdefault("spelled_out", 20)
    peak = call.peak_within(room_of(dtypes))
    first = 100 * Dice(name).below(_FIRST_SEEDS)
    for seed in range(first, first + 4 * _SEEDS, 4):
        inputs = data(seed) if data else call.integers(peak, seed)
        inputs = viewed(change(inputs) if change else inputs, call.views)
        if suits and not suits(inputs):
            continue
        try:
            case = make(call.op, name, why, clauses, inputs, call.attrs, dtypes, since=2, **keys)
        except authoring.DoesNotFit:
            continue
        if suits or not call.terms or _not_all_zero(case):
            return case
    raise ValueError(f"{call.op}/{name}: no data fit")


def planting(values: dict[str, dict[tuple[int, ...], float]]) -> Callable[[Inputs], Inputs]:
    """A change that sets some cells of some operands."""

    def change(inputs: Inputs) -> Inputs:
        arrays = {name: values_of(inputs[name]) for name in values}
        for name, cells in values.items():
            for index, value in cells.items():
                arrays[name][index] = value
        return inputs | {name: authoring.tensor(array) for name, array in arrays.items()}

    return change
