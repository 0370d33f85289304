"""The forms that an epilogue takes, and cases in which it makes a difference."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil, copysign
from typing import Any

import numpy as np

from opspec.operators import OPERATORS
from tools.cases.layers.filling import Inputs, values_of
from tools.cases.making import SINGLE, Case
from tools.cases.sums import Sum, room_of, sum_case

UNDER, INSIDE, OVER = "under", "inside", "over"
_SMALL_PEAK = 3  # Of factors whose sums lie on all sides of fixed limits, such as 0 and 6.
_FEWEST_FOR_EVERY_SIDE = 5


@dataclass(frozen=True)
class Form:
    name: str
    low: float | None = None
    high: float | None = None
    #: Where the last output lies before the clamp. It is the only one in the corner where all tails meet.
    last: str | None = None
    residual: bool = False
    #: The limits count deviations of the sum, and so suit a sum of any length.
    relative: bool = True

    def limits(self, deviation: float) -> dict[str, float]:
        given = {"clamp_min": self.low, "clamp_max": self.high}
        limits = {name: limit for name, limit in given.items() if limit is not None}
        if self.relative:
            return {name: int(copysign(ceil(abs(x) * deviation), x)) for name, x in limits.items()}
        return limits

    def on(self, call: Sum, deviation: float = 1) -> Sum:
        return call.but(residual=self.residual, attrs=call.attrs | self.limits(deviation))

    @property
    def clauses(self) -> str:
        clauses = ["epilogue.order"]
        if (self.low, self.high) != (None, None):
            clauses.append("epilogue.clamp")
        if self.residual:
            clauses.append("epilogue.residual")
        return " ".join(clauses)


RELU = Form("relu", 0, None, UNDER)
RELU6 = Form("relu6", 0, 6, OVER, relative=False)
MAX = Form("max", None, 0.2, OVER)
RANGE = Form("range", -0.4, 0.6, UNDER)
RESIDUAL = Form("residual", residual=True)
RESIDUAL_RELU = Form("residual-relu", 0, None, UNDER, residual=True)
RESIDUAL_RANGE = Form("residual-range", -0.7, 0.5, INSIDE, residual=True)
POSITIVE_MIN = Form("positive-min", 0.2, None)
NEGATIVE_MAX = Form("negative-max", None, -0.2)


def before_clamp(call: Sum, inputs: Inputs) -> np.ndarray:
    op = OPERATORS[call.op]
    arrays = {"bias": None} | {name: values_of(tensor) for name, tensor in inputs.items()}
    attrs = op.defaults(len(call.result) - 2) | call.attrs | {"clamp_min": None, "clamp_max": None}
    return op.reference(**arrays, **attrs)


def _tells(call: Sum, last: str | None, inputs: Inputs) -> bool:
    """Whether outputs lie on every side of the limits, the last one on the side that is asked for."""
    total = before_clamp(call, inputs).ravel()
    low, high = call.attrs.get("clamp_min", -np.inf), call.attrs.get("clamp_max", np.inf)
    sides = {UNDER: total < low, INSIDE: (low < total) & (total < high) & (total != 0), OVER: total > high}
    possible = {UNDER: low > -np.inf, INSIDE: low < high, OVER: high < np.inf}
    if last and not sides[last][-1]:
        return False
    if total.size < _FEWEST_FOR_EVERY_SIDE or not call.terms:
        return True
    return all(sides[side].any() for side in sides if possible[side])


def fused_case(
    call: Sum,
    form: Form,
    why: str,
    dtypes: Sequence[str] = SINGLE,
    *,
    clauses: str = "",
    prefix: str = "",
    data: Callable[[Sum, int], Inputs] | None = None,
    deviation: float | None = None,
    **keys: Any,
) -> Case:
    """`data` makes other inputs than small integers from a seed. Their sums have the given deviation."""
    peak = call.peak_within(room_of(dtypes)) if form.relative else _SMALL_PEAK
    fused = form.on(call, deviation or call.deviation(peak))
    keys.setdefault("suits", partial(_tells, fused, form.last))
    return sum_case(
        fused,
        f"epilogue/{prefix}{form.name}-",
        why,
        f"{form.clauses} {clauses}",
        dtypes,
        data=partial(data, fused) if data else partial(fused.integers, peak),
        **keys,
    )
