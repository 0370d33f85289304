"""The scoreboard's pages, from the stored results and the findings."""

import html
import json
import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from opspec.judging.result import BAD
from opspec.operators import OPERATORS
from tools.scoreboard import findings
from tools.scoreboard.findings import Finding
from tools.scoreboard.rows import ROWS, Row
from tools.site import DOCS
from tools.site.clauses import spec_pages

Results = dict[str, Any]

NOTICE = "<!-- Written by `make docs`. Do not edit. -->"
COLUMNS = ("passed", "failed", "unsupported", "waived")
KINDS = {
    "defect": ("Defects", "It crashes, or gives a result that is wrong by its own documentation."),
    "gap": ("Gaps", "It stops with an error on arguments that its own documentation allows."),
    "meaning": ("Other meanings", "It defines the operator otherwise, or makes no promise here."),
}


def stored_path(row: Row) -> Path:
    return Path("scoreboard", f"{row.name}.json")


def stored() -> dict[str, Results]:
    paths = {name: stored_path(row) for name, row in ROWS.items()}
    return {name: json.loads(path.read_text("utf-8")) for name, path in paths.items() if path.exists()}


def totals(results: Results, ops: Iterable[str] = OPERATORS) -> Counter:
    """Counts by outcome, with crashes and time-outs among the failed."""
    total: Counter = Counter()
    for op in ops:
        for outcome, count in results["counts"].get(op, {}).items():
            total["failed" if outcome in BAD else outcome] += count
    return total


def render() -> dict[str, str]:
    """Each page's text, by its file's name."""
    measured = stored()
    texts = {name: framework_page(ROWS[name], results) for name, results in measured.items()}
    texts["index"] = _index(measured)
    return {f"{name}.md": "\n\n".join([*text, NOTICE]) + "\n" for name, text in texts.items()}


def _index(measured: dict[str, Results]) -> list[str]:
    summary = []
    for name, results in measured.items():
        row, total = ROWS[name], totals(results)
        kinds = Counter(finding.kind for finding in _found(row, results))
        allowed = sorted({grant.partition(":")[0] for grant in results["allow"]})
        counts = [f"{total[outcome]:,}" for outcome in COLUMNS]
        title = f"[{row.title}]({name}.md) {_text(results['version'])}"
        summary.append([title, *counts, kinds["defect"], ", ".join(map(_allowance, allowed)) or "none"])
    machines = sorted({_text(results["hardware"]) for results in measured.values()})
    on_gpu = any(ROWS[name].needs_gpu for name in measured)
    return [
        "---\nhide: [navigation, toc]\n---",
        "# Scoreboard",
        "The default catalogue, run on real frameworks. Every failure is traced to a finding, with a script "
        "that shows it without opspec. One defect can fail many checks, so the counts are not a ranking.",
        _table(["Framework", *map(str.capitalize, COLUMNS), "Defects", "Allowances"], summary),
        "*Failed* includes crashes. *Unsupported* checks ask for what the framework does not offer. "
        "*Waived* checks are set aside by an allowance: most are invalid calls, under `unchecked-arguments`.",
        *(f"{ROWS[name].title}: {note}" for name in measured for note in _notes(ROWS[name], measured[name])),
        f"Measured on: {'; '.join(machines)}. "
        + ("" if on_gpu else "**GPUs were not measured.** ")
        + "[Run it yourself](running.md).",
        "## By operator",
        "Each cell gives passed / **failed** / unsupported. A dash means that no check is supported.",
        _grid(measured),
    ]


def _grid(measured: dict[str, Results]) -> str:
    folders = {page.stem: page.parent.name for page in spec_pages(DOCS)}

    def cell(name: str, op: str) -> str:
        total = totals(measured[name], [op])
        if not total["passed"] + total["failed"]:
            return "not run" if total["not run"] else "-"
        failed = f"[**{total['failed']}**]({name}.md#{op})" if total["failed"] else "0"
        return f"{total['passed']}/{failed}/{total['unsupported']}"

    rows = [[f"[{op}](../{folders[op]}/{op}.md)", *(cell(name, op) for name in measured)] for op in OPERATORS]
    return _table(["Operator", *(ROWS[name].title for name in measured)], rows)


