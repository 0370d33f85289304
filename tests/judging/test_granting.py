"""Which allowances apply, what they do for casts and copies, and which are suggested."""

from math import inf, nan

import pytest

from opspec import UsageError
from opspec.judging.allowances import per_operator
from tests.judging.small_checks import copy_of, data, dots, judged, make

ALL = ("transform", "tf32", "half-accumulate", "double-rounding", "flush-to-zero")
ALL += ("finite-inputs", "unchecked-arguments")


def cast(source, x, to, right):
    return make("cast", source, {"x": [x]}, data([right]), to=to)


def test_an_allowance_is_granted_to_all_operators_or_to_one():
    granted = per_operator(["tf32", "transform:conv"])
    assert (granted["conv"], granted["cast"]) == ({"tf32", "transform"}, {"tf32"})
    assert per_operator(ALL)["conv"] == set(ALL)


def test_over_read_may_be_granted_with_or_without_a_size():
    assert per_operator(["over-read", "over-read=16:conv"])["conv"] == {"over-read", "over-read=16"}


@pytest.mark.parametrize(("grant", "error"), [("tf33", "allowance 'tf33'"), ("tf32:cnov", "operator 'cnov'")])
def test_a_misspelt_grant_is_an_error(grant, error):
    with pytest.raises(UsageError, match=f"unknown {error}"):
        per_operator([grant])


@pytest.mark.parametrize(("to", "step"), [("float16", 2**-10), ("bfloat16", 2**-7), ("float8_e4m3fn", 2**-3)])
def test_double_rounding_accepts_the_tie_that_float32_makes_and_nothing_else(to, step):
    check = cast("float64", 1 + step / 2 + 2**-30, to, 1 + step)
    assert judged(check, [1]).cleared_by == ("double-rounding",)
    assert judged(check, [1], "double-rounding").outcome == "passed"
    assert judged(check, [1 + 2 * step], *ALL).outcome == "failed"


def test_double_rounding_is_only_from_float64_to_under_32_bits():
    assert judged(cast("float64", 1 + 2**-30, "float64", 1 + 2**-30), [1], *ALL).outcome == "failed"
    assert (
        judged(cast("int32", 2**24 + 2**16 + 1, "bfloat16", 2**24 + 2**17), [2**24], *ALL).outcome == "failed"
    )


@pytest.mark.parametrize(
    ("source", "x", "to", "right", "got", "cleared"),
    [
        ("float16", 2**-15, "float32", 2**-15, 0.0, True),
        ("float32", -(2**-15), "float16", -(2**-15), 0.0, True),
        ("float32", 2**-15, "float16", 2**-15, -0.0, True),
        pytest.param("float32", 2**-14 - 2**-30, "float16", 2**-14, 0.0, True, id="rounds up to a normal"),
        pytest.param("float32", -(2**-14), "float16", -(2**-14), 0.0, False, id="the smallest normal"),
        pytest.param("float32", 2**-15, "float16", 2**-15, 2**-16, False, id="not to zero"),
        pytest.param("float32", 0.0, "float16", 0.0, -0.0, False, id="a zero keeps its sign"),
        pytest.param("float32", 2**-130, "int32", 1, 0, False, id="to an integer"),
    ],
)
def test_flush_to_zero_in_a_cast(source, x, to, right, got, cleared):
    result = judged(cast(source, x, to, right), [got])
    assert (result.outcome, result.cleared_by) == ("failed", ("flush-to-zero",) if cleared else ())


def test_flush_to_zero_follows_the_cells_of_im2col():
    check = make(
        "im2col", "float16", {"x": [[[1, 2**-15]]]}, data([[[0, 1, 2**-15]]]), kernel_shape=[1], pads=[1, 0]
    )
    assert judged(check, [0, 1, 0], "flush-to-zero").outcome == "passed"
    assert judged(check, [0, 0, 0], "flush-to-zero").outcome == "failed"


def test_a_bitcast_gets_nothing():
    assert judged(copy_of("bitcast", [2**-15], "float16"), [0], *ALL).outcome == "failed"


