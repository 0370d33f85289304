"""Find the clauses in the spec's pages, which a wheel carries.

A clause starts with a paragraph that opens with `**§ its.id**`, and runs to the next clause or heading.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from opspec import UsageError

_PACKAGE = Path(__file__).parents[2]
DOCS = _PACKAGE / "docs" if (_PACKAGE / "docs").is_dir() else _PACKAGE.parents[1] / "docs"
SPEC_FOLDERS = ("operators", "extended", "rules")
MARK = r"§ ([a-z0-9_]+\.[a-z0-9-]+)"
_CLAUSE = re.compile(rf"^\*\*{MARK}\*\*(.*?)(?=^\*\*§|^#+ |\Z)", re.M | re.S)


@dataclass(frozen=True)
class Clause:
    id: str
    page: Path
    markdown: str

    @property
    def address(self) -> str:
        """On the site, from its root."""
        return f"{self.page.parent.name}/{self.page.stem}.html#{self.id}"


def spec_pages(docs: Path = DOCS) -> list[Path]:
    return [page for folder in SPEC_FOLDERS for page in sorted(docs.glob(f"{folder}/*.md"))]


def read(docs: Path = DOCS) -> dict[str, Clause]:
    """The clauses by id, in reading order."""
    clauses: dict[str, Clause] = {}
    for page in spec_pages(docs):
        for clause_id, markdown in _CLAUSE.findall(page.read_text("utf-8")):
            if clause_id in clauses:
                first = clauses[clause_id].page
                raise UsageError(f"{page}: the clause {clause_id} already stands in {first}")
            clauses[clause_id] = Clause(clause_id, page, markdown.strip())
    return clauses
