"""The scoreboard's pages, from the stored results and the findings."""

from tools.scoreboard import framework_page, grid, stored
from tools.scoreboard.finding import LABELS, Finding
from tools.scoreboard.framework import GPU
from tools.scoreboard.markup import COUNT_HEADINGS, counts, literal, machine_of, notes, table
from tools.scoreboard.stored import Measurement

NOTICE = "<!-- Written by `make docs`. Do not edit. -->"


def render() -> dict[str, str]:
    """Each page's text, by its file's name."""
    measured = {name: [row.up_to_date() for row in rows] for name, rows in stored.read_all().items()}
    texts = {name: framework_page.paragraphs(rows) for name, rows in measured.items()}
    texts["index"] = _index(measured)
    return {f"{name}.md": "\n\n".join([*text, NOTICE]) + "\n" for name, text in texts.items()}


def headline(measured: dict[str, list[Measurement]]) -> str:
    """The README repeats these words."""
    defects = [len(_defects(rows)) for rows in measured.values()]
    return f"{sum(defects)} defects in {sum(count > 0 for count in defects)} frameworks and libraries"


def _defects(rows: list[Measurement]) -> list[Finding]:
    return [finding for finding in stored.found_in(rows) if finding.kind == "defect"]


def _index(measured: dict[str, list[Measurement]]) -> list[str]:
    every = [row for rows in measured.values() for row in rows]
    conditions = [f"Measured on: {'; '.join(sorted({literal(machine_of(row)) for row in every}))}."]
    if not any(each.row.needs == GPU for each in every):
        conditions.append("**GPUs were not measured.**")
    conditions.append("A framework runs with its defaults, on all checks, except as listed here.")
    departures = [
        f"- {first.framework.title}: {' '.join(notes(first))}"
        for first, *_ in measured.values()
        if notes(first)
    ]
    return [
        "---\nhide: [navigation, toc]\n---",
        "# Scoreboard",
        f"The catalogue found {headline(measured)}. Select a cell for its counts and findings.",
        grid.html(measured),
        "## Totals",
        "Each framework gets the checks of `opspec check NAME`, though a slow one takes only "
        "[a sample of the layers](#how-it-was-measured). The [count of all cases](../cases/index.md) "
        "is higher, as it includes the opt-in `exhaustive` checks. One defect can fail many checks, so the "
        "counts are not a ranking. They are those of a framework's main run; the grid and the defects "
        "include its other runs. A defect of a library, such as oneDNN, counts again for each framework "
        "that shows it.",
        table(["Framework", *COUNT_HEADINGS, "Defects"], [_summary(rows) for rows in measured.values()]),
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
        "\n".join(departures),
    ]


def _summary(rows: list[Measurement]) -> list:
    first, *others = rows
    page = f"{first.framework.name}.md"
    title = f"[{first.framework.title}]({page}) {literal(first.version)}"
    if others:
        title += f" ([{len(rows)} runs]({page}#other-runs))"
    return [title, *counts(first.totals()), len(_defects(rows))]
