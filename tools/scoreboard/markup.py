"""Pieces of Markdown that the scoreboard's pages share."""

from collections import Counter
from functools import cache

from opspec.commands.show import clauses
from tools.scoreboard.stored import COLUMNS

COUNT_HEADINGS = [*map(str.capitalize, COLUMNS), "All"]
_clauses = cache(clauses.read)


def counts(total: Counter) -> list[str]:
    """The cells under COUNT_HEADINGS."""
    return [f"{count:,}" for count in (*(total[outcome] for outcome in COLUMNS), total.total())]


def clause_link(clause: str, label: str = "") -> str:
    page = _clauses()[clause].page
    return f"[{label or clause}](../{page.parent.name}/{page.name}#{clause})"


def allowance_link(grant: str) -> str:
    return clause_link(f"allow.{grant.partition(':')[0]}", grant)


def literal(text: str) -> str:
    """A framework's own words, with nothing that Markdown or HTML would act on."""
    return "".join(f"&#{ord(c)};" if c in "\\`*_[]{}<>&|$" else c for c in text)


def table(header: list[str], rows: list[list]) -> str:
    rule = ["--:" if heading in (*COUNT_HEADINGS, "Checks", "Defects") else "---" for heading in header]
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in [header, rule, *rows])
