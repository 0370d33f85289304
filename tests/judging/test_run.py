"""Which calls a check makes, and which of their replies is its result."""

import pytest

from opspec.calling.protocol import Hello, NoReply, Reply
from opspec.calling.routes import Route
from opspec.judging.result import Cause
from opspec.judging.run import Run
from tests.judging.small_checks import REFUSED, answer, copy_of

CHECK = copy_of("cast", [2**-15], "float16")
RIGHT, FLUSHED, WRONG = (answer(CHECK, [value]) for value in (2**-15, 0, 1))
CRASH, TIMEOUT, DECLINED = NoReply("crashed", ""), NoReply("timeout", ""), Reply("id", "unsupported")


class Scripted(Route):
    """Gives these replies in turn, and keeps the requests that it answered."""

    def __init__(self, *replies, operators=None, **greeting):
        self.replies, self.requests = list(replies), []
        self.greeting = Hello(1, operators or {"cast": ["x", "to"]}, **greeting)

    def hello(self):
        return self.greeting

    def receive(self, request):
        self.requests.append(request)
        return self.replies.pop(0)

    @property
    def cases(self):
        return [request["id"].partition("/")[0] for request in self.requests]


def result_of(route, check=CHECK, **how):
    (result,) = Run(route, **how).results([check])
    return result


def sequence(*names):
    steps = [copy_of("cast", [2**-15], "float16", id=name) for name in names]
    for at, step in enumerate(steps):
        step.prelude = steps[:at]
    return steps


@pytest.mark.parametrize(
    ("operators", "cause", "detail"),
    [
        ({"conv": ["x"]}, Cause.NO_FUNCTION, ""),
        ({"cast": ["x"]}, Cause.NO_PARAMETER, "to"),
        ({"cast": []}, Cause.NO_PARAMETER, "x"),
    ],
)
def test_what_the_implementation_lacks_is_not_sent(operators, cause, detail):
    result = result_of(Scripted(operators=operators))
    assert (result.cause, result.detail) == (cause, detail)


def test_an_added_dtype_is_sent_only_if_it_is_listed():
    check = copy_of("cast", [1], "float8_e5m2")
    result = result_of(Scripted(opt_in=["float8_e4m3fn", "float8_e5m2:bitcast"]), check)
    assert (result.cause, result.detail) == (Cause.NOT_OPTED_IN, "float8_e5m2")
    assert result_of(Scripted(answer(check, [1]), opt_in=["float8_e5m2"]), check).cause == Cause.RIGHT


def test_an_added_parameter_that_the_function_lacks_is_told_as_opt_in():
    check = copy_of("cast", [1], "float8_e5m2", saturate=1)
    result = result_of(Scripted(opt_in=["float8_e5m2"]), check)
    assert (result.cause, result.detail) == (Cause.NOT_OPTED_IN, "saturate")


def test_unchecked_arguments_withholds_invalid_calls_and_no_others():
    invalid, allow = copy_of("cast", [1], expect=REFUSED), ["unchecked-arguments"]
    assert result_of(Scripted(), invalid, granted=allow).cause == Cause.UNCHECKED
    assert result_of(Scripted(allow=allow), invalid).cause == Cause.UNCHECKED
    assert result_of(Scripted(RIGHT), invalid).cause == Cause.NOT_REFUSED
    assert result_of(Scripted(RIGHT), granted=allow).cause == Cause.RIGHT


def test_a_request_has_the_attributes_that_the_function_takes():
    route = Scripted(DECLINED, operators={"im2col": ["x", "kernel_shape", "groups"]})
    result_of(route, copy_of("im2col", [1]))
    assert route.requests[0]["attrs"] == {"kernel_shape": [1], "groups": 1}
    assert "variant" not in route.requests[0]


@pytest.mark.parametrize("worse_first", [True, False])
@pytest.mark.parametrize(
    ("worse", "better"),
    [(WRONG, FLUSHED), (FLUSHED, RIGHT), (RIGHT, DECLINED)],
    ids=["failed", "waived", "passed"],
)
def test_the_worst_variant_counts(worse, better, worse_first):
    replies = {"worse": worse, "better": better} if worse_first else {"better": better, "worse": worse}
    route = Scripted(*replies.values(), variants=list(replies))
    assert result_of(route, granted=["flush-to-zero"]).variant == "worse"


@pytest.mark.parametrize("fatal", [CRASH, TIMEOUT])
def test_a_lost_call_is_worse_than_a_failure_and_ends_the_check(fatal):
    result = result_of(Scripted(WRONG, fatal, variants=["a", "b", "c"]))
    assert (result.outcome, result.variant) == (fatal.outcome, "b")


def test_a_failure_that_no_allowance_clears_is_the_worse():
    assert result_of(Scripted(FLUSHED, WRONG, variants=["a", "b"])).variant == "b"


def test_repeats_are_counted_for_each_variant():
    result = result_of(Scripted(RIGHT, RIGHT, RIGHT, WRONG, RIGHT, RIGHT, variants=["a", "b"]), repeat=3)
    assert (result.outcome, result.variant, result.attempt) == ("failed", "b", (2, 3))


def test_a_sequence_in_order_calls_each_step_once():
    route = Scripted(RIGHT, RIGHT, RIGHT)
    assert [result.outcome for result in Run(route).results(sequence("a", "b", "c"))] == ["passed"] * 3
    assert route.cases == ["a", "b", "c"]


def test_a_step_alone_is_led_up_to_but_judged_by_its_own_reply():
    route = Scripted(WRONG, CRASH, RIGHT)
    assert result_of(route, sequence("a", "b", "c")[-1]).outcome == "passed"
    assert route.cases == ["a", "b", "c"]


def test_a_step_that_crashed_or_is_not_supported_is_left_out_of_the_lead_up():
    a, b, c, d = sequence("a", "b", "c", "d")
    c.needs = ["x", "unknown"]
    route = Scripted(RIGHT, CRASH, RIGHT, RIGHT)
    run = Run(route)
    assert [result.outcome for result in run.results([a, b])] == ["passed", "crashed"]
    assert [result.outcome for result in run.results([d])] == ["passed"]
    assert route.cases == ["a", "b", "a", "d"]


@pytest.mark.parametrize(
    ("replies", "named"),
    [
        ((WRONG, WRONG), None),
        ((WRONG, FLUSHED), None),
        ((CRASH,), None),
        ((WRONG, RIGHT), "guard-after"),
        ((RIGHT, CRASH), "guard-before"),
    ],
)
def test_a_guards_placing_is_named_only_if_the_other_did_otherwise(replies, named):
    assert result_of(Scripted(*replies, variants=["guard-after", "guard-before"])).variant == named


def test_an_implementations_own_variant_is_always_named():
    assert result_of(Scripted(CRASH, variants=["a", "b"])).variant == "a"


def test_a_guards_placing_is_compared_only_within_the_implementations_own_variant():
    variants = ["a guard-after", "a guard-before", "b guard-after", "b guard-before"]
    assert result_of(Scripted(WRONG, WRONG, RIGHT, RIGHT, variants=variants)).variant == "a"
