"""From one reply to its result, with no allowance."""

import hashlib
import struct
from dataclasses import replace
from math import inf, nan

import numpy as np
import pytest

from opspec import UsageError
from opspec.calling.protocol import NoReply, Reply, Tensor
from opspec.catalogue.checks import checks_of
from opspec.catalogue.schema import Case, Expect, Input
from opspec.judging.judge import expected, judge
from opspec.judging.result import Cause, Mismatch
from opspec.operators import OPERATORS
from opspec.worker import poison
from tests.judging.small_checks import REFUSED, answer, copy_of, data, dots, from_bits, judged, make

ONE = struct.pack("<f", 1)
UNCHECKED = ("unchecked-arguments",)


def said(status, result=None):
    return Reply("id", status, result, "text", "a.clause")


def told(check, reply):
    result = judge(check, reply, frozenset())
    return result.cause, result.detail, result.clause, result.cleared_by


@pytest.mark.parametrize(
    ("reply", "wanted"),
    [
        (NoReply("crashed", "text", "a.clause"), (Cause.CRASH, "text", "a.clause")),
        (NoReply("timeout", "text"), (Cause.TIMEOUT, "text", "")),
        (NoReply("failed", "text"), (Cause.BAD_REPLY, "text", "")),
        (said("unsupported"), (Cause.DECLINED, "text", "")),
        (said("invalid"), (Cause.REFUSED_VALID, "text", "")),
        (said("error", Tensor("float32", [1, 1, 1], ONE)), (Cause.ERROR, "text", "a.clause")),
        (Reply("id", "ok"), (Cause.ERROR, "the reply has no result", "")),
        (said("ok", Tensor("int32", [1, 1, 1], ONE)), (Cause.WRONG_DTYPE, "int32", "tensor.dtype")),
        (
            said("ok", Tensor("float32", [2], ONE)),
            (Cause.BAD_REPLY, "malformed reply: 4 bytes are not float32 [2]", ""),
        ),
        (said("ok", Tensor("float32", [1, 1, 1], ONE)), (Cause.RIGHT, "", "")),
    ],
)
def test_replies_to_a_valid_call(reply, wanted):
    assert told(copy_of("bias_chw", [1]), reply) == (*wanted, ())


@pytest.mark.parametrize(
    ("reply", "wanted"),
    [
        (said("invalid"), (Cause.RIGHT, "text", "", ())),
        (said("unsupported"), (Cause.DECLINED, "text", "", ())),
        (said("error"), (Cause.NOT_REFUSED, "text", "", UNCHECKED)),
        (said("ok"), (Cause.NOT_REFUSED, "", "", UNCHECKED)),
        (NoReply("crashed", "text"), (Cause.CRASH, "text", "", UNCHECKED)),
    ],
)
def test_replies_to_an_invalid_call(reply, wanted):
    assert told(copy_of("bias_chw", [1], expect=REFUSED), reply) == wanted


def test_the_right_values_in_another_shape_fail():
    result = judge(copy_of("bias_chw", [1]), said("ok", Tensor("float32", [1], ONE)), frozenset())
    assert (result.cause, result.shape) == (Cause.WRONG_SHAPE, [1])


def test_a_mismatch_counts_the_wrong_cells_and_shows_the_first():
    result = judged(copy_of("bias_chw", [1, 2, 3, 4]), [1, 7, 3, 8])
    assert (result.cause, result.clause, result.mismatch) == (
        Cause.WRONG_VALUES,
        "",
        Mismatch(2, (0, 0, 1), 7, 2),
    )
    assert result.got.tolist() == [[[1, 7, 3, 8]]]


@pytest.mark.parametrize(("size", "value", "kept"), [(4096, 1, True), (4097, 1, False), (1, 0, False)])
def test_only_a_small_wrong_answer_is_kept(size, value, kept):
    check = copy_of("bitcast", [0], "int8")
    reply = said("ok", Tensor("int8", [1, 1, size], bytes([value] * size)))
    assert (judge(check, reply, frozenset()).got is not None) == kept