def framework_page(row: Row, results: Results) -> list[str]:
    found = _found(row, results)
    variables = " ".join(f"{name}={shlex.quote(value)}" for name, value in results["variables"].items())
    page = [
        f"# {row.title}",
        _text(f"Version {results['version']}, measured on {results['date']}. {results['software']}; ")
        + f"{_text(results['hardware'])}. The catalogue had {totals(results).total():,} checks."
        + (f" Settings: `{variables}`." if variables else ""),
        *_notes(row, results),
        _by_operator(results, found),
    ]
    for kind, (heading, meaning) in KINDS.items():
        entries = [
            part for finding in found if finding.kind == kind for part in _finding(row, finding, results)
        ]
        page += [f"## {heading}", meaning, *entries] * bool(entries)
    if "unexplained" in results["failures"]:
        page += ["## Not yet explained", _checks(results["failures"]["unexplained"])]
    allowed = [[_allowance(grant), count] for grant, count in results["allow"].items()]
    reasons = sorted(results["unsupported"].items(), key=lambda item: -item[1])
    return [
        *page,
        "## Allowances",
        _table(["Allowance", "Checks that fail without it"], allowed) if allowed else "None.",
        "## Unsupported",
        _table(["Reason", "Checks"], [[_text(reason), f"{count:,}"] for reason, count in reasons]),
    ]


def _by_operator(results: Results, found: list[Finding]) -> str:
    rows = []
    for op in OPERATORS:
        total = totals(results, [op])
        if total.keys() - {"unsupported"}:
            failing = [f for f in found if any(c.startswith(f"{op}/") for c in results["failures"][f.name])]
            links = ", ".join(f"[{finding.name}](#{finding.name})" for finding in failing)
            rows.append([f"`{op}`{{#{op}}}", *(f"{total[outcome]:,}" for outcome in COLUMNS), links])
    return _table(["Operator", *map(str.capitalize, COLUMNS), "Findings"], rows)


def _finding(row: Row, finding: Finding, results: Results) -> list[str]:
    title, explanation, code = finding.read(row.target)
    return [
        f"### {title.removesuffix('.')} {{#{finding.name}}}",
        f"{explanation} Clause: {_clause(finding.clause)}.".lstrip(),
        f'```python title="{finding.script(row.target).as_posix()}"\n{code}\n```',
        f'```text title="Output"\n{results["scripts"][finding.name]}\n```',
        _checks(results["failures"][finding.name]),
    ]


def _checks(failures: dict[str, str]) -> str:
    """A folded list, with one line for each case."""
    cases: dict[str, dict[str, str]] = defaultdict(dict)
    for check, message in failures.items():
        case, _, dtype = check.rpartition("/")
        cases[case][dtype] = message
    items = [
        f"<li><code>{html.escape(case)}</code> ({', '.join(said)}): "
        f"{html.escape(next(iter(said.values())))}</li>"
        for case, said in cases.items()
    ]
    summary = f"<summary>Failing checks: {len(failures):,}</summary>"
    hint = "<p><code>opspec show ID</code> prints a case. The message is that of its first dtype.</p>"
    return "\n".join([f"<details data-search-exclude>{summary}{hint}<ul>", *items, "</ul></details>"])


def _found(row: Row, results: Results) -> list[Finding]:
    return [finding for finding in findings.about(row.target) if finding.name in results["failures"]]


def _notes(row: Row, results: Results) -> list[str]:
    left, total = totals(results)["not run"], totals(results).total()
    unfinished = f"**{left:,} of {total:,} checks were not run** before the time limit."
    return [row.note] * bool(row.note) + [unfinished] * bool(left)


def _allowance(grant: str) -> str:
    return _clause(f"allow.{grant.partition(':')[0]}", grant)


def _clause(clause: str, label: str = "") -> str:
    (page,) = (page for page in DOCS.glob("*/*.md") if f"\n**§ {clause}**" in page.read_text("utf-8"))
    return f"[{label or clause}](../{page.relative_to(DOCS).as_posix()}#{clause})"


def _text(text: str) -> str:
    """A framework's own words, with nothing that Markdown or HTML would act on."""
    return "".join(f"&#{ord(c)};" if c in "\\`*_[]{}<>&|$" else c for c in text)


def _table(header: list[str], rows: list[list]) -> str:
    return "\n".join(
        "| " + " | ".join(map(str, row)) + " |" for row in [header, ["---"] * len(header), *rows]
    )
