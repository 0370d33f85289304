"""A list of known failures: what it excuses, and which of its entries are stale."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from opspec import catalogue
from opspec.catalogue import yamlfile
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import Record
from opspec.catalogue.yamlfile import LineError
from opspec.judging.result import BAD, Result
from opspec.operators import OPERATORS
from opspec.settings import Selection

Text = Annotated[str, Meta(pattern=r"\S")]
_EXCUSABLE = (*BAD, "unsupported")


class Entry(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True, omit_defaults=True):
    id: Text  # Of a check or a case, or a pattern with * and ?.
    outcome: Literal[_EXCUSABLE] | None = None  # type: ignore[valid-type]  # With none, it excuses any.
    optional: bool = False  # It may pass.
    reason: Text


class _File(Record):
    format: int
    known: list[Entry] | Literal["", "~", "null"]  # Empty text is what `known:` alone reads as.


class Known:
    def __init__(self, path: str | None) -> None:
        self.path, self.entries = path, dict[str, list[Entry]]()  # By id.
        if path:
            try:
                self._read(yamlfile.read(Path(path)))
            except LineError as error:
                raise error.at(Path(path)) from None
        self.patterns = [name for name in self.entries if "*" in name or "?" in name]

    def _read(self, document: yamlfile.Mapping) -> None:
        listed = yamlfile.convert(document, _File, document.line).known
        for entry, node in zip(listed if isinstance(listed, list) else [], document["known"]):
            begun, colon, _ = entry.reason.partition(":")
            if entry.outcome is None and colon and begun in _EXCUSABLE:  # As opspec 1.0 wrote its lists.
                entry = structs.replace(entry, outcome=begun)
            if any(other.outcome == entry.outcome for other in self.entries.get(entry.id, [])):
                raise LineError(node.line, f"duplicate id {entry.id}")
            self.entries.setdefault(entry.id, []).append(entry)

    def __iter__(self) -> Iterator[Entry]:
        return (entry for entries in self.entries.values() for entry in entries)

    def matching(self, check: Check) -> list[Entry]:
        # Brackets stay text: users' own ids may hold shapes.
        patterns = [name for name in self.patterns if fnmatchcase(check.id, name.replace("[", "[[]"))]
        return [
            entry for name in (check.id, check.case.id, *patterns) for entry in self.entries.get(name, [])
        ]

    def excusing(self, result: Result) -> list[Entry]:
        return [entry for entry in self.matching(result.check) if entry.outcome in (None, result.own_outcome)]

    def stale(self, results: list[Result], failing: list[Result], selection: Selection) -> dict[Entry, str]:
        """The entries that should go, and why. One stays unless all its checks ran."""
        needed = {entry for result in failing for entry in self.excusing(result)}
        seen: dict[Entry, set[str]] = {entry: set() for entry in self if entry not in needed}
        outcomes = {result.check.id: result.own_outcome for result in results}
        ops = {entry.id.partition("/")[0] for entry in seen}  # Only their files are read, if all name one.
        for folder in dict.fromkeys([selection.cases, None]):
            if all(seen.values()):  # Beside a user's own cases, the catalogue can only excuse a stray id.
                break
            for check in catalogue.load(folder, ops if ops <= OPERATORS.keys() else ()):
                could_run = folder == selection.cases and catalogue.in_force(check, selection)
                for entry in self.matching(check):
                    if entry in seen:
                        seen[entry].add(outcomes.get(check.id, "not run") if could_run else "left out")
        return {entry: why for entry in seen if (why := _staleness(entry, seen[entry]))}


def _staleness(entry: Entry, outcomes: set[str]) -> str:
    if not outcomes:
        return "matches no check"
    telling = outcomes - {"unsupported", "waived", "left out"}
    if entry.optional or not telling or not outcomes.isdisjoint({"not run", entry.outcome}):
        return ""
    return "now passes" if telling == {"passed"} else f"is no longer {entry.outcome}"
