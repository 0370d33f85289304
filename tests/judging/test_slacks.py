"""How much slack each allowance gives a sum, against docs/rules/accuracy.md."""

from fractions import Fraction
from math import inf, nan

import numpy as np
import pytest

from opspec.judging.allowances import Leeway
from opspec.judging.judge import expected
from tests.judging.formulas import (
    ACCUMULATOR,
    NORMAL,
    ROUNDOFF,
    TWO,
    near,
    strict_bound,
    summing_error,
    terms_of,
)
from tests.judging.small_checks import data, dots, make, slacks


def slack(name, dtype, x, w, bias=None):
    (only,) = slacks(name, dots(dtype, [x], w, bias))
    return only


def transform_room(dtype, a, b, most_terms):
    unit, normal = ROUNDOFF[ACCUMULATOR[dtype]], NORMAL[ACCUMULATOR[dtype]]
    return 2**10 * unit * ((Fraction(a) + normal) * (Fraction(b) + normal) * most_terms + normal)


@pytest.mark.parametrize(
    ("dtype", "x", "w", "bias"),
    [
        *((dtype, [1.5, -2.25], [0.5, -3], 7) for dtype in ROUNDOFF),
        pytest.param("float32", [2**-70, 0], [2**-60, 0], None, id="products below the smallest normal"),
        pytest.param("float32", [0, 0], [2**20, 0.5], None, id="an operand of zeros"),
        pytest.param("float32", [33, 1], [1, 1], None, id="an integer past 32 in x"),
        pytest.param("float32", [1, 1], [1, -33], None, id="an integer past 32 in w"),
        pytest.param("float32", [1], [-1], -(2**16), id="an integer result past 2^16"),
        pytest.param("float32", [1, 1], [1, 1], 0.5, id="integers but for the bias"),
        pytest.param("float32", [2**118 - 2**94], [0.5], None, id="the largest x that cannot overflow"),
        pytest.param("float32", [0.5], [2**118 - 2**94], None, id="the largest w that cannot overflow"),
        pytest.param("float16", [1024], [0.5], None, id="only the accumulator can overflow"),
    ],
)
def test_transform(dtype, x, w, bias):
    room = transform_room(dtype, max(map(abs, x)), max(map(abs, w)), len(terms_of(x, w, bias)))
    assert slack("transform", dtype, x, w, bias) == near(room + strict_bound(dtype, x, w, bias))


@pytest.mark.parametrize(("pads", "strides", "terms"), [([1, 0], [1], [1, 2]), ([2, 0], [3], [0])])
def test_transform_takes_the_most_terms_of_any_output_and_at_least_one(pads, strides, terms):
    expect = data([[[1.5 * n for n in terms]]])
    check = make(
        "conv", "float32", {"x": [[[3, 3]]], "w": [[[0.5, 0.5]]]}, expect, pads=pads, strides=strides
    )
    room = transform_room("float32", 3, 0.5, max(*terms, 1))
    assert slacks("transform", check) == [
        near(room + strict_bound("float32", [3] * n, [0.5] * n)) for n in terms
    ]


def test_transform_keeps_small_integers_within_a_half():
    assert slack("transform", "float32", [32, -32], [-32, 32], 2**16 + 2048) == 0.499
    assert slacks("transform", dots("float32", [[inf], [2]], [3])) == [0.499, 0.499]


def test_transform_looks_at_the_largest_integer_result():
    assert 0.499 not in slacks("transform", dots("float32", [[1], [-1]], [1], 2**16))


@pytest.mark.parametrize(
    ("x", "w"), [([2**117, -(2**117)], [0.25, 0]), ([0, 0.25], [2**117, -(2**117)]), ([2**59], [2**59])]
)
def test_transform_accepts_anything_if_whole_tensors_overflow(x, w):
    assert slack("transform", "float32", x, w) == inf


def test_transform_gives_nothing_without_products():
    assert slacks("transform", make("bias_chw", "float32", {"x": [[1]], "bias": [2]}, data([[3]]))) == [0]


@pytest.mark.parametrize(
    ("x", "raised"), [(2049, 2051), (-(1 + 2**-11), 1 + 2**-11 + 2**-10), (2**-140, 2**-140 + 2**-136)]
)
def test_tf32_raises_an_operand_by_one_unit_in_its_11th_bit(x, raised):
    change = 3 * (Fraction(raised) - abs(Fraction(x)))
    assert slack("tf32", "float32", [x, 0], [3, 1]) == near(change + strict_bound("float32", [x, 0], [3, 1]))


def test_tf32_gives_nothing_to_an_output_whose_operands_fit():
    check = dots("float32", [[2047], [-2047], [2049]], [1])
    assert slacks("tf32", check) == [0, 0, near(2 + strict_bound("float32", [2049], [1]))]
    assert slack("tf32", "float32", [2048, -(2**-136)], [1, 1]) == 0


def test_tf32_raises_both_factors():
    change = 2051 * 4101 - 2049 * 4097
    assert slack("tf32", "float32", [2049], [4097]) == near(change + strict_bound("float32", [2049], [4097]))


def test_tf32_gives_nothing_to_float64():
    assert slack("tf32", "float64", [2049], [1]) == 0


