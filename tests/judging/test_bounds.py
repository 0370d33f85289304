"""The strict bound, against docs/rules/accuracy.md."""

from math import inf, nan

import pytest

from opspec.judging.bounds import Sums
from tests.judging.formulas import ROUNDOFF, near, strict_bound
from tests.judging.small_checks import data, dots, make


def bound_of(check):
    return Sums(check.op, check.dtype, check.inputs(), check.attrs).bound.item()


def test_the_bound_that_the_rules_work_out():
    assert f"{bound_of(dots('float16', [[1.5, -2.25, 0.75]], [0.5, 0.25, 3], 0.125)):.2e}" == "2.44e-03"


@pytest.mark.parametrize("dtype", ROUNDOFF)
@pytest.mark.parametrize("bias", [None, 0, 0.125])
def test_the_bound_of_a_negative_sum(dtype, bias):
    x, w = [1.5, -2.25, -0.75], [0.5, 0.25, 3]
    assert bound_of(dots(dtype, [x], w, bias)) == near(strict_bound(dtype, x, w, bias))


@pytest.mark.parametrize(("dtype", "size"), [("float16", 2**-14), ("bfloat16", 2**-70), ("float32", 2**-70)])
def test_the_bound_where_products_underflow(dtype, size):
    x, w = [size, 3 * size], [size, size]
    assert bound_of(dots(dtype, [x], w)) == near(strict_bound(dtype, x, w))


def test_the_bound_of_values_that_only_float64_holds():
    x, w = [0.1, 1e-60], [1e60, 0.3]
    assert bound_of(dots("float64", [x], w)) == near(strict_bound("float64", x, w))


def test_one_term_is_rounded_and_no_term_is_not():
    assert bound_of(dots("float16", [[3]], [0.5])) == near(strict_bound("float16", [3], [0.5]))
    inputs = {"x": [[[3]]], "w": [[[0.5]]]}
    assert bound_of(make("conv", "float16", inputs, data([[[0]]]), pads=[1, 0], strides=[2])) == 0


@pytest.mark.parametrize("special", [inf, nan])
def test_an_operand_that_is_not_finite_counts_as_zero(special):
    assert bound_of(dots("float32", [[special, 3]], [2, 5])) == near(strict_bound("float32", [0, 3], [2, 5]))
