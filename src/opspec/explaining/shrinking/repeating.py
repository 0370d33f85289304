"""Make sure that a failure comes back, and find the earlier calls that it comes back after."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from opspec.catalogue.checks import Check
from opspec.explaining.shrinking.calls import case_of, check_of
from opspec.explaining.shrinking.trials import Start, Trials, Verdict
from opspec.explaining.symptoms import same_kind
from opspec.judging.result import BAD, Result
from opspec.reporting.wording import headline
from opspec.settings import Settings

_REPEATS, _REPEATS_WITH_RESTARTS = 12, 1
_REPEAT_SECONDS = 1.0


class NotShrunk(Exception):
    """There is no steady failure to shrink. The text says why, and follows the check's id."""


class Fresh(NamedTuple):
    result: Result
    seconds: float


def afresh(start: Start, settings: Settings, checks: Sequence[Check]) -> Fresh:
    """The last check's result, when the checks run in order in a new process."""
    with start(replace(settings, in_process=False)) as run:
        run.hello  # noqa: B018  Loading is no part of a call's time.
        began = time.monotonic()
        *_, last = run.results([replace(check, prelude=[]) for check in checks])
        return Fresh(last, time.monotonic() - began)


def why_not_failing(start: Start, settings: Settings, result: Result) -> NotShrunk:
    if result.outcome != "passed":
        return NotShrunk(f"is {result.outcome}, so there is nothing to shrink: {headline(result)}")
    calls, deadline = 1, time.monotonic() + 3 * _REPEAT_SECONDS
    with start(settings) as run:
        while calls <= 3 * _REPEATS and time.monotonic() < deadline:
            (again,) = run.results([result.check])
            calls += 1
            if again.outcome in BAD:
                return now_and_then(f"it passed {calls - 1} of {calls} calls")
    return NotShrunk(f"passed all of {calls} calls, so there is nothing to shrink")


def now_and_then(evidence: str) -> NotShrunk:
    return NotShrunk(
        f"fails only now and then ({evidence}), so no change could be told from chance. "
        "With --repeat N, a call fails if any of N tries does"
    )


def require_steady(trials: Trials, check: Check) -> None:
    """For a check that has just failed."""
    deadline = time.monotonic() + _REPEAT_SECONDS
    for calls in range(2, 2 + (_REPEATS_WITH_RESTARTS if trials.restarts else _REPEATS)):
        if trials.of_check(check) is Verdict.PASSES:
            raise now_and_then(f"it passed 1 of {calls} calls")
        if time.monotonic() > deadline:
            return


def require_steady_passes(trials: Trials) -> None:
    """Calls that passed must pass again. Unlike repeated failures, these cost no restart."""
    deadline = time.monotonic() + _REPEAT_SECONDS
    for call in trials.calls(Verdict.PASSES)[: 2 * _REPEATS]:
        case = case_of(call)
        if case and time.monotonic() < deadline and trials.of_check(check_of(call.op, case)) is Verdict.FAILS:
            raise now_and_then("a changed call passed once, and failed once")


def needed_steps(start: Start, settings: Settings, prelude: list[Check], failure: Result) -> list[Check]:
    """As few of the earlier calls as still make the check fail."""

    def fails_after(steps: list[Check]) -> bool:
        return same_kind(afresh(start, settings, [*steps, failure.check]).result, failure)

    if failure.outcome == "timeout":  # Each try would cost the whole time-out.
        return prelude
    if len(prelude) > 1 and fails_after(prelude[-1:]):
        return prelude[-1:]
    steps, size = prelude, len(prelude) // 2
    while size:
        for at in reversed(range(0, len(steps), size)):
            if (fewer := steps[:at] + steps[at + size :]) and fails_after(fewer):
                steps = fewer
        size //= 2
    return steps
