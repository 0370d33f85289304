"""Pieces of Markdown that the scoreboard's pages share."""

import re
import shlex
from collections import Counter
from functools import cache

from opspec import CATALOGUE_VERSION
from opspec.commands.show import clauses
from tools.scoreboard.stored import COLUMNS, Measurement

COUNT_HEADINGS = [*map(str.capitalize, COLUMNS), "All"]
_clauses = cache(clauses.read)


def counts(total: Counter) -> list[str]:
    """The cells under COUNT_HEADINGS."""
    return [f"{count:,}" for count in (*(total[outcome] for outcome in COLUMNS), total.total())]


def machine_of(measured: Measurement) -> str:
    return f"{measured.results['hardware']} ({', '.join(measured.results['instructions'])})"


def notes(measured: Measurement) -> list[str]:
    """A sentence for each way in which a run departs from the framework's defaults, or from all checks."""
    results, total, sentences = measured.results, measured.totals(), []
    if results["catalogue"] != CATALOGUE_VERSION:
        sentences.append(f"The checks are those of catalogue {results['catalogue']}.")
    if results["variables"]:
        settings = [f"`{name}={shlex.quote(value)}`" for name, value in results["variables"].items()]
        sentences.append(f"Settings: {', '.join(settings)}.")
    if measured.row.note:
        sentences.append(measured.row.note)
    if results["layers"] < 1 and not measured.row.exhaustive:
        sentences.append(f"It took a seeded sample of {100 * results['layers']:g}% of the layers.")
    if total["not run"]:
        sentences.append(f"**{total['not run']:,} of {total.total():,} checks were not run.**")
    return sentences


def clause_link(clause: str, label: str = "") -> str:
    page = _clauses()[clause].page
    return f"[{label or clause}](../{page.parent.name}/{page.name}#{clause})"


def allowance_link(grant: str) -> str:
    return clause_link(f"allow.{re.split('[:=]', grant)[0]}", grant)


def literal(text: str) -> str:
    """A framework's own words, with nothing that Markdown or HTML would act on."""
    return "".join(f"&#{ord(c)};" if c in "\\`*_[]{}<>&|$" else c for c in text)


def table(header: list[str], rows: list[list]) -> str:
    rule = ["--:" if heading in (*COUNT_HEADINGS, "Checks", "Defects") else "---" for heading in header]
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in [header, rule, *rows])
