"""Bounds and slacks with a residual and a clamp, against docs/rules/accuracy.md."""

from fractions import Fraction
from math import inf, nan

import pytest

from opspec.judging.allowances import NAMES
from opspec.judging.bounds import Sums
from tests.judging.formulas import NORMAL, ROUNDOFF, near, summing_error, terms_of
from tests.judging.small_checks import data, judged, make, slacks


def fused(dtype, rows, column, want, bias=None, residual=None, **limits):
    """A `matmul` with one output for each row."""
    inputs = {"a": rows, "b": [[value] for value in column]}
    if bias is not None:
        inputs["bias"] = [bias]
    if residual is not None:
        inputs["residual"] = [[residual]] * len(rows)
    attrs = {name: repr(limit) for name, limit in limits.items()}
    return make("matmul", dtype, inputs, data([[value] for value in want]), **attrs)


def outcome(check, values, *allowed):
    return judged(check, [[value] for value in values], *allowed).outcome


@pytest.mark.parametrize(
    ("bias", "residual", "largest_pair"), [(-8, 1, 7), (7, -1, 9), (-1, 5, 7), (-8, -4, 12)]
)
@pytest.mark.parametrize("limits", [{}, {"clamp_max": -20.0}])
def test_the_bound_counts_three_roundings_and_ignores_the_clamp(bias, residual, largest_pair, limits):
    check = fused("float16", [[1, 2]], [3, -0.5], [0], bias, residual, **limits)
    terms = [*terms_of([1, 2], [3, -0.5], bias), Fraction(residual)]
    error, y = summing_error("float32", terms), abs(sum(terms))
    for value in (2, largest_pair, y):
        error += ROUNDOFF["float16"] * (value + error)
    bound = Sums(check.op, check.dtype, check.inputs(), check.attrs).bound.item()
    assert bound == near(error + ROUNDOFF["float64"] * y)


# Before the clamp these are 2**21, 6.5 and 3. The slack of `transform` is 2**-14 * 2**10 * 2**11 = 128.
WIDE = fused("float32", [[1024], [6.5 / 2048], [3 / 2048]], [2048], [6, 6, 3], clamp_min=0.0, clamp_max=6.0)


@pytest.mark.parametrize("values", [[6, 6.5, 3], [6, 6, -1], [2**21, 6, 3]])
def test_no_slack_accepts_a_result_outside_the_limits(values):
    assert outcome(WIDE, values, *NAMES) == "failed"


def test_a_slack_must_first_reach_the_limit():
    assert outcome(WIDE, [6, 1, 5], "transform") == "passed"
    assert outcome(WIDE, [5, 6, 3], "transform") == "failed"
    far_below = fused("float32", [[-1024], [3 / 2048]], [2048], [0, 3], clamp_min=0.0)
    assert outcome(far_below, [1, 3], "transform") == "failed"


def test_the_rule_for_small_integers_looks_at_the_value_before_the_clamp():
    def check(residual):
        return fused("float32", [[1], [-32]], [32], [6, 6], residual=residual, clamp_max=6.0)

    assert outcome(check(1030), [6, 5.75], "transform") == "passed"
    assert outcome(check(1030), [6, 5.25], "transform") == "failed"
    operands = {"a": [[1], [1]], "b": [[2]], "residual": [[2**16], [1]]}
    large = make("matmul", "float32", operands, data([[6], [3]]), clamp_max="6")
    # Past 2**16, the slack is that of real values, which is smaller.
    assert outcome(large, [6, 3.25], "transform") == "failed"


def test_a_nan_that_a_transform_spreads_may_be_clamped():
    check = fused("float32", [[inf], [1]], [2], [6, 2], clamp_min=-1.0, clamp_max=6.0)
    assert outcome(check, [6, -1]) == "failed"
    assert {outcome(check, [6, value], "transform") for value in (-1, 6, nan)} <= {"passed", "waived"}
    assert outcome(check, [6, 4], "transform") == "failed"


def test_a_limit_counts_as_the_dtype_rounds_it():
    rounded = 0.0999755859375
    check = fused("float16", [[0.1015625], [-1.5]], [1], [0.1015625, rounded], clamp_min=0.1)
    assert Sums(check.op, check.dtype, check.inputs(), check.attrs).limits == {"clamp_min": rounded}


@pytest.mark.parametrize(("bias", "residual"), [(-1.5, 0.25), (0.25, -1.5), (0.25, -0.25)])
def test_flush_to_zero_counts_any_pair_of_the_products_the_bias_and_the_residual(bias, residual):
    check = fused("float16", [[1.5]], [1], [1.5 + bias + residual], bias, residual)
    assert slacks("flush-to-zero", check) == [near(2 * 3 * NORMAL["float32"] + NORMAL["float16"])]
