"""What assets/search.js searches: every section and clause, with its address. Cases are not in it."""

import re
from dataclasses import asdict, dataclass
from html.parser import HTMLParser
from pathlib import Path

from markdown import Markdown
from mkdocs.utils.meta import get_data

from opspec.commands.show import plain_text
from opspec.commands.show.clauses import SPEC_FOLDERS
from opspec.operators import OPERATORS
from tools.site import configuration, data_script

_HEADINGS = ("h1", "h2", "h3", "h4")
_ENDS_A_WORD = ("p", "li", "td", "th", "div", "pre")
_FORMULA = re.compile(r"\\[(\[](.*?)\\[)\]]", re.S)
# The scripts of the findings would be a third of the index, so only their names go in.
_SCRIPT = re.compile(r'^```\w+ title="(scoreboard/findings/.*?)".*?^```', re.S | re.M)
_UNSEARCHED_CLASSES = ("headerlink", "clause-label", "unsearched")


@dataclass
class Section:
    anchor: str  # Empty for the top of the page.
    title: str = ""
    text: str = ""


class _Sections(HTMLParser):
    """Cuts a page at its headings and clauses."""

    def __init__(self) -> None:
        super().__init__()
        self.sections = [Section("")]
        self.in_heading = False
        # The open tags of an element that is left out, and of its like inside it.
        self.skipped: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        classes, anchor = (attributes.get("class") or "").split(), attributes.get("id") or ""
        if self.skipped:
            if tag == self.skipped[0]:
                self.skipped.append(tag)
        elif any(name in classes for name in _UNSEARCHED_CLASSES):
            self.skipped.append(tag)
        elif "clause" in classes:
            self.sections.append(Section(anchor, title=anchor))
        elif tag in _HEADINGS:
            self.in_heading = True
            if tag != "h1":
                self.sections.append(Section(anchor))

    def handle_endtag(self, tag: str) -> None:
        if self.skipped:
            if tag == self.skipped[0]:
                self.skipped.pop()
        elif tag in _HEADINGS:
            self.in_heading = False
        elif tag in _ENDS_A_WORD:
            self.sections[-1].text += " "

    def handle_data(self, data: str) -> None:
        if self.skipped:
            return
        if self.in_heading:
            self.sections[-1].title += data
        else:
            self.sections[-1].text += _FORMULA.sub(lambda formula: plain_text.from_tex(formula[1]), data)


def sections(html: str) -> list[Section]:
    parser = _Sections()
    parser.feed(html)
    return [Section(found.anchor, found.title, " ".join(found.text.split())) for found in parser.sections]


def script(docs: Path) -> str:
    converter, pages = _converter(), []
    for path in sorted(docs.rglob("*.md")):
        folder = path.relative_to(docs).parts[0]
        if folder != "cases":
            markdown, _ = get_data(path.read_text("utf-8"))
            found = sections(converter.reset().convert(_SCRIPT.sub(r"\1", markdown)))
            address = path.relative_to(docs).with_suffix(".html").as_posix()
            pages.append({"address": address, "kind": _kind(folder), "sections": list(map(asdict, found))})
    return data_script({"operators": list(OPERATORS), "pages": pages})


def _kind(folder: str) -> str:
    if folder in SPEC_FOLDERS:
        return "spec"
    return "scoreboard" if folder == "scoreboard" else "manual"


def _converter() -> Markdown:
    """With the site's own extensions, so that headings get the same anchors."""
    options = {}
    for extension in configuration()["markdown_extensions"]:
        options |= extension if isinstance(extension, dict) else {extension: {}}
    del options["tools.site.mathml"]  # As plain text, MathML loses its exponents and fraction bars.
    return Markdown(extensions=list(options), extension_configs=options)
