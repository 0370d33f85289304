"""Clauses: where they stand, and a Markdown extension that gives each an anchor and a link to its cases.

A clause starts with a paragraph that opens with `**§ its.id**`, and runs to the next clause or heading.
"""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

from opspec import UsageError

SPEC_FOLDERS = ("operators", "extended", "rules")
_MARK = r"§ ([a-z0-9_]+\.[a-z0-9-]+)"


def spec_pages(docs: Path) -> list[Path]:
    return [page for folder in SPEC_FOLDERS for page in sorted(docs.glob(f"{folder}/*.md"))]


def clause_pages(docs: Path) -> dict[str, Path]:
    """Each clause's id and its page, in reading order."""
    pages: dict[str, Path] = {}
    for page in spec_pages(docs):
        for clause in re.findall(rf"^\*\*{_MARK}\*\*", page.read_text("utf-8"), re.M):
            if clause in pages:
                raise UsageError(f"{page}: the clause {clause} already stands in {pages[clause]}")
            pages[clause] = page
    return pages


def _take_mark(block: Element) -> str | None:
    """If the block starts a clause, remove the mark from it and return the id."""
    if block.tag != "p" or block.text or not len(block) or block[0].tag != "strong":
        return None
    mark = re.fullmatch(_MARK, block[0].text or "")
    if mark:
        block.text = block[0].tail
        del block[0]
    return mark and mark[1]


class _Clauses(Treeprocessor):
    def run(self, root: Element) -> None:
        blocks, parent = list(root), root
        root[:] = []
        for block in blocks:
            if clause := _take_mark(block):
                parent = SubElement(root, "div", {"class": "clause", "id": clause})
                label = SubElement(parent, "p", {"class": "clause-label"})
                SubElement(label, "a", href=f"#{clause}").text = clause
                label[0].tail = " "
                SubElement(label, "a", href=f"../cases/clauses/{clause}.md").text = "cases"
            elif re.fullmatch("h[1-6]", block.tag):
                parent = root
            parent.append(block)


class Clauses(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # After inline markup is parsed (20), and before MkDocs collects anchors (5) and resolves links (0).
        md.treeprocessors.register(_Clauses(md), "clauses", 15)


makeExtension = Clauses
