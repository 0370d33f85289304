"""The case browser: every case with its YAML, and for each clause the cases that cite it.

Bodies are HTML, which builds far faster than Markdown and leaves a case's text no way to become markup.
"""

import json
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from html import escape
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from opspec.catalogue.checks import Check
from opspec.catalogue.schema import Case

EXAMPLE = "basics/worked-example"
PAGE_CHARACTERS = 80_000


@dataclass
class Entry:
    check: Check  # The case's first.
    topic: str  # Its file, as `<operator>/<name>`.
    yaml: str
    page: str = ""

    @property
    def case(self) -> Case:
        return self.check.case


def entries(checks: list[Check]) -> list[Entry]:
    found = []
    firsts = [check for check in checks if check.dtype == check.case.dtypes[0]]
    for path, group in groupby(firsts, lambda check: Path(check.place.rpartition(":")[0])):
        in_file, lines = list(group), path.read_text("utf-8").split("\n")
        starts = [int(check.place.rpartition(":")[2]) - 1 for check in in_file]
        for check, start, end in zip(in_file, starts, [*starts[1:], None]):
            yaml = textwrap.dedent("\n".join(lines[start:end])).rstrip()
            found.append(Entry(check, f"{check.op.name}/{path.stem}", yaml))
    return found


def pages(cases: list[Entry], clauses: dict[str, Path]) -> dict[str, str]:
    """Each page's text, by its path under docs/cases/."""
    made = {}
    for topic, in_topic in _by(cases, lambda entry: [entry.topic]).items():
        # The operator's page links to the topic's first page for its example.
        in_topic.sort(key=lambda entry: not entry.case.id.endswith(EXAMPLE))
        op = in_topic[0].check.op.name
        intro = f"{_count(in_topic)}, among [the cases for `{op}`](index.md)."
        for name, shown, body in _paginate(topic, in_topic, _case):
            made[f"{name}.md"] = _page(topic, intro, body)
            for entry in shown:
                entry.page = name
    basics_first = sorted(cases, key=lambda entry: not entry.topic.endswith("/basics"))
    citing = _by(basics_first, lambda entry: entry.case.clauses)
    for clause, source in clauses.items():
        link = f"../../{source.parent.name}/{source.name}#{clause}"
        intro = f"[Read the clause]({link}). It is held by {_count(citing[clause])}."
        for name, _, body in _paginate(f"clauses/{clause}", citing[clause], _mention):
            made[f"{name}.md"] = _page(f"Cases for {clause}", intro, body)
    operators = _by(cases, lambda entry: [entry.check.op.name])
    for op, of_op in operators.items():
        made[f"{op}/index.md"] = _operator_page(op, of_op)
    made["index.md"] = _index(cases, operators, clauses, citing)
    return made


def _by(cases: list[Entry], keys: Callable[[Entry], Iterable[str]]) -> defaultdict[str, list[Entry]]:
    groups = defaultdict(list)
    for entry in cases:
        for key in keys(entry):
            groups[key].append(entry)
    return groups


def _checks(cases: list[Entry]) -> int:
    return sum(len(entry.case.dtypes) for entry in cases)


def _count(cases: list[Entry]) -> str:
    counts = {"case": len(cases), "check": _checks(cases)}
    return " with ".join(f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items())


def _page(title: str, intro: str, body: str) -> str:
    heading = f"<h1>{escape(title)}</h1>"
    front = {"title": escape(title), "search": {"exclude": True}, "hide": ["navigation", "toc", "footer"]}
    return f"---\n{json.dumps(front)}\n---\n\n{heading}\n\n{intro}\n\n{body}\n"


def _paginate(
    stem: str, cases: list[Entry], render: Callable[[Entry], str]
) -> Iterator[tuple[str, list[Entry], str]]:
    """Each page's name, cases and body."""
    chunks: list[list[tuple[Entry, str]]] = [[]]
    room = PAGE_CHARACTERS
    for entry in cases:
        text = render(entry)
        if len(text) > room and chunks[-1]:
            chunks.append([])
            room = PAGE_CHARACTERS
        chunks[-1].append((entry, text))
        room -= len(text)
    names = [stem, *(f"{stem}.{number}" for number in range(2, len(chunks) + 1))]
    for name, chunk in zip(names, chunks):
        links = [
            f'<b aria-current="page">{number}</b>' if other == name else _link(other, str(number))
            for number, other in enumerate(names, 1)
        ]
        pager = f'<nav class="pager" aria-label="Pages">{" ".join(links)}</nav>' * (len(names) > 1)
        body = "\n".join(['<div class="cases">', pager, *(text for _, text in chunk), pager, "</div>"])
        yield name, [entry for entry, _ in chunk], body


def _link(page: str, text: str, anchor: str = "") -> str:
    """From a page one folder down, as all are but the index."""
    return f'<a href="../{quote(page)}.html{"#" * bool(anchor)}{quote(anchor)}">{escape(text)}</a>'


def _case(entry: Entry) -> str:
    case = entry.case
    clauses = " ".join(_link(f"clauses/{clause}", clause) for clause in case.clauses)
    return (
        f'<section id="{escape(case.id)}"><h2><a href="#{quote(case.id)}">{escape(case.id)}</a></h2>'
        f'<p>{escape(case.why)}</p><p class="cited">{clauses}</p>'
        f"<pre><code>{escape(entry.yaml, quote=False)}</code></pre></section>"
    )


def _mention(entry: Entry) -> str:
    return (
        f'<p class="mention">{_link(entry.page, entry.case.id, entry.case.id)} {escape(entry.case.why)}</p>'
    )


def _operator_page(op: str, cases: list[Entry]) -> str:
    rows = "".join(
        f"<tr><td>{_link(topic, topic)}</td><td>{len(of_topic)}</td><td>{_checks(of_topic)}</td></tr>"
        for topic, of_topic in _by(cases, lambda entry: [entry.topic]).items()
    )
    head = "<tr><th>File</th><th>Cases</th><th>Checks</th></tr>"
    table = f"<table><thead>{head}</thead><tbody>{rows}</tbody></table>"
    return _page(f"Cases for {op}", f"{_count(cases)}, among [all the cases](../index.md).", table)


def _index(
    cases: list[Entry],
    operators: dict[str, list[Entry]],
    clauses: dict[str, Path],
    citing: dict[str, list[Entry]],
) -> str:
    lines = ["## By operator", "", "| Operator | Cases | Checks |", "|---|--:|--:|"]
    lines += [f"| [`{op}`]({op}/index.md) | {len(of):,} | {_checks(of):,} |" for op, of in operators.items()]
    lines += ["", "## By clause"]
    for source, group in groupby(clauses, clauses.__getitem__):
        links = ", ".join(
            f"[{clause}](clauses/{clause}.md)&nbsp;({len(citing[clause]):,})" for clause in group
        )
        lines += ["", f"**{source.stem}**: {links}"]
    intro = f"The catalogue has {_count(cases)}. A check is one case in one dtype."
    return _page("Cases", intro, "\n".join(lines))
