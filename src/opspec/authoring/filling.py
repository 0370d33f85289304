"""Fill a layer's operands with data that tell, and make a case of it."""

from collections.abc import Sequence
from math import prod, sqrt
from typing import Any

import numpy as np

from opspec import limits
from opspec.authoring.expected import DoesNotFit, case, formula, tensor
from opspec.authoring.layers import Layer, attrs_of, roles, shapes_of, tensors_of
from opspec.operators import OPERATORS
from opspec.operators.families import COLUMNS
from opspec.schema import Formula
from opspec.tensors import float_info, from_formula

Inputs = dict[str, dict[str, Any]]

_SPELLED_OUT = 32  # A larger operand is a formula.
_SPELLED_OUT_BIAS = 4096
_PEAKS = (9, 5, 3, 2, 1)
_DEVIATIONS = 5.5  # A sum of random signs strays further about once in 2**24 times.
_SEEDS = 3


def terms(op: str, it: Layer) -> int:
    """The most that one output sums, without the bias."""
    if op.endswith(("grad_weight", "chw_grad")):
        return it.n * prod(it.positions)
    if op in ("bias_chw", *COLUMNS):
        return prod(it.kernel) if op == "col2im" else 1
    return prod(it.kernel) * (it.cout if op.endswith("grad_input") else it.cin)


def require_within_limits(op: str, it: Layer) -> None:
    for shape in (*shapes_of(op, it).values(), tensors_of(op, it)[roles(op)[1]]):
        limits.require_size(shape)
    limits.work(op, shapes_of(op, it), OPERATORS[op].defaults(it.rank) | attrs_of(op, it))


def integers(shape: Sequence[int], seed: int, low: int, high: int) -> np.ndarray:
    """A copy, since callers change it and the original is cached."""
    return from_formula(Formula(seed=seed, low=low, high=high), tuple(shape)).astype(np.float64)


def integer_inputs(op: str, it: Layer, seed: int, dtype: str) -> Inputs:
    """The widest non-zero integers whose sums should still be whole numbers that the dtype holds."""
    room = min(1 / float_info(dtype)[0], 1 << 16) / _DEVIATIONS / sqrt(terms(op, it) or 1)
    factors = len(OPERATORS[op].factors)
    peak = next((p for p in _PEAKS if ((p + 1) * (2 * p + 1) / 6) ** (factors / 2) <= room), 1)
    peak = 99 if op in ("im2col", "bias_chw") else peak
    inputs = {}
    for number, (name, shape) in enumerate(shapes_of(op, it).items(), seed):
        if name == "bias" and shape[0] <= _SPELLED_OUT_BIAS:
            # Even, because a long sum of ones is often even, and a dtype holds even numbers twice as far.
            inputs[name] = tensor(2 * integers(shape, number, -15, 15))
        elif prod(shape) <= _SPELLED_OUT:
            inputs[name] = tensor(integers(shape, number, -peak, peak))
        else:
            inputs[name] = formula(shape, number, -peak, peak)
    return inputs


def reals(shape: Sequence[int], seed: int, dtype: str) -> np.ndarray:
    """Values of either sign, from 1/2 to 4 in size, that use the dtype's whole significand."""
    fraction = sum(integers(shape, seed + i, 1, 2**26 - 1) * 2.0 ** (-26 * i) for i in (1, 2))
    step = 2 * float_info(dtype)[0]
    significand = 1 + np.floor(fraction / step) * step
    return significand * integers(shape, seed, -1, 1) * 2 ** (integers(shape, seed + 3, 1, 3) - 2)


def exact_case(op: str, id: str, it: Layer, dtypes: Sequence[str], why: str) -> tuple[dict | None, list[str]]:
    """A case in as many of the dtypes as can hold its result, and the dtypes that cannot."""
    require_within_limits(op, it)
    left = sorted(dtypes, key=float_info)  # The narrowest comes last.
    while left:
        kept = [dtype for dtype in dtypes if dtype in left]
        for seed in range(1, 10 * _SEEDS, 10):
            try:
                made = case(op, id, kept, integer_inputs(op, it, seed, left[-1]), attrs_of(op, it), why=why)
            except DoesNotFit:
                continue
            return made, [dtype for dtype in dtypes if dtype not in left]
        left.pop()
    return None, list(dtypes)
