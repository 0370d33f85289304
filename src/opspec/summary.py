"""A run, told to a person: a table, then the smallest failures."""

import shlex
import textwrap
from collections import Counter
from collections.abc import Iterator
from typing import Any

from opspec import CATALOGUE_VERSION
from opspec.checks import Check
from opspec.judge import BAD, OUTCOMES, Result
from opspec.operators import OPERATORS
from opspec.output import printable
from opspec.report import Report, clauses_of
from opspec.schema import OPT_IN_TAG
from opspec.settings import Settings

FAILURE_LINES = 15
_LISTED = 6
_WRAPPED: dict[str, Any] = {"subsequent_indent": "  ", "break_on_hyphens": False}


def summary(report: Report) -> str:
    results = report.results
    failed = [result for result in results if result.outcome in BAD]
    counts = Counter(result.outcome for result in results)
    closing = [*_hints(failed), *_at_most(report.objections(), _LISTED)]
    closing += textwrap.wrap(f"Allowances: {', '.join(report.allow)}" * bool(report.allow), 110, **_WRAPPED)
    totals = ", ".join(f"{counts[outcome]:,} {outcome}" for outcome in OUTCOMES if counts[outcome])
    closing.append(f"{'FAILED' if report.status() else 'OK'}: {totals or 'no results'}")
    blocks = [_table(results), _unsupported(results), *_failures(failed, results, report.settings), closing]
    return "\n\n".join("\n".join(map(printable, block)) for block in blocks if block)


def failure(result: Result, settings: Settings, diagnosis: list[str] | None = None) -> list[str]:
    check = result.check
    lines = [check.case.why] if check.case.why else []
    lines += [arguments(check), *result.message.split("\n")[:4]]
    if check.prelude:
        lines.append(f"called after {check.prelude[-1].id}")
    ending = [f"clause: {', '.join(clauses_of(result))}"] if clauses_of(result) else []
    if result.cleared_by:
        ending.append(f"cleared by: {_flags(result.cleared_by)}")
    lines += (diagnosis or [])[: FAILURE_LINES - len(lines) - len(ending) - 2]
    lines = [line if len(line) <= 300 else f"{line[:297]}..." for line in lines]
    lines += [*ending, f"rerun: {_rerun(check, settings)}"]
    return [f"{result.outcome.upper()} {check.id}", *(f"  {line}" for line in lines)]


def arguments(check: Check) -> str:
    operands = [
        " ".join(filter(None, (name, str(tensor.shape), tensor.dtype, tensor.view)))
        for name, tensor in check.case.inputs.items()
        if tensor
    ]
    operands += [f"out {check.out.view}"] if check.out.view else []
    return ", ".join(
        operands + [f"{name}={value}" for name, value in check.attrs.items() if name in check.chosen]
    )


def _rerun(check: Check, settings: Settings) -> str:
    words = ["opspec", "check", *filter(None, [settings.target])]
    usual = Settings()
    for name in ("exec", "answers", "python", "cases", "timeout", "repeat"):
        if getattr(settings, name) != getattr(usual, name):
            words += [f"--{name}", str(getattr(settings, name))]
    words += [word for grant in settings.allow for word in ("--allow", grant)]
    words += ["--tag", OPT_IN_TAG] * (OPT_IN_TAG in check.case.tags)
    keyword = [f"-k{check.id}"] if check.id.startswith("-") else ["-k", check.id]
    return shlex.join([*words, "--op", check.op.name, *keyword])


def _table(results: list[Result]) -> list[str]:
    counts = Counter((result.check.op.name, result.outcome) for result in results)
    offered = {r.check.op.name for r in results if not r.message.startswith("no function ")}
    columns = [o for o in OUTCOMES if o in ("passed", "failed") or any(counts[op, o] for op in offered)]
    rows = [["operator", *columns]]
    rows += [[op, *(f"{counts[op, o]:,}" for o in columns)] for op in OPERATORS if op in offered]
    width = max(len(row[0]) for row in rows)
    lines = [
        row[0].ljust(width) + "".join(c.rjust(len(o) + 2) for c, o in zip(row[1:], columns)) for row in rows
    ]
    absent = [op for op in OPERATORS if counts[op, "unsupported"] and op not in offered]
    return lines * bool(offered) + [f"unsupported, with no function: {', '.join(absent)}"] * bool(absent)