@pytest.mark.parametrize(
    ("op", "other_zero", "other_nan"),
    [("bias_chw", "passed", "passed"), ("cast", "failed", "passed"), ("im2col", "failed", "failed")],
)
def test_zeros_and_nans_under_each_way_to_compare(op, other_zero, other_nan):
    check = copy_of(op, [0, nan, inf])
    assert judged(check, [-0.0, nan, inf]).outcome == other_zero
    assert judged(check, [0, -nan, inf]).outcome == other_nan
    assert judged(check, [nan, nan, inf]).outcome == "failed"
    assert judged(check, [0, 0, inf]).outcome == "failed"
    assert judged(check, [0, nan, -inf]).outcome == "failed"


@pytest.mark.parametrize(
    ("got", "outcome"),
    [(2.75, "passed"), (3.25, "passed"), (2.75 - 2**-51, "failed"), (3.25 + 2**-51, "failed")],
)
def test_a_bound_includes_its_edge(got, outcome):
    assert judged(dots("float64", [[3]], [1], bound=0.25), [got]).outcome == outcome


def test_a_bound_admits_several_integers():
    check = make("quantize_linear", "float32", {"x": [2.5], "y_scale": 1}, data([2.5], bound=0.5))
    assert [got for got in range(6) if judged(check, [got]).outcome == "passed"] == [2, 3]


def test_a_wrong_answer_is_judged_without_an_optional_operand():
    check = make("dequantize_linear", "float32", {"x": [2], "x_scale": 3}, data([6]))
    assert judged(check, [5]).mismatch == Mismatch(1, (0,), 5, 6)


def test_without_a_bound_the_last_bit_counts():
    assert judged(copy_of("bias_chw", [1], "float64"), [1 + 2**-52]).outcome == "failed"
    assert judged(copy_of("bias_chw", [1 + 2**-52], "float64"), [1]).outcome == "failed"


def test_an_integer_with_the_bytes_of_the_bounded_value_fails():
    check = copy_of("bias_chw", [2], "int64", data([[[2]]], bound=0.5))
    assert judged(check, np.array([2.0]).view("int64")).outcome == "failed"


def test_a_bool_is_the_byte_0_or_1():
    check = make("is_inf", "float32", {"x": [1, inf]}, data([0, 1]))
    assert judged(check, from_bits("bool", 0, 1)).outcome == "passed"
    assert judged(check, from_bits("bool", 0, 2)).mismatch == Mismatch(1, (1,), 2, True)
    assert judged(check, from_bits("bool", 1, 1)).got.dtype == bool
    assert judged(make("is_inf", "float32", {"x": []}, data([])), []).outcome == "passed"


def sha256(layout, *values):
    return hashlib.sha256(struct.pack(layout, *values)).hexdigest().upper()


DIGESTS = [
    Expect(shape=[1, 1, 2], digest=sha256("<2d", 1, 2)),
    Expect(shape=[1, 1, 2], bits_digest=sha256("<2f", 1, 2)),
]


@pytest.mark.parametrize("expect", DIGESTS)
def test_a_digest_needs_the_reference_only_for_a_wrong_answer(expect):
    check = copy_of("cast", [1, 2], expect=expect)
    assert judged(check, [1, 3]).mismatch == Mismatch(1, (0, 0, 1), 3, 2)
    check.op = replace(check.op, reference=None)
    assert judged(check, [1, 2]).outcome == "passed"


@pytest.mark.parametrize(
    ("check", "error"),
    [
        (copy_of("cast", [1, 3], expect=DIGESTS[0]), "not that of the right result"),
        (make("cast", "float32", {"x": [1, 2]}, DIGESTS[0], to="float32"), "not that of the right result"),
        (make("bias_chw", "float32", {"x": [1], "bias": [1]}, DIGESTS[0]), "the arguments are invalid"),
    ],
)
def test_a_digest_that_the_reference_contradicts_is_an_error_in_the_case(check, error):
    with pytest.raises(UsageError, match=error):
        expected(check)


@pytest.mark.parametrize("expect", [None, *DIGESTS])
@pytest.mark.parametrize("at", [0, 1])
def test_an_unwritten_cell_fails_though_it_holds_the_right_value(expect, at):
    result = judged(copy_of("cast", [1, 2], expect=expect), [1, 2], unwritten=[at])
    assert (result.cause, result.clause, result.mismatch.at) == (
        Cause.NEVER_WRITTEN,
        "memory.out",
        (0, 0, at),
    )


