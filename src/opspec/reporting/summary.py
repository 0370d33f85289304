"""A run, told to a person: a table, then the smallest failures."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches

from opspec import CATALOGUE_VERSION
from opspec.judging.result import BAD, OUTCOMES, Cause, Result
from opspec.operators import OPERATORS
from opspec.output import counted, printable
from opspec.reporting.report import Report
from opspec.reporting.wording import allow_flags, failure, headline
from opspec.settings import Settings

_LISTED = 6


def summary(report: Report) -> str:
    results = report.results
    failed = [result for result in results if result.outcome in BAD]
    counts = Counter(result.outcome for result in results)
    closing = [*_hints(failed), *_at_most(report.objections(), _LISTED)]
    if counts["unsupported"] and report.settings.fail_unsupported:
        closing.append(f"{counts['unsupported']:,} unsupported, under --fail-unsupported")
    if failed:
        closing.append("`opspec show CLAUSE` prints a clause, and `opspec show ID` a check with its values")
    if report.allow:
        allowed = f"Allowances: {', '.join(report.allow)}"
        closing += textwrap.wrap(allowed, 110, subsequent_indent="  ", break_on_hyphens=False)
    totals = ", ".join(f"{counts[outcome]:,} {outcome}" for outcome in OUTCOMES if counts[outcome])
    closing.append(f"{'FAILED' if report.status() else 'OK'}: {totals or 'no results'}")
    table = [*_table(results), *_misspelt(report)]
    blocks = [table, _unsupported(results), *_failures(failed, results, report.settings), closing]
    return "\n\n".join("\n".join(map(printable, block)) for block in blocks if block)


def _table(results: list[Result]) -> list[str]:
    counts = Counter((result.check.op.name, result.outcome) for result in results)
    offered = {r.check.op.name for r in results if r.cause is not Cause.NO_FUNCTION}
    columns = [o for o in OUTCOMES if o in ("passed", "failed") or any(counts[op, o] for op in offered)]
    lines = []
    if offered:
        rows = {"operator": columns}
        rows |= {op: [f"{counts[op, o]:,}" for o in columns] for op in OPERATORS if op in offered}
        width = max(map(len, rows))
        for name, cells in rows.items():
            lines.append(name.ljust(width) + "".join(c.rjust(len(o) + 2) for c, o in zip(cells, columns)))
    if absent := [op for op in OPERATORS if counts[op, "unsupported"] and op not in offered]:
        lines.append(f"unsupported, with no function: {', '.join(absent)}")
    return lines


def _misspelt(report: Report) -> Iterator[str]:
    offered = report.hello.operators.keys() & OPERATORS.keys()
    absent = {check.op.name for check in report.checks} - offered
    for name in [*report.hello.other_names, *report.hello.operators]:
        # Beside functions that were found, a name is more likely a helper's.
        for op in get_close_matches(name.lower(), OPERATORS, 1, 0.8 if offered else 0.5):
            if op in absent:
                yield f"`{name}` is no operator; did you mean `{op}`?"


def _unsupported(results: list[Result]) -> list[str]:
    lacking = [r for r in results if r.outcome == "unsupported" and r.cause is not Cause.NO_FUNCTION]
    reasons = Counter(headline(result)[:90] or "no reason given" for result in lacking)
    return _at_most([f"{count:,} unsupported: {reason}" for reason, count in reasons.most_common()], 3)


def _failures(failed: list[Result], results: list[Result], settings: Settings) -> Iterator[list[str]]:
    if not failed:
        return
    from opspec import explaining  # The planted faults load only now.

    by_op: dict[str, list[Result]] = {}
    for result in failed:
        by_op.setdefault(result.check.op.name, []).append(result)
    telling = _most_telling_first(failed)
    shown = {result.check for result in telling[: settings.failures]}
    for result in failed:
        if result.check in shown:
            yield failure(result, settings, explaining.about_failure(result))

    rest = sorted(telling[settings.failures :], key=lambda result: result.outcome == "failed")
    named = [f"{r.outcome.upper()} {r.check.id}: {headline(r)[:80]}" for r in rest]
    yield _at_most(named, _LISTED, ": --failures N shows more, and --report has them all")
    findings = []
    for op, of_op in by_op.items():
        passed = [r.check for r in results if r.outcome == "passed" and r.check.op.name == op]
        findings += [f"{op}: {line}" for line in explaining.about_operator(of_op, passed)]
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
        if case not in cases:
            turns[op] += 1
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
    hints = [
        f"{allow_flags(names)} {tally(count)}" for names, count in cleared.most_common() if names in likely
    ]
    others = sum(count for names, count in cleared.items() if names not in likely)
    if others:
        hints.append(f"{'Other allowances' if hints else 'Allowances'} {tally(others)}; --report says which")
    return hints


def _at_most(lines: list[str], limit: int, advice: str = "") -> list[str]:
    return lines if len(lines) <= limit + 1 else [*lines[:limit], f"and {len(lines) - limit:,} more{advice}"]


def heading(report: Report) -> str:
    settings = report.settings
    version = report.hello.version
    name = f"{settings.implementation} ({version})" if version else settings.implementation
    source = settings.cases or f"catalogue {settings.version}"
    why = (
        "as the answers hold nothing newer; "
        if settings.answers and report.hello.catalogue == settings.version
        else ""
    )
    newer = f" ({why}the newest is {CATALOGUE_VERSION})" if settings.version < CATALOGUE_VERSION else ""
    return printable(f"{name}: {counted(len(report.checks), 'check')} from {source}{newer}")
