"""Run the catalogue and the findings' scripts on one row, and reduce that to what is stored."""

import datetime
import math
import os
import platform
import subprocess
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unittest.mock import patch

from opspec.catalogue.checks import Check
from opspec.judging import allowances
from opspec.judging.result import BAD, Cause, Result
from opspec.judging.run import Run, start
from opspec.reporting.wording import message
from opspec.settings import Selection, Settings
from tools.scoreboard import machine, scripts, setups
from tools.scoreboard.framework import Framework, Row
from tools.scoreboard.replies import NOT_RUN, Remembering
from tools.scoreboard.scripts import portable
from tools.scoreboard.setups import Packages, Ready
from tools.scoreboard.stored import UNEXPLAINED, Measurement

# A framework inherits only these, as another variable could be a setting that its row does not state.
_INHERITED = ("PATH", "HOME", "TMPDIR", "LANG", "LD_LIBRARY_PATH", "PYTHONPATH", "CUDA_VISIBLE_DEVICES")
_NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1"}


@dataclass
class Options:
    selection: Selection = field(default_factory=Selection)
    fresh: bool = False
    deadline: float = math.inf
    #: An interpreter that has the framework already.
    python: str | None = None


def measure(framework: Framework, row: Row, options: Options) -> Measurement:
    checks, setup = row.checks(options.selection), row.setup or framework.setup
    inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    with tempfile.TemporaryDirectory() as scratch:
        if options.python and isinstance(setup, Packages):
            ready = Ready(framework.name, options.python)
        else:
            ready = setup.ready(framework.name, Path(scratch))
        with patch.dict(os.environ, inherited | _NO_TELEMETRY | row.variables, clear=True):
            results = _results(framework, row, ready, checks, options)
            shown = [finding for finding in framework.findings if finding.name in results["failures"]]
            results["scripts"] = {f.name: scripts.output(f.script(framework.name), ready) for f in shown}
    return Measurement(framework, row, results)


def _results(
    framework: Framework, row: Row, ready: Ready, checks: list[Check], options: Options
) -> dict[str, Any]:
    hardware, instructions = machine.hardware(row.needs), machine.instructions()
    python_version = subprocess.check_output([ready.python, "--version"], text=True).strip()
    setups.HOME.mkdir(exist_ok=True)
    with start(Settings(target=ready.target, python=ready.python)) as run:
        conditions = f"{row.variables} {hardware} {instructions}"
        run.route = Remembering(run.route, setups.HOME / f"{row.name}.sqlite", conditions, options.deadline)
        if options.fresh:
            run.route.forget(checks)
        strict, final = strict_and_final(run, checks)
        return {
            "version": run.hello.version,
            "catalogue": options.selection.version,
            "layers": row.layers,
            "date": datetime.date.today().isoformat(),
            "hardware": hardware,
            "instructions": instructions,
            "software": f"{platform.system()}, {python_version}",
            "variables": row.variables,
            **tally(framework, row, run.allow, strict, final),
        }


def invalid_last(checks: list[Check]) -> list[Check]:
    """Invalid arguments may corrupt a framework's memory, which must not be blamed on a valid check."""
    return sorted(checks, key=lambda check: check.case.expect.refused)


def strict_and_final(run: Run, checks: list[Check]) -> tuple[list[Result], list[Result]]:
    """The results with no allowance, which show what each is needed for, and with the declared ones."""
    declared = allowances.per_operator(run.allow)
    run.allowed = allowances.per_operator([])
    strict = list(run.results(invalid_last(checks)))
    run.allowed = declared
    affected = [r.check for r in strict if r.outcome in BAD or r.check.case.expect.refused]
    again = {result.check: result for result in run.results(affected)}
    return strict, [again.get(result.check, result) for result in strict]


def tally(
    framework: Framework, row: Row, allow: list[str], strict: list[Result], final: list[Result]
) -> dict[str, Any]:
    counts: dict[str, Counter] = defaultdict(Counter)
    unsupported: Counter = Counter()
    failures: dict[str, dict[str, str]] = defaultdict(dict)
    cleared = dict.fromkeys(allow, 0)
    for before, result in zip(strict, final):
        op = result.check.op.name
        outcome = "not run" if result.detail == NOT_RUN else result.outcome
        counts[op][outcome] += 1
        if outcome == "unsupported":
            unsupported[portable(message(result), 160)] += 1
        elif outcome in BAD:
            finding = framework.explaining(result, row)
            failures[finding.name if finding else UNEXPLAINED][result.check.id] = _line(result)
        elif before.outcome in BAD:
            for grant in cleared:
                name, _, only = grant.partition(":")
                if name in before.cleared_by and only in ("", op):
                    cleared[grant] += 1
    return {
        "allow": cleared,
        "counts": {op: dict(sorted(counts[op].items())) for op in sorted(counts)},
        "unsupported": dict(sorted(unsupported.items())),
        "failures": {name: dict(sorted(found.items())) for name, found in sorted(failures.items())},
    }


def _line(result: Result) -> str:
    """The reason for a refusal or an exit may be on a later line. Otherwise the first says enough."""
    text = message(result)
    whole = result.cause is Cause.REFUSED_VALID or text.startswith("exited")
    return portable(text if whole else text.partition("\n")[0], 120)
