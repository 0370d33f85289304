"""The pages of the case browser. They hold no case: assets/cases.js loads those that a reader asks for."""

import json
from collections import Counter
from html import escape
from itertools import groupby

from opspec.catalogue.schema import OPT_IN_TAG
from opspec.commands.show.clauses import Clause, spec_pages
from tools.site import DOCS
from tools.site.blocks import EXAMPLE
from tools.site.case_data import Entry, grouped


def pages(cases: list[Entry], clauses: dict[str, Clause]) -> dict[str, str]:
    """Each page's text, by its path under docs/cases/."""
    operators = grouped(cases, lambda entry: [entry.op])
    citing = grouped(cases, lambda entry: entry.case.clauses)
    folders = {page.stem: page.parent.name for page in spec_pages(DOCS)}
    made = {"index.md": _index(cases, operators, clauses, citing)}
    for op, of_op in operators.items():
        intro = f"[`{op}`](../../{folders[op]}/{op}.md) has {_count(of_op)}. [All operators](../index.md)"
        # The operator's page links to its example, and MkDocs wants to find that anchor.
        anchor = f'<span id="{op}/{EXAMPLE}" hidden></span>'
        made[f"{op}/index.md"] = _page(f"Cases for {op}", intro, _browser(of_op) + anchor)
        for topic, of_topic in grouped(of_op, lambda entry: [entry.topic]).items():
            intro = f"This file has {_count(of_topic)}. [All the cases for `{op}`](index.md)"
            made[f"{op}/{topic}.md"] = _page(f"{op}/{topic}", intro, _browser(of_topic, topic=topic))
    for clause in clauses.values():
        link = f"../../{clause.page.parent.name}/{clause.page.name}#{clause.id}"
        intro = f"[Read the clause]({link}). It is tested by {_count(citing[clause.id])}."
        body = _browser(citing[clause.id], clause=clause.id)
        made[f"clauses/{clause.id}.md"] = _page(f"Cases for {clause.id}", intro, body)
    return made


def _checks(cases: list[Entry]) -> int:
    return sum(len(entry.checks) for entry in cases)


def _count(cases: list[Entry]) -> str:
    counts = {"case": len(cases), "check": _checks(cases)}
    return " with ".join(
        f"1 {noun}" if count == 1 else f"{count:,} {noun}s" for noun, count in counts.items()
    )


def _page(title: str, intro: str, body: str) -> str:
    front = {"title": escape(title), "hide": ["navigation", "toc", "footer"]}
    return f"---\n{json.dumps(front)}\n---\n\n<h1>{escape(title)}</h1>\n\n{intro}\n\n{body}\n"


def _browser(cases: list[Entry], **only: str) -> str:
    """`only` is the topic or the clause that the page is about."""
    scope = {"operators": Counter(entry.op for entry in cases), **only}
    return (
        f'<div id="cases" data-scope="{escape(json.dumps(scope))}">'
        "<noscript>The case browser needs JavaScript. In a terminal, use <code>opspec list</code> and "
        "<code>opspec show ID</code>.</noscript></div>\n"
        '<script src="../../assets/cases.js" defer></script>\n'
    )


def _index(
    cases: list[Entry],
    operators: dict[str, list[Entry]],
    clauses: dict[str, Clause],
    citing: dict[str, list[Entry]],
) -> str:
    intro = (
        "A *case* is one call with its expected result, and a *check* is one case in one dtype. "
        "To see one, paste its id into the search box. A default run takes every check that is not opt-in."
    )
    parts = grouped(cases, lambda entry: [_part(entry)])
    by_operator = {f"[`{op}`]({op}/index.md)": of_op for op, of_op in operators.items()}
    blocks = [
        _counts_table("Part", dict(sorted(parts.items())) | {"**All**": cases}),
        "## By operator",
        _counts_table("Operator", by_operator),
        "## By clause",
    ]
    for page, on_page in groupby(clauses.values(), lambda clause: clause.page):
        links = [f"[{c.id}](clauses/{c.id}.md)&nbsp;({len(citing[c.id]):,})" for c in on_page]
        blocks.append(f"**{page.stem}**: {', '.join(links)}")
    return _page("Cases", intro, "\n\n".join(blocks))


def _part(entry: Entry) -> str:
    if OPT_IN_TAG in entry.case.tags:
        return f"Opt-in, with `--tag {OPT_IN_TAG}`"
    return "Catalogue 1" if entry.case.since == 1 else f"Catalogue {entry.case.since} adds"


def _counts_table(heading: str, groups: dict[str, list[Entry]]) -> str:
    rows = [f"| {name} | {len(cases):,} | {_checks(cases):,} |" for name, cases in groups.items()]
    return "\n".join([f"| {heading} | Cases | Checks |", "|---|--:|--:|", *rows])
