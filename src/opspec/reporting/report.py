"""What a run comes to: its exit status, and the files that it writes."""

import json
import platform
from collections import Counter
from pathlib import Path
from typing import Any

from opspec import __version__
from opspec.catalogue.checks import Check
from opspec.judging.result import BAD, OUTCOMES, Result
from opspec.judging.run import Run
from opspec.output import write_atomically
from opspec.reporting.known import Known, updated_list
from opspec.reporting.wording import clauses_of, message
from opspec.settings import Settings


class Report:
    def __init__(self, settings: Settings, run: Run, checks: list[Check]) -> None:
        self.settings, self.checks = settings, checks
        self.known = Known(self.settings.known)
        self.version, self.allow = run.hello.version, run.allow
        self.by_check: dict[Check, Result] = {}
        self.stale: dict[str, str] = {}

    def fails(self, result: Result) -> bool:
        return result.outcome in BAD or (result.outcome == "unsupported" and self.settings.fail_unsupported)

    def add(self, result: Result) -> Result:
        entries = self.known.matching(result.check) if self.fails(result) else []
        if entries:
            result.excuse, result.cleared_by = entries[0].reason, ()
        self.by_check[result.check] = result
        return result

    @property
    def results(self) -> list[Result]:
        """In the order of selection, whatever order they came in."""
        return [self.by_check[check] for check in self.checks if check in self.by_check]

    def objections(self) -> list[str]:
        """What fails the run, beside its failures."""
        found = [f"{self.known.path}: {name} {why}; remove it" for name, why in self.stale.items()]
        results = self.results
        unsupported = sum(result.outcome == "unsupported" for result in results)
        if unsupported and self.settings.fail_unsupported:
            found.append(f"{unsupported:,} unsupported, under --fail-unsupported")
        if len(results) < len(self.checks):
            found.append(f"stopped early: {len(self.checks) - len(results):,} checks did not run")
        only_invalid = all(check.case.expect.refused for check in self.checks)
        passed = [result.check for result in results if result.outcome == "passed"]
        if not any(only_invalid or not check.case.expect.refused for check in passed):
            found.append("nothing passed but refusals" if passed else "nothing passed")
        return found

    def status(self) -> int:
        return int(bool(self.objections()) or any(map(self.fails, self.results)))

    def finish(self) -> None:
        settings, results = self.settings, self.results
        self.stale = self.known.stale(results, settings)
        if settings.report:
            write_atomically(Path(settings.report), json.dumps(self._document(), indent=1) + "\n")
        if settings.write_known:
            failing = [result for result in results if self.fails(result) or result.outcome == "known"]
            listed = updated_list(settings.write_known, results, failing, settings)
            write_atomically(Path(settings.write_known), listed)

    def _document(self) -> dict[str, Any]:
        counts = Counter(result.outcome for result in self.results)
        return {
            "format": 1,
            "opspec": __version__,
            "catalogue": self.settings.catalogue,
            "cases": self.settings.cases,
            "implementation": self.settings.implementation,
            "version": self.version,
            "allow": self.allow,
            "platform": f"{platform.platform()}, Python {platform.python_version()}",
            "complete": 0 < len(self.by_check) == len(self.checks),
            "counts": {outcome: counts[outcome] for outcome in OUTCOMES},
            "stale": self.stale,
            "results": [_entry(result) for result in self.results],
        }


def _entry(result: Result) -> dict[str, Any]:
    clauses = clauses_of(result) if result.outcome in BAD else []
    details = {"message": message(result), "clauses": clauses, "cleared_by": result.cleared_by}
    entry = {"id": result.check.id, "op": result.check.op.name, "outcome": result.outcome}
    return entry | {key: value for key, value in details.items() if value}
