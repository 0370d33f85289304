"""One framework's page: its first row in full, its other rows in a table, and the findings of them all."""

import html
from collections import defaultdict
from urllib.parse import quote

from opspec.operators import OPERATORS
from tools.scoreboard import stored
from tools.scoreboard.finding import LABELS, Finding
from tools.scoreboard.markup import (
    COUNT_HEADINGS,
    allowance_link,
    clause_link,
    counts,
    literal,
    machine_of,
    notes,
    table,
)
from tools.scoreboard.stored import UNCOUNTED, UNEXPLAINED, Measurement

_LISTED_CASES = 8  # For each finding. The stored results hold them all.


def paragraphs(rows: list[Measurement]) -> list[str]:
    first, *others = rows
    page = [f"# {first.framework.title}", " ".join([_conditions(first), *notes(first)]), _by_operator(first)]
    if others:
        lines = [_other_row(first, other) for other in others]
        page += ["## Other runs", table(["Run", *COUNT_HEADINGS, "Findings that differ"], lines)]
    shown = stored.found_in(rows)
    for kind, label in LABELS.items():
        of_kind = [f for f in first.framework.findings if f.kind == kind and (f in shown or f.may_be_absent)]
        if of_kind:
            page += [f"## {label.heading}", label.definition]
        for finding in of_kind:
            page += _finding(finding, rows)
    if unexplained := _failures(UNEXPLAINED, rows):
        page += ["## Not yet explained", _checks(unexplained)]
    allowed = [[allowance_link(grant), _needed_for(grant, rows)] for grant in first.results["allow"]]
    reasons = sorted(first.results["unsupported"].items(), key=lambda item: -item[1])
    return [
        *page,
        "## Allowances",
        table(["Allowance", "Checks that fail without it"], allowed) if allowed else "None.",
        "## Unsupported",
        table(["Reason", "Checks"], [[literal(reason), f"{count:,}"] for reason, count in reasons]),
    ]


def _needed_for(grant: str, rows: list[Measurement]) -> str:
    if grant.startswith(UNCOUNTED):
        return "Not counted"
    return f"{max(row.results['allow'].get(grant, 0) for row in rows):,}"


def _conditions(measured: Measurement) -> str:
    results = measured.results
    return literal(
        f"Version {measured.version}, measured against catalogue {results['catalogue']} on "
        f"{results['date']}. {results['software']}; {machine_of(measured)}."
    )


def _by_operator(measured: Measurement) -> str:
    lines, absent = [], []
    for op in OPERATORS:
        total = measured.totals([op])
        if total.keys() - {"unsupported"}:
            lines.append([f"`{op}`{{#{op}}}", *counts(total), _links(measured.found([op]))])
        else:
            absent.append(op)
    if absent:
        lines.append(["Operators not offered", *counts(measured.totals(absent)), ""])
    lines.append(["**All**", *counts(measured.totals()), ""])
    return table(["Operator", *COUNT_HEADINGS, "Findings"], lines)


def _other_row(first: Measurement, other: Measurement) -> list[str]:
    words = [f"**{other.row.title}.**", *notes(other)]
    if any(
        other.results[fact] != first.results[fact]
        for fact in ("version", "catalogue", "hardware", "instructions")
    ):
        words.append(_conditions(other))
    more = [finding for finding in other.found() if finding not in first.found()]
    fewer = [finding for finding in first.found() if finding not in other.found()]
    differences = [f"Also {_links(more)}."] if more else []
    if fewer and not other.row.exhaustive:
        differences.append(f"Not {_links(fewer)}.")
    return [" ".join(words), *counts(other.totals()), " ".join(differences)]


def _links(findings: list[Finding]) -> str:
    return ", ".join(f"[{finding.name}](#{finding.name})" for finding in findings)


def _finding(finding: Finding, rows: list[Measurement]) -> list[str]:
    name = rows[0].framework.name
    script, (title, explanation, code) = finding.script(name), finding.read(name)
    showing = [row for row in rows if finding in row.found()]
    facts = [f"**Depends on the processor:** {finding.cpu}."] if finding.cpu else []
    if not finding.steady:
        facts.append("It does not show in every run.")
    if not showing:
        facts.append("It did not show in the runs on this page.")
    facts.append(f"Clause: {clause_link(finding.clause)}.")
    facts += [f"Upstream: [{source}]({address})." for source, address in finding.sources.items()]
    section = [
        f"### {title.removesuffix('.')} {{#{finding.name}}}",
        explanation,
        " ".join(facts),
        f'```{script.suffix[1:]} title="{script.as_posix()}"\n{code}\n```',
    ]
    if showing:
        heading = "Output" if showing[0] is rows[0] else f"Output: {showing[0].row.title}"
        section.append(f'```text title="{heading}"\n{showing[0].results["scripts"][finding.name]}\n```')
        section.append(_checks(_failures(finding.name, rows)))
    return section


def _failures(finding: str, rows: list[Measurement]) -> dict[str, str]:
    """Each check that fails in any row, with its message in the first of those."""
    failures: dict[str, str] = {}
    for row in rows:
        for check, line in row.results["failures"].get(finding, {}).items():
            failures.setdefault(check, line)
    return failures


def _checks(failures: dict[str, str]) -> str:
    """A folded list, with one line for each case."""
    cases: dict[str, list[str]] = defaultdict(list)
    for check in failures:
        cases[check.rpartition("/")[0]].append(check)
    items = []
    for first, *others in list(cases.values())[:_LISTED_CASES]:
        links = [
            _check_link(first, first),
            *(_check_link(other, other.rpartition("/")[2]) for other in others),
        ]
        items.append(f"<li>{', '.join(links)}: {html.escape(failures[first])}</li>")
    if len(cases) > _LISTED_CASES:
        items.append(f"<li>and {len(cases) - _LISTED_CASES:,} more cases</li>")
    summary = f"<summary>Checks that show it: {len(failures):,}</summary>"
    hint = "<p>Where a case fails in several dtypes, the message is that of the first.</p>"
    return "\n".join([f'<details class="unsearched">{summary}{hint}<ul>', *items, "</ul></details>"])


def _check_link(check: str, label: str) -> str:
    op = check.partition("/")[0]
    return f'<a href="../cases/{quote(op)}/index.html#{quote(check)}"><code>{html.escape(label)}</code></a>'
