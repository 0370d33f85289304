"""A Markdown extension that gives each clause an anchor, and a link to its cases."""

import re
from xml.etree.ElementTree import Element, SubElement

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor, UnescapeTreeprocessor

from opspec.commands.show.clauses import MARK


def _take_mark(block: Element) -> str | None:
    """If the block starts a clause, remove the mark from it and return the id."""
    if block.tag != "p" or block.text or not len(block) or block[0].tag != "strong":
        return None
    # At this stage, Markdown holds an underscore as an escape.
    mark = re.fullmatch(MARK, UnescapeTreeprocessor().unescape(block[0].text or ""))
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
