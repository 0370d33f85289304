"""The formulas of docs/rules/accuracy.md for one dot product, in exact fractions and apart from the judge."""

from fractions import Fraction

import pytest

TWO = Fraction(2)
ROUNDOFF = {"float16": TWO**-11, "bfloat16": TWO**-8, "float32": TWO**-24, "float64": TWO**-53}
SUBNORMAL = {"float16": TWO**-24, "bfloat16": TWO**-133, "float32": TWO**-149, "float64": TWO**-1074}
NORMAL = {"float16": TWO**-14, "bfloat16": TWO**-126, "float32": TWO**-126, "float64": TWO**-1022}
ACCUMULATOR = {"float16": "float32", "bfloat16": "float32", "float32": "float32", "float64": "float64"}


def near(value):
    """To 12 digits, however small it is."""
    return pytest.approx(float(value), rel=1e-12, abs=0)


def terms_of(x, w, bias=None):
    return [Fraction(a) * Fraction(b) for a, b in zip(x, w)] + ([] if bias is None else [Fraction(bias)])


def summing_error(dtype, terms):
    n = len(terms)
    return ((1 + ROUNDOFF[dtype]) ** n - 1) * sum(map(abs, terms)) + n * SUBNORMAL[dtype]


def strict_bound(dtype, x, w, bias=None):
    terms = terms_of(x, w, bias)
    error, y = summing_error(ACCUMULATOR[dtype], terms), sum(terms)
    if dtype in ("float16", "bfloat16"):
        for v in [y] if bias is None else [y - Fraction(bias), y]:
            error += max(ROUNDOFF[dtype] * (abs(v) + error), SUBNORMAL[dtype] / 2)
    return error + TWO**-53 * abs(y)