@pytest.mark.parametrize(
    ("dtype", "x", "w", "bias"),
    [
        ("float16", [1.5, -2.25, 0.75], [0.5, 0.25, 3], 0.125),
        ("bfloat16", [1.5, -2.25], [0.5, 0.25], None),
        pytest.param("float16", [2048, -1], [1, 1], None, id="integers past 2048"),
        pytest.param("bfloat16", [256, -1], [1, 1], None, id="integers past 256"),
        pytest.param("float16", [65408, 32], [1, 1], None, id="64 below the largest, with a slack of 63.9"),
    ],
)
def test_half_accumulate(dtype, x, w, bias):
    assert slack("half-accumulate", dtype, x, w, bias) == near(summing_error(dtype, terms_of(x, w, bias)))


def test_half_accumulate_accepts_anything_if_a_partial_sum_may_overflow():
    assert slack("half-accumulate", "float16", [65408, -33], [1, 1]) == inf


@pytest.mark.parametrize(
    ("dtype", "x", "w"),
    [
        ("float16", [2047, -1], [1, 1]),
        ("bfloat16", [255, -1], [1, 1]),
        ("float16", [1.5], [0.75]),
        ("float32", [1.5, 2.5], [0.75, 3]),
    ],
)
def test_half_accumulate_gives_nothing_to_small_integers_one_product_or_a_wide_type(dtype, x, w):
    assert slack("half-accumulate", dtype, x, w) == 0


def test_half_accumulate_gives_nothing_to_one_addition_but_does_to_two():
    one, two = (make("bias_chw_grad", "float16", {"dy": [[0.5]] * n}, data([n / 2])) for n in (2, 3))
    assert slacks("half-accumulate", one) == [0]
    assert slacks("half-accumulate", two) == [near(summing_error("float16", [1 / TWO] * 3))]


LEAST = 2**-14  # The smallest normal float16.


@pytest.mark.parametrize(
    ("x", "w", "bias", "unread", "subnormal_values"),
    [
        pytest.param([-1.5, LEAST], [1, 1], None, 0, 0, id="nothing subnormal"),
        pytest.param([-1.5, -LEAST / 2], [1, 3], None, 1.5 * LEAST, 0, id="a subnormal operand"),
        pytest.param([LEAST], [0.5], 1, 0, 1, id="a subnormal sum before the bias"),
        pytest.param([1.5], [1], -1.5, 0, 1, id="a result that cancels"),
        pytest.param([LEAST], [0.5], None, 0, 2, id="a subnormal result"),
        pytest.param([LEAST, LEAST], [1, 2**-12], None, 0, 2, id="normal by less than the bound"),
        pytest.param([LEAST, LEAST], [1, 2**-10], None, 0, 0, id="normal by more than the bound"),
        pytest.param(
            [LEAST, LEAST / 2], [0.75, 1], None, LEAST / 2, 2, id="normal by less than what is unread"
        ),
        pytest.param([0], [0.5], None, 0, 0, id="all terms zero"),
    ],
)
def test_flush_to_zero(x, w, bias, unread, subnormal_values):
    read = Fraction(unread) + strict_bound("float16", x, w, bias) if unread else 0
    written = 2 * len(terms_of(x, w, bias)) * NORMAL["float32"] + subnormal_values * NORMAL["float16"]
    assert slack("flush-to-zero", "float16", x, w, bias) == near(read + written)


def test_flush_to_zero_gives_nothing_to_integers():
    assert slack("flush-to-zero", "float16", [1, -1], [1, 1]) == 0


def accepted(check, values, *names):
    got = np.reshape(values, check.case.expect.shape)
    return Leeway(check, expected(check)).accepts(got, names).ravel().tolist()


def test_the_edge_of_a_slack_is_inside_it():
    values = [0.499, -0.499, np.nextafter(0.499, 1), np.nextafter(-0.499, -1)]
    assert accepted(dots("float32", [[0]] * 4, [1]), values, "transform") == [True, True, False, False]


def test_slacks_and_the_bound_of_the_case_add_up():
    x, w = [2049], [1]
    total = float(transform_room("float32", 2049, 1, 1) + 2 + 2 * strict_bound("float32", x, w) + 8)
    check, values = dots("float32", [x, x], w, bound=8.0), [2049 + total - 1e-9, 2049 + total + 1e-9]
    assert accepted(check, values, "transform", "tf32") == [True, False]


def test_an_infinite_slack_accepts_a_nan():
    assert accepted(dots("float16", [[65408, -33]], [1, 1]), [nan], "half-accumulate") == [True]


def test_only_a_transform_may_spread_what_is_not_finite():
    special, values = dots("float32", [[1], [1], [1], [nan]], [2]), [nan, -inf, 3, 2]
    assert accepted(special, values, "transform") == [True, True, False, False]
    assert accepted(special, values, "tf32") == [False] * 4
    assert accepted(dots("float32", [[1]], [2]), [nan], "transform") == [False]
    no_products = make("bias_chw", "float32", {"x": [[nan], [1]], "bias": [2]}, data([[nan], [3]]))
    assert accepted(no_products, [nan, nan], "transform") == [False, False]
