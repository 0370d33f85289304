"""The least and the greatest lawful value of each element, in exact arithmetic.

docs/extended/quantization.md derives the slack.
"""

import math
from fractions import Fraction
from functools import cache, partial

import numpy as np

from opspec.authoring.text import numbers
from opspec.catalogue.tensors import values_digest
from opspec.operators.bias import add_bias
from opspec.operators.groups import MATMULS, REQUANTIZING
from opspec.operators.integer_products import (
    conv_integer,
    conv_transpose_integer,
    matmul_integer,
    product_scales,
)
from opspec.operators.quantization import along
from opspec.operators.window import WINDOW
from tools.cases.making import Case, check_of
from tools.cases.quantized.division import lawful_quotients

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


def _saturated(rule, zero_point: np.ndarray, *arguments) -> list[np.ndarray]:
    ends = np.vectorize(rule, otypes=[float, float])(*(np.asarray(a, np.float64) for a in arguments))
    limits = np.iinfo(zero_point.dtype)
    return [np.clip(end + zero_point, limits.min, limits.max) for end in ends]


def exact_sums(op: str, inputs: dict, attrs: dict) -> np.ndarray:
    """Those of a requantising product, without the bias."""
    if op in MATMULS:
        return matmul_integer(inputs["a"], inputs["b"], inputs["a_zero_point"], inputs["b_zero_point"])
    factors = [inputs[name] for name in ("x", "w", "x_zero_point", "w_zero_point")]
    window = [attrs[attribute.name] for attribute in WINDOW]
    if "output_padding" in attrs:
        return conv_transpose_integer(*factors, *window, attrs["output_padding"])
    return conv_integer(*factors, *window)


def _requantizing(op: str, inputs: dict, attrs: dict) -> list[np.ndarray]:
    sums = exact_sums(op, inputs, attrs)
    if op in MATMULS:
        sums = sums if inputs["bias"] is None else sums + inputs["bias"]
        scales = product_scales(inputs["a"], inputs["a_scale"], inputs["b"], inputs["b_scale"])
    else:
        sums = add_bias(sums, inputs["b"])
        scales = inputs["x_scale"].item(), along(inputs["w_scale"], sums.shape, 1)
    ends = _saturated(
        requantized, inputs["y_zero_point"].reshape(()), sums, *scales, inputs["y_scale"].item()
    )
    return [np.clip(end, attrs["clamp_min"], attrs["clamp_max"]) for end in ends]


RANGES = {"quantize_linear": lawful_quotients} | {op: partial(_requantizing, op) for op in REQUANTIZING}


def with_lawful_range(case: Case) -> Case:
    """Where an element has several lawful values, the case expects their middle, with a bound.

    From catalogue 2 on, a product with a large result has a digest and `ties` instead.
    """
    op = case["id"].split("/")[0]
    if op not in RANGES or "refused" in case["expect"]:
        return case
    check = check_of(case)
    low, high = RANGES[op](check.inputs(), check.attrs)
    if np.array_equal(low, high, equal_nan=True):
        return case
    if op in REQUANTIZING and "digest" in case["expect"] and check.case.since > 1:
        ties = np.flatnonzero(low != high)
        pairs = numbers(np.stack([ties, low.ravel()[ties]], axis=1))
        return case | {"expect": case["expect"] | {"digest": values_digest(low), "ties": pairs}}
    middle, half = numbers((low + high) / 2), numbers((high - low) / 2)
    return case | {"expect": {"shape": list(low.shape), "data": middle, "bound": half}}
