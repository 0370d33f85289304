"""The least and the greatest lawful value of each element, in exact arithmetic.

docs/extended/quantization.md and quantize_linear.md derive the two slacks.
"""

import math
from fractions import Fraction
from functools import cache

import numpy as np

from opspec import reference
from opspec.authoring.text import numbers
from opspec.catalogue.tensors import float_info
from opspec.operators.bias import add_bias
from opspec.operators.integer_products import COLUMNS, ROWS, per_line
from opspec.operators.quantization import along
from tools.cases.making import Case, check_of

HALF = Fraction(1, 2)
RELATIVE, ABSOLUTE = HALF**21, HALF**16


def nearest(value: Fraction, slack: Fraction) -> tuple[int, int]:
    """The range of integers that are nearest to something within `slack` of `value`."""
    return math.ceil(value - slack - HALF), math.floor(value + slack + HALF)


@cache
def first_rounding(multiplier: Fraction) -> Fraction:
    """P: how far fixed point's first rounding can move a value."""
    power = Fraction(1, 4) if multiplier < HALF else Fraction(0)
    while power > multiplier * (1 + RELATIVE):
        power /= 2
    return power


def gap(total: int, multiplier: Fraction) -> Fraction:
    return first_rounding(multiplier) + abs(total * multiplier) * RELATIVE + ABSOLUTE


@cache
def requantized(total: float, left_scale: float, right_scale: float, y_scale: float) -> tuple[int, int]:
    multiplier = Fraction(left_scale) * Fraction(right_scale) / Fraction(y_scale)
    return nearest(int(total) * multiplier, gap(int(total), multiplier))


@cache
def divided(x: float, scale: float, unit: float) -> tuple[float, float]:
    if math.isinf(x):
        return x, x
    quotient = Fraction(x) / Fraction(scale)
    if math.frexp(scale)[0] == 0.5:
        return round(quotient), round(quotient)
    return nearest(quotient, abs(quotient) * (Fraction(unit) + HALF**23))


def _saturated(rule, zero_point: np.ndarray, *arguments) -> list[np.ndarray]:
    ends = np.vectorize(rule, otypes=[float, float])(*(np.asarray(a, np.float64) for a in arguments))
    limits = np.iinfo(zero_point.dtype)
    return [np.clip(end + zero_point, limits.min, limits.max) for end in ends]


def _quantize_linear(inputs: dict, attrs: dict) -> list[np.ndarray]:
    x, axis = inputs["x"], attrs["axis"]
    zero_point = (
        np.uint8(0) if inputs["y_zero_point"] is None else along(inputs["y_zero_point"], x.shape, axis)
    )
    return _saturated(
        divided, zero_point, x, along(inputs["y_scale"], x.shape, axis), float_info(x.dtype.name)[0]
    )


def _qlinear_conv(inputs: dict, attrs: dict) -> list[np.ndarray]:
    sums = add_bias(
        reference.conv_integer(
            inputs["x"], inputs["w"], inputs["x_zero_point"], inputs["w_zero_point"], **attrs
        ),
        inputs["b"],
    )
    scales = inputs["x_scale"].item(), along(inputs["w_scale"], sums.shape, 1), inputs["y_scale"].item()
    return _saturated(requantized, inputs["y_zero_point"].reshape(()), sums, *scales)


def _qlinear_matmul(inputs: dict, attrs: dict) -> list[np.ndarray]:
    sums = reference.matmul_integer(inputs["a"], inputs["b"], inputs["a_zero_point"], inputs["b_zero_point"])
    scales = (
        per_line(inputs["a_scale"], inputs["a"], ROWS),
        per_line(inputs["b_scale"], inputs["b"], COLUMNS),
        inputs["y_scale"].item(),
    )
    return _saturated(requantized, inputs["y_zero_point"].reshape(()), sums, *scales)


RANGES = {
    "quantize_linear": _quantize_linear,
    "qlinear_conv": _qlinear_conv,
    "qlinear_matmul": _qlinear_matmul,
}


def with_lawful_range(case: Case) -> Case:
    """Where an element has several lawful values, the case expects their middle, with a bound."""
    op = case["id"].split("/")[0]
    if op not in RANGES or "refused" in case["expect"]:
        return case
    check = check_of(case)
    low, high = RANGES[op](check.inputs(), check.attrs)
    if (low == high).all():
        return case
    middle, half = numbers((low + high) / 2), numbers((high - low) / 2)
    return case | {"expect": {"shape": list(low.shape), "data": middle, "bound": half}}
