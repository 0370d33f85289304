"""Find one operator's first failure, shrink it, and make sure that it fails again in a fresh process."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

import msgspec

from opspec.authoring.example_cases import cases_of
from opspec.authoring.examples import Example
from opspec.authoring.fuzzing.simpler import simpler
from opspec.catalogue.checks import Check, checks_of
from opspec.catalogue.limits import MAX_SEQUENCE
from opspec.catalogue.schema import Case
from opspec.judging.result import BAD, Result
from opspec.judging.run import start
from opspec.operators import OPERATORS
from opspec.reporting.wording import headline
from opspec.settings import Settings

SHRINK_SECONDS = 30


@dataclass
class Search:
    """Every example in `calls` and `steps` has one dtype."""

    settings: Settings
    progress: Callable[[str], None]
    examples: int = 0
    counts: Counter[str] = field(default_factory=Counter)
    declined: Counter[str] = field(default_factory=Counter)
    calls: list[Example] = field(default_factory=list)
    slowest: float = 0.0

    def first_failure(self, examples: Iterable[Example]) -> Result | None:
        with start(self.settings) as run:
            run.hello  # noqa: B018  Loading is no part of a call's time.
            for example in examples:
                self.examples += 1
                self.progress(f"example {self.examples:,}")
                checks, began = _checks(example), time.monotonic()
                for result in run.results(checks):
                    self.counts[result.outcome] += 1
                    if result.outcome == "unsupported":
                        self.declined[headline(result)] += 1
                        continue
                    self.calls.append(replace(example, dtypes=(result.check.dtype,)))
                    if result.outcome in BAD:
                        return result
                self.slowest = max(self.slowest, time.monotonic() - began)
        return None

    def reproductions(self, failure: Result) -> Iterator[list[Example]]:
        """Runs of calls that may show the failure at their end, the simplest first."""
        last = self.calls[-1]
        smallest = self._shrunk(last, failure)
        yield from ([call] for call in dict.fromkeys([smallest, last]))
        if earlier := self._prelude(self.calls[:-1], last):
            yield [*earlier, last]

    def _shrunk(self, example: Example, failure: Result) -> Example:
        # A hang would use up the time in one try. The result is confirmed with the whole time-out.
        quick = replace(self.settings, timeout=min(self.settings.timeout, 1 + 3 * self.slowest))
        tried, deadline = {example}, time.monotonic() + SHRINK_SECONDS
        with start(quick if failure.outcome == "timeout" else self.settings) as run:
            candidates = simpler(example)
            while (candidate := next(candidates, None)) and time.monotonic() < deadline:
                if candidate not in tried:
                    tried.add(candidate)
                    self.progress(f"shrinking, try {len(tried) - 1}")
                    if [r.outcome for r in run.results(_checks(candidate))] == [failure.outcome]:
                        example, candidates = candidate, simpler(candidate)
        return example

    def _prelude(self, earlier: list[Example], last: Example) -> list[Example]:
        """A few of the earlier calls after which the last one fails, as with a stale cache. Or none."""
        checks = {call: _checks(call) for call in (*earlier, last)}
        deadline = time.monotonic() + SHRINK_SECONDS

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
    with start(settings) as run:
        *_, last = run.results(checks)
    return last if last.outcome in BAD else None


def _checks(example: Example) -> list[Check]:
    cases = (msgspec.convert(case, Case, strict=False) for case in cases_of(example, f"{example.op}/fuzz"))
    return [check for case in cases for check in checks_of(case, OPERATORS[example.op])]
