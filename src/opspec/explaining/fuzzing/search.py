"""Find one operator's first failure, and the earlier calls that it needs, if any."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from opspec.authoring.example_cases import cases_of, clauses_of
from opspec.authoring.examples import Example
from opspec.authoring.expected import checks_in
from opspec.authoring.layers import describe
from opspec.catalogue.checks import Check
from opspec.catalogue.limits import MAX_SEQUENCE
from opspec.explaining.shrinking import Draft, Shrunk, files
from opspec.explaining.shrinking.repeating import afresh
from opspec.judging.result import BAD, Result
from opspec.judging.run import start
from opspec.output import counted
from opspec.reporting.wording import headline
from opspec.settings import Settings

_PRELUDE_SECONDS = 30


@dataclass
class Search:
    """Every example in `calls` has one dtype."""

    settings: Settings
    progress: Callable[[str], None]
    examples: int = 0
    counts: Counter[str] = field(default_factory=Counter)
    declined: Counter[str] = field(default_factory=Counter)
    calls: list[Example] = field(default_factory=list)

    def first_failure(self, examples: Iterable[Example]) -> Result | None:
        with start(self.settings) as run:
            for example in examples:
                self.examples += 1
                self.progress(f"example {self.examples:,}")
                for result in run.results(_checks(example)):
                    self.counts[result.outcome] += 1
                    if result.outcome == "unsupported":
                        self.declined[headline(result)] += 1
                        continue
                    self.calls.append(replace(example, dtypes=(result.check.dtype,)))
                    if result.outcome in BAD:
                        return result
        return None

    def as_sequence(self) -> Shrunk | None:
        """The failing call after a few earlier ones, if it passes alone and fails after those."""
        *calls, last = self.calls
        steps = [*self._prelude(calls, last), last]
        checks = [check for step in steps for check in _checks(step)]
        result = fresh_failure(self.settings, checks) if steps[1:] else None
        if result is None or fresh_failure(self.settings, checks[-1:]):
            return None
        cases = [
            files.copied(check) | {"clauses": [*clauses_of(step), *(["state.none"] if index else [])]}
            for index, (step, check) in enumerate(zip(steps, checks))
        ]
        lines = [f"needs: {counted(len(steps) - 1, 'earlier call')}, as it passed by itself"]
        return Shrunk(Draft(cases, describe(last.op, last.layer), lines), result)

    def _prelude(self, earlier: list[Example], last: Example) -> list[Example]:
        """A few of the earlier calls after which the last one fails, as with a stale cache. Or none."""
        checks = {call: _checks(call) for call in (*earlier, last)}
        deadline = time.monotonic() + _PRELUDE_SECONDS

        def fails_after(calls: list[Example]) -> bool:
            self.progress(f"trying it after {len(calls):,} earlier calls")
            return bool(fresh_failure(self.settings, [c for call in (*calls, last) for c in checks[call]]))

        if not earlier or not fails_after(earlier):
            return []
        while len(earlier) > 1 and (time.monotonic() < deadline or len(earlier) >= MAX_SEQUENCE):
            middle = len(earlier) // 2
            half = next(filter(fails_after, (earlier[middle:], earlier[:middle])), None)
            if half is None:
                break
            earlier = half
        return earlier if len(earlier) < MAX_SEQUENCE else []


def fresh_failure(settings: Settings, checks: list[Check]) -> Result | None:
    """The last check's failure, when the checks run in order in a new process."""
    last = afresh(start, settings, checks).result
    return last if last.outcome in BAD else None


def _checks(example: Example) -> list[Check]:
    cases = cases_of(example, f"{example.op}/fuzz")
    return [check for case in cases for check in checks_in(example.op, case)]
