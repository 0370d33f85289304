"""The stored results, and the counts that the scoreboard takes from them."""

import json
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from opspec.catalogue.checks import Check
from opspec.judging.result import BAD
from opspec.operators import OPERATORS
from opspec.settings import Selection
from tools.scoreboard.finding import Finding
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.frameworks import FRAMEWORKS

COLUMNS = ("passed", "failed", "unsupported", "waived")
UNEXPLAINED = "unexplained"  # In place of a finding's name.
UNCOUNTED = "over-read"  # This allowance changes the call, so no run shows what fails without it.


@dataclass(frozen=True)
class Measurement:
    framework: Framework
    row: Row
    results: dict[str, Any]

    @property
    def version(self) -> str:
        """A C library reports its name with it."""
        return self.results["version"].removeprefix(f"{self.framework.title} ")

    def failing(self, finding: str, op: str) -> list[str]:
        """The operator's checks that the finding explains."""
        return [check for check in self.results["failures"].get(finding, ()) if check.startswith(f"{op}/")]

    def found(self, ops: Collection[str] = OPERATORS) -> list[Finding]:
        return [f for f in self.framework.findings if any(self.failing(f.name, op) for op in ops)]

    def totals(self, ops: Collection[str] = OPERATORS) -> Counter:
        """Counts by outcome, with crashes and time-outs among the failed.

        An invalid call that was accepted counts as waived, as it does where an adapter declares
        `unchecked-arguments`. Otherwise the frameworks that validate the most would be the only ones blamed.
        """
        total: Counter = Counter()
        for op in ops:
            for outcome, count in self.results["counts"].get(op, {}).items():
                total["failed" if outcome in BAD else outcome] += count
            accepted = sum(len(self.failing(f.name, op)) for f in self.framework.findings if f.invalid)
            total.update(failed=-accepted, waived=accepted)
        return +total  # Without the outcomes that are at 0.

    def up_to_date(self) -> "Measurement":
        """With the checks that its catalogue has gained since, counted as not run."""
        counts = {op: Counter(outcomes) for op, outcomes in self.results["counts"].items()}
        for op, due in _due(self.results["catalogue"], self.results["layers"], self.row.exhaustive).items():
            outcomes = counts.setdefault(op, Counter())
            outcomes["not run"] += max(0, due - outcomes.total())
        return replace(self, results=self.results | {"counts": counts})

    def write(self) -> None:
        path_of(self.row).write_text(json.dumps(self.results, indent=1) + "\n")


@cache
def _due(catalogue: int, layers: float, exhaustive: bool) -> Counter:
    """The number of checks for each operator."""
    checks = filter(Row("", layers=layers).samples, _all_checks(catalogue, exhaustive))
    return Counter(check.op.name for check in checks)


@cache
def _all_checks(catalogue: int, exhaustive: bool) -> list[Check]:
    return Row("", exhaustive=exhaustive).checks(Selection(catalogue=catalogue))


def path_of(row: Row) -> Path:
    return Path("scoreboard", f"{row.name}.json")


def read(framework: Framework, row: Row) -> Measurement | None:
    path = path_of(row)
    return Measurement(framework, row, json.loads(path.read_text("utf-8"))) if path.exists() else None


def read_all() -> dict[str, list[Measurement]]:
    """The measured rows of each framework that has any."""
    measured = {
        name: [found for row in framework.all_rows if (found := read(framework, row))]
        for name, framework in FRAMEWORKS.items()
    }
    return {name: rows for name, rows in measured.items() if rows}


def found_in(rows: list[Measurement], ops: Collection[str] = OPERATORS) -> list[Finding]:
    """The findings that show in any of a framework's rows."""
    shown = {finding.name for row in rows for finding in row.found(ops)}
    return [finding for finding in rows[0].framework.findings if finding.name in shown]


def in_words(total: Counter) -> str:
    return ", ".join(f"{total[outcome]:,} {outcome}" for outcome in (*COLUMNS, "not run") if total[outcome])
