"""Run the catalogue and the findings' scripts on one framework, and reduce that to what is stored."""

import datetime
import os
import platform
import re
import signal
import subprocess
import textwrap
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any
from unittest.mock import patch

from opspec import catalogue
from opspec.catalogue.checks import Check
from opspec.judging import allowances
from opspec.judging.result import BAD, Cause, Result
from opspec.judging.run import Run, start
from opspec.reporting.wording import message
from opspec.settings import Settings
from tools.scoreboard import CATALOGUE, environments, findings
from tools.scoreboard.replies import NOT_RUN, Remembering
from tools.scoreboard.rows import COMMON, Row

_TELLING_FLAGS = r"avx2|avx512f|avx(512)?_(vnni|bf16|fp16)|amx_\w+|asimd|sve|bf16|i8mm"


def replies_path(row: Row) -> Path:
    return environments.HOME / f"{row.name}.sqlite"


def measure(row: Row, deadline: float) -> dict[str, Any]:
    python = environments.python_for(row.environment)
    settings = Settings(target=row.target, python=python, catalogue=CATALOGUE)
    with patch.dict(os.environ, COMMON | row.variables), start(settings) as run:
        run.route = Remembering(run.route, replies_path(row), row.variables.values(), deadline)
        strict, final = strict_and_final(run, catalogue.select(settings))
        return {
            "version": run.hello.version,
            "date": datetime.date.today().isoformat(),
            "hardware": _hardware(row),
            "software": f"{platform.system()}, {_output(python, '--version')}",
            "variables": row.variables,
            **tally(row, run.allow, strict, final),
            "scripts": {
                f.name: script_output(python, f.script(row.target)) for f in findings.about(row.target)
            },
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


def tally(row: Row, allow: list[str], strict: list[Result], final: list[Result]) -> dict[str, Any]:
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
            finding = findings.explaining(row.target, result)
            failures[finding.name if finding else "unexplained"][result.check.id] = _line(result)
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


def portable(text: str, limit: int) -> str:
    """One short line, with paths cut down to their last part."""
    line = " ".join(re.sub(r"(?<![\w.])(?:\.*/[\w.+-]+)+/(?=[\w.+-]+)", "", text).split())
    return line if len(line) <= limit else line[: limit - 3] + "..."


def _line(result: Result) -> str:
    """A refusal may run over several lines. In other messages, the first says enough."""
    refused = result.cause is Cause.REFUSED_VALID
    return portable(message(result) if refused else message(result).partition("\n")[0], 120)


def script_output(python: str, script: Path) -> str:
    """What a finding's script prints, and the exception or signal that ended it, if one did."""
    done = subprocess.run([python, "-u", script], capture_output=True, text=True, timeout=300)
    lines = done.stdout.splitlines()
    if done.returncode < 0:
        lines.append(f"killed by {signal.Signals(-done.returncode).name}")
    elif done.returncode:
        raised = re.split(r"\n(?=\S)", done.stderr.rpartition("(most recent call last):")[2], maxsplit=1)[-1]
        lines += textwrap.wrap(portable(raised, 600), 100)
    return "\n".join(lines)


def _output(*command: str) -> str:
    return subprocess.check_output(command, text=True).strip()


def _hardware(row: Row) -> str:
    listed = dict(re.findall(r"^([^:\n]+): +(.+)", _output("lscpu"), re.M))
    extensions = [flag for flag in listed["Flags"].split() if re.fullmatch(_TELLING_FLAGS, flag)]
    processor = f"{listed['Model name']} ({', '.join([listed['Architecture'], *extensions])})"
    if row.needs_gpu:
        return f"{_output('nvidia-smi', '--query-gpu=name', '--format=csv,noheader', '--id=0')}; {processor}"
    return processor
