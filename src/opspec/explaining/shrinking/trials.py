"""Put calls to the implementation, and keep what became of each."""

import time
from collections.abc import Callable
from dataclasses import replace
from enum import Enum

from opspec.catalogue.checks import Check
from opspec.explaining.shrinking.calls import Call, case_of, check_of
from opspec.explaining.symptoms import same_kind
from opspec.judging.result import BAD, Cause, Result
from opspec.judging.run import Run
from opspec.settings import Settings

Start = Callable[[Settings], Run]
Progress = Callable[[str], None]

_SECONDS = 120  # Only a slow implementation gets this far.
_LEAST_LOAD_SECONDS = 30
_SEEDS_FOR_ALWAYS = 5
_PATIENCE = 5  # A call may take so many times as long as the slowest that was answered.


class Verdict(Enum):
    """Only the first two are evidence about the failure. The others' values are said to the user."""

    FAILS = "fails"
    PASSES = "passes"
    UNSUPPORTED = "unsupported"
    WAIVED = "waived"
    OTHER_FAILURE = "fails in another way"
    NO_CASE = "no case can be made"


class Trials:
    """A call gets `seconds` at first, so that a hang does not cost the whole time-out each time."""

    def __init__(
        self, start: Start, settings: Settings, seconds: float, failure: Result, progress: Progress
    ) -> None:
        loading = settings.load_timeout or max(settings.timeout, _LEAST_LOAD_SECONDS)
        self.longest = settings.timeout
        self.settings = replace(settings, timeout=min(seconds, self.longest), load_timeout=loading)
        self.run, self.failure, self.progress = start(self.settings), failure, progress
        self.verdicts: dict[Call, Verdict] = {}
        self.count, self.running = 0, False
        self.deadline = time.monotonic() + _SECONDS

    @property
    def out_of_time(self) -> bool:
        return time.monotonic() > self.deadline

    @property
    def restarts(self) -> bool:
        """Whether each failure costs a new process."""
        return self.failure.outcome != "failed"

    def of_check(self, check: Check) -> Verdict:
        self.count += 1
        self.progress(f"shrinking, call {self.count:,}")
        began = time.monotonic()
        (result,) = self.run.results([check])
        was_running, self.running = self.running, result.outcome not in ("crashed", "timeout")
        if was_running and self.running:  # Loading is no part of a call's time.
            enough = min(_PATIENCE * (time.monotonic() - began), self.longest)
            self.settings.timeout = max(self.settings.timeout, enough)
        if result.outcome in BAD:
            return Verdict.FAILS if same_kind(result, self.failure) else Verdict.OTHER_FAILURE
        return {"passed": Verdict.PASSES, "waived": Verdict.WAIVED}.get(result.outcome, Verdict.UNSUPPORTED)

    def of(self, call: Call) -> Verdict:
        if call not in self.verdicts:
            case = case_of(call)
            self.verdicts[call] = self.of_check(check_of(call.op, case)) if case else Verdict.NO_CASE
        return self.verdicts[call]

    def fails(self, call: Call) -> bool:
        if self.out_of_time and call not in self.verdicts:
            return False
        return self.of(call) is Verdict.FAILS

    def always_fails(self, call: Call) -> bool:
        """Whatever the data. Only wrong values are put to that test, as they may be rare."""
        seeds = range(_SEEDS_FOR_ALWAYS) if self.failure.cause is Cause.WRONG_VALUES else ()
        others = (call.but(seed=seed) for seed in seeds)
        return self.fails(call) and all(self.of(other) is not Verdict.PASSES for other in others)

    def calls(self, verdict: Verdict) -> list[Call]:
        return [call for call, found in self.verdicts.items() if found is verdict]
