"""From a cause to an outcome."""

from opspec.judging.result import OUTCOMES, Cause, Result

NOT_FAILURES = {
    "RIGHT": "passed",
    **dict.fromkeys(["NO_FUNCTION", "NO_PARAMETER", "NOT_OPTED_IN", "DECLINED"], "unsupported"),
    **dict.fromkeys(["UNCHECKED", "NOTHING_TO_TELL"], "waived"),
    "CRASH": "crashed",
    "TIMEOUT": "timeout",
}


def test_a_cause_is_a_failure_unless_it_is_listed():
    outcomes = {cause.name: Result(None, cause).outcome for cause in Cause}
    assert {name: outcome for name, outcome in outcomes.items() if outcome != "failed"} == NOT_FAILURES


def test_an_excuse_hides_the_outcome_but_keeps_it():
    result = Result(None, Cause.CRASH, excuse="a reason")
    assert (result.outcome, result.own_outcome) == ("known", "crashed")


def test_a_report_counts_every_outcome_once():
    assert sorted(OUTCOMES) == sorted({*NOT_FAILURES.values(), "failed", "known"})


def test_a_result_is_of_a_single_call_unless_it_says_otherwise():
    assert Result(None, Cause.RIGHT).attempt == (1, 1)
