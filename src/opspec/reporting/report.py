"""What a run comes to: its exit status, and the files that it writes. Every front ends here."""

import json
import platform
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from opspec import UsageError, __version__, catalogue
from opspec.calling.protocol import Hello
from opspec.catalogue.checks import Check
from opspec.judging.result import BAD, NOT_SENT, OUTCOMES, Cause, Result
from opspec.judging.run import Run
from opspec.output import require_writable, write_atomically
from opspec.reporting import junit, write_known
from opspec.reporting.known import Known
from opspec.reporting.wording import clauses_of, message
from opspec.settings import Settings
from opspec.worker import PROTOCOL

# An operator is given up if its first calls all time out, or if many do and they are no small share.
_FIRST_TIMEOUTS, _MANY_TIMEOUTS, _TIMEOUT_SHARE = 3, 20, 0.1


class Report:
    """Made before anything loads, so that it can be finished however the run ends."""

    def __init__(self, settings: Settings, junit_path: str | None = None) -> None:
        for path in filter(None, (settings.report, junit_path, settings.write_known)):
            require_writable(Path(path))
        self.settings, self.junit_path = settings, junit_path
        self.known = Known(settings.known)
        self.rewritten = Known(settings.write_known if Path(settings.write_known or "").is_file() else None)
        self.hello, self.allow = Hello(PROTOCOL), settings.allow
        self.checks: list[Check] = []
        self.by_check: dict[Check, Result] = {}
        self.stale: dict[str, str] = {}
        self.calls: Counter[str] = Counter()  # By operator, as are the next two.
        self.timeouts: Counter[str] = Counter()
        self.given_up: set[str] = set()
        self.errors: list[str] = []  # What kept opspec itself from a verdict.

    def begin(self, run: Run) -> None:
        if self.settings.answers and self.settings.catalogue is None:
            self.settings = replace(self.settings, catalogue=run.hello.catalogue)
        self.checks = catalogue.select(self.settings)
        self.hello, self.allow = run.hello, run.allow

    def would_fail(self, result: Result) -> bool:
        """Were it not a known failure."""
        outcome = result.own_outcome
        if outcome == "unsupported" and self.settings.fail_unsupported:
            # An implementation that was complete must not start to fail for what it never asked for.
            never_asked = result.cause in (Cause.NO_FUNCTION, Cause.NOT_OPTED_IN)
            return not (never_asked and result.check.beyond_first_release)
        return outcome in BAD

    def fails(self, result: Result) -> bool:
        return self.would_fail(result) and not result.excuse

    def add(self, result: Result) -> Result:
        if self.would_fail(result) and (entries := self.known.excusing(result)):
            result.excuse, result.cleared_by = entries[0].reason, ()
        self.by_check[result.check] = result
        if result.cause not in NOT_SENT and not (result.excuse and result.own_outcome == "timeout"):
            self._count_call(result.check.op.name, result.outcome == "timeout")
        return result

    def _count_call(self, op: str, timed_out: bool) -> None:
        self.calls[op] += 1
        if timed_out:
            self.timeouts[op] += 1
            timeouts, calls = self.timeouts[op], self.calls[op]
            many = timeouts >= _MANY_TIMEOUTS and timeouts > _TIMEOUT_SHARE * calls
            if many or timeouts == calls == _FIRST_TIMEOUTS:
                self.given_up.add(op)

    @property
    def results(self) -> list[Result]:
        """In the order of selection, whatever order they came in."""
        return [self.by_check[check] for check in self.checks if check in self.by_check]

    @cached_property
    def groups(self) -> list[Any]:
        """The failures by cause, once the run is over."""
        if not any(result.outcome in BAD for result in self.results):
            return []
        from opspec.explaining import grouping  # The planted faults load only now.

        return grouping.groups_of(self.results, stopped_early=len(self.by_check) < len(self.checks))

    def objections(self) -> list[str]:
        """What fails the run, beside its failures."""
        found, results = list(self.errors), self.results
        for op in sorted(self.given_up):
            found.append(f"gave up on {op}: {self.timeouts[op]:,} of its {self.calls[op]:,} calls timed out")
        if len(results) < len(self.checks):
            found.append(f"stopped early: {len(self.checks) - len(results):,} checks did not run")
        only_invalid = all(check.case.expect.refused for check in self.checks)
        passed = [result.check for result in results if result.outcome == "passed"]
        if not any(only_invalid or not check.case.expect.refused for check in passed):
            found.append("nothing passed but refusals" if passed else "nothing passed")
        return found + [f"{self.known.path}: {name} {why}; remove it" for name, why in self.stale.items()]

    def status(self) -> int:
        if self.errors:
            return 2
        return 1 if self.objections() or any(map(self.fails, self.results)) else 0

    def finish(self) -> None:
        settings, results = self.settings, self.results
        failing = [result for result in results if self.would_fail(result)]
        if results:
            self.stale = {
                entry.id: why for entry, why in self.known.stale(results, failing, settings).items()
            }
            self._write(
                settings.write_known,
                lambda: write_known.updated(self.rewritten, self.known, results, failing, settings),
            )
        self._write(settings.report, lambda: json.dumps(self._document(), indent=1) + "\n")
        unexcused = {result.check for result in failing if not result.excuse}
        self._write(self.junit_path, lambda: junit.document(results, unexcused, self.objections(), settings))

    def _write(self, path: str | None, text: Callable[[], str]) -> None:
        """One file that cannot be written costs neither the others nor the summary."""
        try:
            if path:
                write_atomically(Path(path), text())
        except (OSError, UsageError) as error:
            self.errors.append(f"{path} was not written: {error}")

    def _document(self) -> dict[str, Any]:
        results = self.results
        counts = Counter(result.outcome for result in results)
        return {
            "format": 1,
            "opspec": __version__,
            "catalogue": self.settings.version,
            "cases": self.settings.cases,
            "implementation": self.settings.implementation,
            "version": self.hello.version,
            "allow": self.allow,
            "platform": f"{platform.platform()}, Python {platform.python_version()}",
            "complete": 0 < len(results) == len(self.checks),
            "counts": {outcome: counts[outcome] for outcome in OUTCOMES},
            "stale": self.stale,
            "groups": [group.entry() for group in self.groups],
            "results": [_entry(result) for result in results],
        }


def _entry(result: Result) -> dict[str, Any]:
    clauses = clauses_of(result) if result.outcome in BAD else []
    details = {"message": message(result), "clauses": clauses, "cleared_by": result.cleared_by}
    entry = {"id": result.check.id, "op": result.check.op.name, "outcome": result.outcome}
    return entry | {key: value for key, value in details.items() if value}