def test_the_narrowest_allowance_that_is_enough_is_suggested():
    check = dots("float32", [[2049]], [1])  # `transform` gives 0.125, and `tf32` gives 2.
    assert judged(check, [2049.0625]).cleared_by == ("tf32",)
    assert judged(check, [2051.0625]).cleared_by == ("transform", "tf32")
    assert judged(check, [2051.0625], "tf32").cleared_by == ("transform",)
    assert judged(check, [2051.0625], "transform").cleared_by == ("tf32",)
    assert judged(check, [2052]).cleared_by == ()


def test_a_suggestion_clears_every_wrong_cell():
    check = dots("float32", [[2049], [2049]], [1])
    assert judged(check, [2050, 2051.0625]).cleared_by == ("transform", "tf32")
    assert judged(check, [2050, 2052]).cleared_by == ()


def test_a_check_is_waived_if_zeros_would_pass_too():
    blind, sighted = [2**-15, 2**-16], [2**-15, 1]
    assert judged(copy_of("cast", blind, "float16"), [0, 2**-16], "flush-to-zero").outcome == "waived"
    assert judged(copy_of("cast", sighted, "float16"), [0, 1], "flush-to-zero").outcome == "passed"
    assert judged(copy_of("cast", blind, "float16"), blind, "flush-to-zero").outcome == "passed"
    assert judged(copy_of("cast", [2**-15, 0], "float16"), [0, 0], "flush-to-zero").outcome == "waived"


def test_an_answer_within_the_strict_bound_is_never_waived():
    check = dots("float16", [[65408, -33]], [1, 1], bound=32.0)  # It may overflow in float16.
    assert judged(check, [65376], "half-accumulate").outcome == "passed"
    assert judged(check, [65280], "half-accumulate").outcome == "waived"


def test_a_check_whose_result_is_zero_is_not_waived_for_that():
    assert judged(dots("float32", [[1, -1]], [1, 1]), [0.25], "transform").outcome == "passed"


def test_a_check_is_waived_if_a_finite_value_is_lost():
    check = dots("float32", [[inf], [1], [1]], [2])
    assert judged(check, [inf, nan, 2], "transform").outcome == "waived"
    assert judged(check, [nan, 2, 2], "transform").outcome == "passed"


@pytest.mark.parametrize("special", [nan, inf, -inf])
def test_finite_inputs_sets_aside_a_sum_with_a_special_operand(special):
    check = dots("float32", [[special], [1]], [2])
    assert judged(check, [7, 2]).cleared_by == ("finite-inputs",)
    assert judged(check, [special, nan]).cleared_by == ("finite-inputs",)
    assert judged(check, [7, 8], "finite-inputs").outcome == "waived"
    assert judged(check, [special, 2], "finite-inputs").outcome == "passed"


def test_finite_inputs_is_not_suggested_for_a_wrong_finite_value():
    assert judged(dots("float32", [[nan], [1]], [2]), [inf, 3]).cleared_by == ()
    assert judged(dots("float32", [[nan], [1]], [2]), [inf, 2.25]).cleared_by == ("transform",)
    check = dots("float32", [[nan], [2049]], [1])
    assert judged(check, [nan, 2050]).cleared_by == ("tf32",)


def test_finite_inputs_loosens_nothing_for_finite_operands():
    assert judged(dots("float32", [[1]], [2]), [2 + 2**-22], "finite-inputs").outcome == "failed"
    overflow = make("bias_chw", "float16", {"x": [[65504]], "bias": [65504]}, data([[inf]]))
    assert judged(overflow, [65504], "finite-inputs").outcome == "failed"
    assert judged(cast("float32", 2.0**20, "float16", inf), [65504], "finite-inputs").outcome == "failed"


@pytest.mark.parametrize("op", ["cast", "im2col"])
def test_finite_inputs_frees_only_the_special_cells_of_a_copy(op):
    check = copy_of(op, [nan, inf, 1])
    assert judged(check, [0, 5, 1]).cleared_by == ("finite-inputs",)
    assert judged(check, [0, 5, 1], "finite-inputs").outcome == "passed"
    assert judged(check, [nan, inf, 2], "finite-inputs").outcome == "failed"