def _unsupported(results: list[Result]) -> list[str]:
    reasons = Counter(r.message.partition("\n")[0][:90] for r in results if r.outcome == "unsupported")
    common = [(why, n) for why, n in reasons.most_common() if not why.startswith("no function ")]
    return _at_most([f"{n:,} unsupported: {why or 'no reason given'}" for why, n in common], 3)


def _failures(failed: list[Result], results: list[Result], settings: Settings) -> Iterator[list[str]]:
    if not failed:
        return
    from opspec import diagnosis  # The planted faults load only now.

    by_op: dict[str, list[Result]] = {}
    for result in failed:
        by_op.setdefault(result.check.op.name, []).append(result)
    telling = _most_telling_first(failed)
    shown = {result.check for result in telling[: settings.failures]}
    for result in failed:
        if result.check in shown:
            yield failure(result, settings, diagnosis.about_failure(result))

    rest = sorted(telling[settings.failures :], key=lambda result: result.outcome == "failed")
    named = [f"{r.outcome.upper()} {r.check.id}: {r.message.partition(chr(10))[0][:80]}" for r in rest]
    yield _at_most(named, _LISTED, ": --failures N shows more, and --report has them all")
    findings = []
    for op, of_op in by_op.items():
        passed = [r.check for r in results if r.outcome == "passed" and r.check.op.name == op]
        findings += [f"{op}: {line}" for line in diagnosis.about_operator(of_op, passed)]
    yield _at_most(findings, 2 * _LISTED, ": narrow the run with --op")


def _most_telling_first(failed: list[Result]) -> list[Result]:
    """One dtype of a case, and each operator in turn. Basic cases first: each tests one rule."""
    turns: Counter[str] = Counter()
    cases: set[str] = set()
    rank = {}
    failed = sorted(failed, key=lambda r: (r.check.case.expect.refused, "basics" not in r.check.case.tags))
    for result in failed:
        op, case = result.check.op.name, result.check.case.id
        rank[result.check] = (case in cases, turns[op])
        turns[op] += case not in cases
        cases.add(case)
    return sorted(failed, key=lambda result: rank[result.check])


def _hints(failed: list[Result]) -> list[str]:
    """An allowance also clears a few failures of a plainly wrong kernel. To name it there would mislead."""

    def kind(result: Result) -> tuple[str, str, bool]:
        return result.check.op.name, result.check.dtype, result.check.case.expect.refused

    of_kind, clearable = Counter(map(kind, failed)), Counter(kind(r) for r in failed if r.cleared_by)
    likely = {r.cleared_by for r in failed if 2 * clearable[kind(r)] >= of_kind[kind(r)]}
    cleared = Counter(result.cleared_by for result in failed if result.cleared_by)
    tally = f"would clear {{:,}} of the {len(failed):,} failures".format
    hints = [f"{_flags(names)} {tally(count)}" for names, count in cleared.most_common() if names in likely]
    others = sum(count for names, count in cleared.items() if names not in likely)
    if others:
        hints.append(f"{'Other allowances' if hints else 'Allowances'} {tally(others)}; --report says which")
    return hints


def _flags(names: tuple[str, ...]) -> str:
    return " ".join(f"--allow {name}" for name in names)


def _at_most(lines: list[str], limit: int, advice: str = "") -> list[str]:
    return lines if len(lines) <= limit + 1 else [*lines[:limit], f"and {len(lines) - limit:,} more{advice}"]


def heading(report: Report) -> str:
    settings = report.settings
    name = f"{settings.implementation} ({report.version})" if report.version else settings.implementation
    source = settings.cases or f"catalogue {settings.catalogue}"
    newer = f" (the newest is {CATALOGUE_VERSION})" if settings.catalogue < CATALOGUE_VERSION else ""
    return printable(
        f"{name}: {len(report.checks):,} check{'s' * (len(report.checks) != 1)} from {source}{newer}"
    )
