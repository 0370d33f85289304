"""Refresh the site's generated blocks and pictures, and write the pages that are not committed."""

import argparse
import shutil
import sys
from pathlib import Path

from opspec import UsageError, catalogue
from opspec.commands.show import clauses
from tools.scoreboard import pages as scoreboard
from tools.site import DOCS, blocks, case_data, case_pages, search_index, type_pictures, window_pictures


def committed_files(docs: Path, cases: list[case_data.Entry]) -> dict[Path, str]:
    """What each file that is generated, in whole or in part, should hold."""
    pictures = window_pictures.draw() | type_pictures.draw()
    files = {docs / "assets" / "pictures" / f"{name}.svg": svg for name, svg in pictures.items()}
    return files | blocks.refreshed_pages(docs, {entry.case.id: entry.checks[0] for entry in cases})


def stale(files: dict[Path, str]) -> list[Path]:
    return [path for path, text in files.items() if not path.exists() or path.read_text("utf-8") != text]


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8", newline="\n")


def write_generated_pages(docs: Path, cases: list[case_data.Entry]) -> None:
    """The case browser, the scoreboard and, from all the pages, the search index."""
    known = clauses.read(docs)
    files = case_pages.pages(cases, known) | case_data.scripts(cases, known)
    shutil.rmtree(docs / "cases", ignore_errors=True)
    for name, text in files.items():
        _write(docs / "cases" / name, text)
    for name, text in scoreboard.render().items():
        _write(docs / "scoreboard" / name, text)
    _write(docs / "search" / "index.js", search_index.script(docs))


def main(arguments: list[str], docs: Path = DOCS, case_folder: str | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.site", description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="write nothing; fail if a committed file is stale"
    )
    check = parser.parse_args(arguments).check
    cases = case_data.entries(catalogue.load(case_folder))
    files = committed_files(docs, cases)
    outdated = stale(files)
    if check:
        for path in outdated:
            print(f"{path.relative_to(docs.parent)} is stale: run `{parser.prog}`")
        return int(bool(outdated))
    for path in outdated:
        _write(path, files[path])
    write_generated_pages(docs, cases)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except UsageError as error:
        sys.exit(str(error))
