"""The stored results, and the counts that the scoreboard takes from them."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from opspec.judging.result import BAD
from opspec.operators import OPERATORS
from tools.scoreboard import findings
from tools.scoreboard.findings import Finding
from tools.scoreboard.rows import ROWS, Row

Results = dict[str, Any]

COLUMNS = ("passed", "failed", "unsupported", "waived")


def path_of(row: Row) -> Path:
    return Path("scoreboard", f"{row.name}.json")


def read_all() -> dict[str, Results]:
    paths = {name: path_of(row) for name, row in ROWS.items()}
    return {name: json.loads(path.read_text("utf-8")) for name, path in paths.items() if path.exists()}


def failing(results: Results, finding: str, op: str) -> list[str]:
    """The operator's checks that the finding explains."""
    return [check for check in results["failures"].get(finding, ()) if check.startswith(f"{op}/")]


def found(row: Row, results: Results, ops: Iterable[str] = OPERATORS) -> list[Finding]:
    return [f for f in findings.about(row.target) if any(failing(results, f.name, op) for op in ops)]


def totals(row: Row, results: Results, ops: Iterable[str] = OPERATORS) -> Counter:
    """Counts by outcome, with crashes and time-outs among the failed.

    An invalid call that was accepted counts as waived, as it does where an adapter declares
    `unchecked-arguments`. Otherwise the frameworks that validate the most would be the only ones blamed.
    """
    total: Counter = Counter()
    for op in ops:
        for outcome, count in results["counts"].get(op, {}).items():
            total["failed" if outcome in BAD else outcome] += count
        accepted = sum(len(failing(results, f.name, op)) for f in findings.about(row.target) if f.invalid)
        total.update(failed=-accepted, waived=accepted)
    return +total  # Without the outcomes that are at 0.
