"""Fill a layer's operands with data that tell, and make a case of it."""

from collections.abc import Sequence
from math import prod, sqrt
from typing import Any

import numpy as np

from opspec.authoring.expected import formula, tensor
from opspec.authoring.layers import Layer, attrs_of, roles, shapes_of, tensors_of, terms
from opspec.catalogue import limits
from opspec.catalogue.schema import Formula
from opspec.catalogue.tensors import float_info, from_formula
from opspec.operators import OPERATORS

Inputs = dict[str, dict[str, Any]]

_SPELLED_OUT = 32  # A larger operand is a formula.
_SPELLED_OUT_BIAS = 4096
_PEAKS = (9, 5, 3, 2, 1)
_DEVIATIONS = 5.5  # A sum of random signs strays further about once in 2**24 times.
_RESIDUAL_PEAK = 9


def require_within_limits(op: str, layer: Layer) -> None:
    for shape in (*shapes_of(op, layer).values(), tensors_of(op, layer)[roles(op)[1]]):
        limits.require_size(shape)
    limits.work(OPERATORS[op], shapes_of(op, layer), OPERATORS[op].defaults(layer.rank) | attrs_of(op, layer))


def integers(shape: Sequence[int], seed: int, low: int, high: int) -> np.ndarray:
    """A copy, since callers change it and the original is cached."""
    return from_formula(Formula(seed=seed, low=low, high=high), tuple(shape)).astype(np.float64)


def integer_inputs(op: str, layer: Layer, seed: int, dtype: str) -> Inputs:
    """The widest non-zero integers whose sums should still be whole numbers that the dtype holds."""
    room = min(1 / float_info(dtype)[0], 1 << 16) / _DEVIATIONS / sqrt(terms(op, layer) or 1)
    factors = len(OPERATORS[op].factors)
    peak = next((p for p in _PEAKS if ((p + 1) * (2 * p + 1) / 6) ** (factors / 2) <= room), 1)
    peak = 99 if op in ("im2col", "bias_chw") else peak
    inputs = {}
    for number, (name, shape) in enumerate(shapes_of(op, layer).items(), seed):
        if name == "bias" and shape[0] <= _SPELLED_OUT_BIAS:
            # Even, because a long sum of ones is often even, and a dtype holds even numbers twice as far.
            inputs[name] = tensor(2 * integers(shape, number, -15, 15))
        elif name == "residual":
            inputs[name] = formula(shape, number, -_RESIDUAL_PEAK, _RESIDUAL_PEAK)
        elif prod(shape) <= _SPELLED_OUT:
            inputs[name] = tensor(integers(shape, number, -peak, peak))
        else:
            inputs[name] = formula(shape, number, -peak, peak)
    return inputs


def faint_inputs(op: str, layer: Layer, seed: int) -> Inputs:
    """So small that many results lie between narrow limits, such as those of ReLU6."""
    peaks = dict.fromkeys(OPERATORS[op].factors, 2 if terms(op, layer) < 4 else 1)
    return {
        name: formula(shape, number, -peaks.get(name, 2), peaks.get(name, 3))
        for number, (name, shape) in enumerate(shapes_of(op, layer).items(), seed)
    }


def wide_inputs(op: str, layer: Layer, seed: int, dtype: str) -> Inputs:
    """One factor has more bits than TF32 keeps, or in float64 than float32 does. Short sums stay exact."""
    shapes = shapes_of(op, layer)
    wide = list(shapes)[seed % len(OPERATORS[op].factors)]
    peak = 2**29 if dtype == "float64" else 2**13
    return {
        name: formula(shape, seed + number, *((-peak, peak) if name == wide else (-3, 3)))
        for number, (name, shape) in enumerate(shapes.items())
    }


def reals(shape: Sequence[int], seed: int, dtype: str) -> np.ndarray:
    """Values of either sign, from 1/2 to 4 in size, that use the dtype's whole significand."""
    fraction = sum(integers(shape, seed + i, 1, 2**26 - 1) * 2.0 ** (-26 * i) for i in (1, 2))
    step = 2 * float_info(dtype)[0]
    significand = 1 + np.floor(fraction / step) * step
    return significand * integers(shape, seed, -1, 1) * 2 ** (integers(shape, seed + 3, 1, 3) - 2)
