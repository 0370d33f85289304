"""The lawful gap is wide enough for real schemes, and no wider than they need."""

import numpy as np
import pytest

from tools.cases.quantized.division import lawful_quotients
from tools.cases.quantized.lawful import requantized
from tools.proof.quantized.requantizers import (
    REQUANTIZERS,
    gemmlowp,
    in_float64,
    rounding_shift_down,
    rounding_shift_up,
)

F = np.float32


def lawful(sums, *scales):
    return np.array([requantized(int(total), *map(float, scales)) for total in sums]).T


@pytest.fixture(scope="module")
def near_ties():
    """Multipliers from 2^-23 to 8, each with the sums on both sides of some ties."""
    random, samples = np.random.default_rng(6), []
    for exponent in np.linspace(-23, 3, 100):
        left, right = F(random.uniform(0.001, 0.1, 2))
        y = F(left * right / 2**exponent)
        ties = random.integers(-120, 120, 12) + 0.5
        offsets = [*range(-2, 3), *np.rint(np.array([-1e-4, -3e-5, 3e-5, 1e-4]) / 2**exponent)]
        sums = np.add.outer(np.rint(ties / 2**exponent), offsets).astype(np.int64).ravel()
        samples.append((sums, (left, right, y), lawful(sums, left, right, y)))
    return samples


@pytest.mark.parametrize("requantize", REQUANTIZERS, ids=lambda way: way.__name__)
def test_real_schemes_stay_within_the_gap(requantize, near_ties):
    for sums, scales, (low, high) in near_ties:
        got = requantize(sums, *scales, 128) - 128
        assert ((low <= got) & (got <= high)).all()


def test_lawful_results_differ_by_at_most_one(near_ties):
    assert {width for _, _, (low, high) in near_ties for width in high - low} == {0, 1}


@pytest.mark.parametrize(
    ("numerator", "denominator"), [(1, 8), (32, 65), (33, 65), (19, 7), (3, 101), (1, 64)]
)
def test_both_ends_of_the_gap_are_reached_by_fixed_point(numerator, denominator):
    sums, scales = np.arange(-300, 300), (F(numerator), F(1), F(denominator))
    low, high = lawful(sums, *scales)
    # Rounding the negated sum sends the first rounding's ties the other way too.
    assert (high == rounding_shift_up(sums, *scales, 0)).all()
    assert (
        low == np.minimum(rounding_shift_down(sums, *scales, 0), -rounding_shift_up(-sums, *scales, 0))
    ).all()


def test_the_table_on_the_page():
    sums, scales = np.array([18, 19, 20, 22]), (F(1), F(1), F(8))
    assert in_float64(sums, *scales, 0).tolist() == [2, 2, 2, 3]
    assert gemmlowp(sums, *scales, 0).tolist() == [2, 3, 3, 3]
    assert lawful(sums, *scales).T.tolist() == [[2, 2], [2, 3], [2, 3], [3, 3]]


def test_only_a_power_of_two_fixes_a_quotients_tie():
    inputs = {"x": F([5, 25, 26]), "y_scale": F([2, 10, 10]), "y_zero_point": None}
    low, high = lawful_quotients(inputs, {"axis": 0, "block_size": 0})
    assert list(zip(low, high)) == [(2, 2), (2, 3), (3, 3)]
