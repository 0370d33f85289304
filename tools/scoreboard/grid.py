"""The grid of operators and frameworks. A cell shows a state, and opens to its counts and findings."""

from html import escape
from typing import NamedTuple

from opspec.commands.show.clauses import spec_pages
from opspec.operators import OPERATORS
from tools.scoreboard import stored
from tools.scoreboard.findings.finding import LABELS
from tools.scoreboard.rows import ROWS, Row
from tools.scoreboard.stored import Results


class State(NamedTuple):
    name: str  # Its class in assets/scoreboard.css.
    sign: str
    meaning: str


PASSES = State("passes", "✓", "Passes")
PARTLY = State("partly", "○", "Passes the part that it supports")
DIFFERS = State("differs", "≠", "Fails some checks, with no defect")
DEFECT = State("defect", "✗", "Has a defect")
ABSENT = State("absent", "·", "Not offered")
UNKNOWN = State("unknown", "?", "Not all run, or not yet explained")


def state_of(row: Row, results: Results, op: str) -> State:
    total = stored.totals(row, results, [op])
    if any(finding.kind == "defect" for finding in stored.found(row, results, [op])):
        return DEFECT
    if total["not run"] or not total or stored.failing(results, "unexplained", op):
        return UNKNOWN
    if total["failed"]:
        return DIFFERS
    if not total["passed"]:
        return ABSENT
    return PARTLY if total["unsupported"] else PASSES


def html(measured: dict[str, Results]) -> str:
    folders = {page.stem: page.parent.name for page in spec_pages()}
    headings = [f'<th scope="col"><a href="{name}.html">{ROWS[name].title}</a></th>' for name in measured]
    lines = []
    for op in OPERATORS:
        link = f'<a href="../{folders[op]}/{op}.html">{op.replace("_", "_<wbr>")}</a>'
        cells = [_cell(ROWS[name], results, op) for name, results in measured.items()]
        lines.append(f'<tr><th scope="row">{link}</th>{"".join(cells)}</tr>')
    head = f"<thead><tr><td></td>{''.join(headings)}</tr></thead>"
    grid = f'<table class="board">{head}<tbody>{"".join(lines)}</tbody></table>'
    return f'<div class="unsearched">{_legend(measured)}{grid}</div>'


def _legend(measured: dict[str, Results]) -> str:
    used = {state_of(ROWS[name], results, op) for name, results in measured.items() for op in OPERATORS}
    items = [
        f'<span><span class="state {state.name}">{state.sign}</span> {state.meaning}</span>'
        for state in (PASSES, PARTLY, DIFFERS, DEFECT, ABSENT, UNKNOWN)
        if state in used
    ]
    return f'<p class="legend">{"".join(items)}</p>'


def _cell(row: Row, results: Results, op: str) -> str:
    state, total = state_of(row, results, op), stored.totals(row, results, [op])
    outcomes = [outcome for outcome in (*stored.COLUMNS, "not run") if total[outcome]]
    counts = f"{total.total():,} checks: {', '.join(f'{total[outcome]:,} {outcome}' for outcome in outcomes)}"
    findings = [
        f'<li>{LABELS[finding.kind].name}: <a href="{row.name}.html#{finding.name}">'
        f"{escape(finding.read(row.target)[0])}</a></li>"
        for finding in stored.found(row, results, [op])
    ]
    popover, subject = f"{row.name}-{op}", f"{row.title}, {op}"
    return (
        f'<td><button class="state {state.name}" popovertarget="{popover}" title="{counts}" '
        f'aria-label="{subject}: {state.meaning}">{state.sign}</button>'
        f'<div popover id="{popover}"><b>{subject}</b><p>{state.meaning}. {counts}.</p>'
        f"<ul>{''.join(findings)}</ul></div></td>"
    )
