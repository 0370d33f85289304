"""The grid of operators and frameworks. A cell shows a state, and opens to its counts and findings."""

from html import escape
from typing import NamedTuple

from opspec.commands.show.clauses import spec_pages
from opspec.operators import OPERATORS
from tools.scoreboard import stored
from tools.scoreboard.finding import LABELS
from tools.scoreboard.stored import UNEXPLAINED, Measurement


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


def state_of(rows: list[Measurement], op: str) -> State:
    """A failure in any of a framework's rows counts. What the framework offers is told by its first."""
    first = rows[0].totals([op])
    if any(finding.kind == "defect" for finding in stored.found_in(rows, [op])):
        return DEFECT
    if first["not run"] or not first or any(row.failing(UNEXPLAINED, op) for row in rows):
        return UNKNOWN
    if any(row.totals([op])["failed"] for row in rows):
        return DIFFERS
    if not first["passed"]:
        return ABSENT
    return PARTLY if first["unsupported"] else PASSES


def html(measured: dict[str, list[Measurement]]) -> str:
    folders = {page.stem: page.parent.name for page in spec_pages()}
    headings = [
        f'<th scope="col"><a href="{name}.html">{rows[0].framework.title}</a></th>'
        for name, rows in measured.items()
    ]
    lines = []
    for op in OPERATORS:
        label = op.replace("_", "_<wbr>")
        link = f'<a href="../{folders[op]}/{op}.html">{label}</a>' if op in folders else label
        cells = [_cell(rows, op) for rows in measured.values()]
        lines.append(f'<tr><th scope="row">{link}</th>{"".join(cells)}</tr>')
    head = f"<thead><tr><td></td>{''.join(headings)}</tr></thead>"
    grid = f'<table class="board">{head}<tbody>{"".join(lines)}</tbody></table>'
    return f'<div class="unsearched">{_legend(measured)}{grid}</div>'


def _legend(measured: dict[str, list[Measurement]]) -> str:
    used = {state_of(rows, op) for rows in measured.values() for op in OPERATORS}
    items = [
        f'<span><span class="state {state.name}">{state.sign}</span> {state.meaning}</span>'
        for state in (PASSES, PARTLY, DIFFERS, DEFECT, ABSENT, UNKNOWN)
        if state in used
    ]
    return f'<p class="legend">{"".join(items)}</p>'


def _cell(rows: list[Measurement], op: str) -> str:
    framework, state, counts = rows[0].framework, state_of(rows, op), _counts(rows[0], op)
    others = [
        f"<p>{escape(other.row.title)}, {_counts(other, op)}.</p>"
        for other in rows[1:]
        if other.totals([op]) and other.totals([op]) != rows[0].totals([op])
    ]
    findings = [
        f'<li>{LABELS[finding.kind].name}: <a href="{framework.name}.html#{finding.name}">'
        f"{escape(finding.read(framework.name)[0])}</a></li>"
        for finding in stored.found_in(rows, [op])
    ]
    popover, subject = f"{framework.name}-{op}", f"{framework.title}, {op}"
    return (
        f'<td><button class="state {state.name}" popovertarget="{popover}" title="{counts}" '
        f'aria-label="{subject}: {state.meaning}">{state.sign}</button>'
        f'<div popover id="{popover}"><b>{subject}</b><p>{state.meaning}. {counts}.</p>{"".join(others)}'
        f"<ul>{''.join(findings)}</ul></div></td>"
    )


def _counts(measured: Measurement, op: str) -> str:
    total = measured.totals([op])
    return f"{total.total():,} checks: {stored.in_words(total)}" if total else "No check was run"