def test_no_allowance_is_suggested_beside_an_unwritten_cell():
    result = judged(copy_of("cast", [2**-15, 1], "float16"), [0, 1], unwritten=[1])
    assert (result.cause, result.cleared_by, result.mismatch.count) == (Cause.WRONG_VALUES, (), 2)


def test_an_unwritten_cell_outside_the_result_is_ignored():
    check = copy_of("cast", [1, 2])
    assert judge(check, answer(check, [1, 2], unwritten=[-1, 2]), frozenset()).outcome == "passed"


QUIET = 1 << 22  # In float32.
NO_SIGN = (Cause.WRONG_VALUES, "")
FROM_SCRATCH = (Cause.READ_SCRATCH, "memory.out")


@pytest.mark.parametrize(
    ("op", "dtype", "fill", "bits", "wanted"),
    [
        ("cast", "float32", "nan", poison("float32", "nan"), (Cause.NEVER_WRITTEN, "memory.out")),
        ("cast", "float16", "finite", poison("float16", "finite"), (Cause.NEVER_WRITTEN, "memory.out")),
        ("bitcast", "int16", "nan", poison("int16", "nan"), (Cause.NEVER_WRITTEN, "memory.out")),
        ("cast", "float32", "nan", poison("float32", "nan") | QUIET, (Cause.READ_OUT, "memory.out")),
        ("cast", "float32", "finite", poison("float32", "finite") | QUIET, NO_SIGN),
        ("cast", "float32", "nan", poison("float32", "input"), (Cause.READ_OUTSIDE, "memory.bounds")),
        ("cast", "float32", "nan", poison("float32", "input") | QUIET, (Cause.READ_OUTSIDE, "memory.bounds")),
        ("cast", "float32", "nan", poison("float32", "scratch"), FROM_SCRATCH),
        ("cast", "float32", "nan", poison("float32", "scratch") | QUIET, FROM_SCRATCH),
        ("cast", "int32", "nan", poison("int32", "input"), (Cause.READ_OUTSIDE, "memory.bounds")),
        ("cast", "int32", "nan", poison("int32", "input") - 1, NO_SIGN),
        ("bitcast", "float32", "nan", poison("float32", "input"), NO_SIGN),
        ("cast", "int8", "nan", poison("int8", "nan"), NO_SIGN),
    ],
)
def test_a_planted_pattern_names_the_mistake(op, dtype, fill, bits, wanted):
    result = judged(copy_of(op, [1], dtype, fill=fill), from_bits(dtype, bits))
    assert (result.cause, result.clause) == wanted


def test_the_planted_pattern_is_that_of_the_dtype_of_the_result():
    check = make("cast", "float32", {"x": [1]}, data([1]), to="float16")
    assert judged(check, from_bits("float16", poison("float16", "nan"))).cause == Cause.NEVER_WRITTEN


@pytest.mark.parametrize(
    "reply", [NoReply("crashed", "text", operand="x"), Reply("id", "error", message="text", operand="x")]
)
def test_the_operand_of_an_overrun_is_kept(reply):
    assert judge(copy_of("bias_chw", [1]), reply, frozenset()).operand == "x"
    assert judged(copy_of("bias_chw", [1]), [2]).operand == ""


@pytest.mark.parametrize(("x", "reference"), [("2.5", 2), ("3.5", 4)], ids=["rounds down", "rounds up"])
def test_an_element_with_a_tie_may_have_either_value(x, reference):
    lower = int(float(x))
    inputs = {"x": Input(shape=[2], data=f"7 {x}"), "y_scale": Input(shape=[], data="1")}
    expect = Expect(shape=[2], digest=sha256("<2d", 7, lower), ties=f"1 {lower}")
    case = Case(id="case", dtypes=["float32"], inputs=inputs, expect=expect)
    (check,) = checks_of(case, OPERATORS["quantize_linear"])
    assert expected(check).tolist() == [7, reference]
    assert [got for got in range(7) if judged(check, [7, got]).outcome == "passed"] == [lower, lower + 1]
    for got in (lower, lower + 1):
        assert judged(check, [8, got]).mismatch == Mismatch(1, (0,), 8, 7)
