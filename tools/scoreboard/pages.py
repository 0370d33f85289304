"""The scoreboard's pages, from the stored results and the findings."""

import html
import shlex
from collections import defaultdict
from urllib.parse import quote

from opspec.operators import OPERATORS
from tools.scoreboard import CATALOGUE, grid, stored
from tools.scoreboard.findings.finding import LABELS, Finding
from tools.scoreboard.markup import COUNT_HEADINGS, allowance_link, clause_link, counts, literal, table
from tools.scoreboard.rows import ROWS, Row
from tools.scoreboard.stored import Results

NOTICE = "<!-- Written by `make docs`. Do not edit. -->"


def render() -> dict[str, str]:
    """Each page's text, by its file's name."""
    measured = stored.read_all()
    texts = {name: framework_page(ROWS[name], results) for name, results in measured.items()}
    texts["index"] = _index(measured)
    return {f"{name}.md": "\n\n".join([*text, NOTICE]) + "\n" for name, text in texts.items()}


def _index(measured: dict[str, Results]) -> list[str]:
    machines = sorted({literal(results["hardware"]) for results in measured.values()})
    conditions = [f"Measured on: {'; '.join(machines)}."]
    if not any(ROWS[name].needs_gpu for name in measured):
        conditions.append("**GPUs were not measured.**")
    notes = [
        f"- {ROWS[name].title}: {note}" for name in measured for note in _notes(ROWS[name], measured[name])
    ]
    return [
        "---\nhide: [navigation, toc]\n---",
        "# Scoreboard",
        f"Real frameworks against catalogue {CATALOGUE}. Select a cell for its counts and findings.",
        grid.html(measured),
        "## Totals",
        f"Each framework gets the checks of `opspec check NAME --catalogue {CATALOGUE}`. The "
        "[count of all cases](../cases/index.md) is higher, as it includes the opt-in `exhaustive` checks "
        "and any later catalogue. One defect can fail many checks, so the counts are not a ranking.",
        table(["Framework", *COUNT_HEADINGS, "Defects"], [_summary(ROWS[n], r) for n, r in measured.items()]),
        "- *Failed* includes crashes and time-outs.\n"
        "- *Unsupported* checks ask for what the framework does not offer.\n"
        "- *Waived* checks are set aside by an [allowance](../rules/accuracy.md#allowances), and each "
        "framework's page lists those that it has. Most are invalid calls. No framework fails here for "
        "accepting one, even where `opspec check` reports that as a failure.",
        "## What the labels mean",
        "Every failure is traced to a finding, with a script that shows it without opspec.",
        table(["Label", "Meaning"], [[label.name, label.definition] for label in LABELS.values()]),
        "## How it was measured",
        " ".join([*conditions, "[Run it yourself](running.md)."]),
        "\n".join(notes),
    ]


def _summary(row: Row, results: Results) -> list:
    defects = [finding for finding in stored.found(row, results) if finding.kind == "defect"]
    title = f"[{row.title}]({row.name}.md) {literal(results['version'])}"
    return [title, *counts(stored.totals(row, results)), len(defects)]


def framework_page(row: Row, results: Results) -> list[str]:
    page = [f"# {row.title}", _conditions(results), *_notes(row, results), _by_operator(row, results)]
    for kind, label in LABELS.items():
        of_kind = [finding for finding in stored.found(row, results) if finding.kind == kind]
        if of_kind:
            page += [f"## {label.heading}", label.definition]
        for finding in of_kind:
            page += _finding(row, finding, results)
    if "unexplained" in results["failures"]:
        page += ["## Not yet explained", _checks(results["failures"]["unexplained"])]
    allowed = [[allowance_link(grant), count] for grant, count in results["allow"].items()]
    reasons = sorted(results["unsupported"].items(), key=lambda item: -item[1])
    return [
        *page,
        "## Allowances",
        table(["Allowance", "Checks that fail without it"], allowed) if allowed else "None.",
        "## Unsupported",
        table(["Reason", "Checks"], [[literal(reason), f"{count:,}"] for reason, count in reasons]),
    ]


def _conditions(results: Results) -> str:
    text = literal(
        f"Version {results['version']}, measured against catalogue {CATALOGUE} on {results['date']}. "
        f"{results['software']}; {results['hardware']}."
    )
    variables = " ".join(f"{name}={shlex.quote(value)}" for name, value in results["variables"].items())
    return f"{text} Settings: `{variables}`." if variables else text


def _by_operator(row: Row, results: Results) -> str:
    rows, absent = [], []
    for op in OPERATORS:
        total = stored.totals(row, results, [op])
        if total.keys() - {"unsupported"}:
            links = [f"[{finding.name}](#{finding.name})" for finding in stored.found(row, results, [op])]
            rows.append([f"`{op}`{{#{op}}}", *counts(total), ", ".join(links)])
        else:
            absent.append(op)
    if absent:
        rows.append(["Operators not offered", *counts(stored.totals(row, results, absent)), ""])
    rows.append(["**All**", *counts(stored.totals(row, results)), ""])
    return table(["Operator", *COUNT_HEADINGS, "Findings"], rows)


def _finding(row: Row, finding: Finding, results: Results) -> list[str]:
    title, explanation, code = finding.read(row.target)
    references = [f"Clause: {clause_link(finding.clause)}."]
    references += [f"Upstream: [{name}]({address})." for name, address in finding.sources.items()]
    return [
        f"### {title.removesuffix('.')} {{#{finding.name}}}",
        explanation,
        " ".join(references),
        f'```python title="{finding.script(row.target).as_posix()}"\n{code}\n```',
        f'```text title="Output"\n{results["scripts"][finding.name]}\n```',
        _checks(results["failures"][finding.name]),
    ]


def _checks(failures: dict[str, str]) -> str:
    """A folded list, with one line for each case."""
    cases: dict[str, list[str]] = defaultdict(list)
    for check in failures:
        cases[check.rpartition("/")[0]].append(check)
    items = []
    for first, *others in cases.values():
        links = [
            _check_link(first, first),
            *(_check_link(other, other.rpartition("/")[2]) for other in others),
        ]
        items.append(f"<li>{', '.join(links)}: {html.escape(failures[first])}</li>")
    summary = f"<summary>Checks that show it: {len(failures):,}</summary>"
    hint = "<p>Where a case fails in several dtypes, the message is that of the first.</p>"
    return "\n".join([f'<details class="unsearched">{summary}{hint}<ul>', *items, "</ul></details>"])


def _check_link(check: str, label: str) -> str:
    op = check.partition("/")[0]
    return f'<a href="../cases/{quote(op)}/index.html#{quote(check)}"><code>{html.escape(label)}</code></a>'


def _notes(row: Row, results: Results) -> list[str]:
    total = stored.totals(row, results)
    notes = [row.note] if row.note else []
    if total["not run"]:
        notes.append(
            f"**{total['not run']:,} of {total.total():,} checks were not run** before the time limit."
        )
    return notes
