"""A run, told to a person: a table, then the failures by cause."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches

from opspec import CATALOGUE_VERSION
from opspec.judging.result import OUTCOMES, Cause, Result
from opspec.operators import OPERATORS
from opspec.output import counted, printable, shortened
from opspec.reporting.report import Report
from opspec.reporting.wording import headline

_LISTED, _REASONS = 6, 8


def summary(report: Report) -> str:
    results = report.results
    counts = Counter(result.outcome for result in results)
    failures, closing = [], _at_most(report.objections(), _LISTED)
    if wanted := sum(result.outcome == "unsupported" and report.fails(result) for result in results):
        closing.append(f"{wanted:,} unsupported, under --fail-unsupported")
    if report.groups:
        from opspec.explaining import telling

        failures = telling.paragraphs(report.groups, report.settings)
    if report.allow:
        allowed = f"Allowances: {', '.join(report.allow)}"
        closing += textwrap.wrap(allowed, 110, subsequent_indent="  ", break_on_hyphens=False)
    totals = ", ".join(f"{counts[outcome]:,} {outcome}" for outcome in OUTCOMES if counts[outcome])
    closing.append(f"{'FAILED' if report.status() else 'OK'}: {totals or 'no results'}")
    table = [*_table(results), *_misspelt(report)]
    blocks = [table, [*_unsupported(results), *_undeclared(report)], *failures, closing]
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
            if op in absent and op != name:
                yield f"`{name}` is no operator; did you mean `{op}`?"


def _unsupported(results: list[Result]) -> list[str]:
    told_elsewhere = (Cause.NO_FUNCTION, Cause.NOT_OPTED_IN)
    lacking = [r for r in results if r.outcome == "unsupported" and r.cause not in told_elsewhere]
    reasons = Counter(shortened(headline(result), 90) or "no reason given" for result in lacking)
    return _at_most([f"{count:,} unsupported: {reason}" for reason, count in reasons.most_common()], _REASONS)


def _undeclared(report: Report) -> list[str]:
    """What the implementation would have to declare, to be sent the opt-in checks."""
    names: Counter[str] = Counter()
    for result in report.results:
        if result.cause is Cause.NOT_OPTED_IN:
            names[result.detail] += 1
        elif result.cause is Cause.NO_FUNCTION and result.check.op.name in report.hello.other_names:
            names[result.check.op.name] += 1
    if not names:
        return []
    advice = f"opt-in. To run them, handle these and list them in OPSPEC_OPT_IN: {', '.join(sorted(names))}"
    if report.settings.exec or report.settings.answers:
        advice += ". In a program's handshake, dtypes go under `opt_in`, and the rest under `operators`"
    return textwrap.wrap(f"{names.total():,} unsupported: {advice}", 110, subsequent_indent="  ")


def _at_most(lines: list[str], limit: int) -> list[str]:
    return lines if len(lines) <= limit + 1 else [*lines[:limit], f"and {len(lines) - limit:,} more"]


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
