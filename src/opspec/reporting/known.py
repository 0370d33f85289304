"""Lists of known failures."""

from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Literal

import yaml
from msgspec import Meta

from opspec import catalogue
from opspec.catalogue import yamlfile
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import Record
from opspec.catalogue.yamlfile import LineError
from opspec.judging.result import Result
from opspec.reporting.wording import headline
from opspec.settings import Selection

Text = Annotated[str, Meta(pattern=r"\S")]


class Entry(Record):
    id: Text  # Of a check or a case, or a pattern with * and ?.
    reason: Text


class _File(Record):
    format: int
    known: list[Entry] | Literal["", "~", "null"]  # Empty text is what `known:` alone reads as.


class Known:
    def __init__(self, path: str | None) -> None:
        self.path, self.entries = path, dict[str, Entry]()
        if path:
            try:
                document = yamlfile.read(Path(path))
                listed = yamlfile.convert(document, _File, document.line).known
                for entry, node in zip(listed if isinstance(listed, list) else [], document["known"]):
                    if self.entries.setdefault(entry.id, entry) is not entry:
                        raise LineError(node.line, f"duplicate id {entry.id}")
            except LineError as error:
                raise error.at(Path(path)) from None
        self.patterns = [name for name in self.entries if "*" in name or "?" in name]

    def matching(self, check: Check) -> list[Entry]:
        # Brackets stay text: users' own ids may hold shapes.
        patterns = [name for name in self.patterns if fnmatchcase(check.id, name.replace("[", "[[]"))]
        return [self.entries[name] for name in (check.id, check.case.id, *patterns) if name in self.entries]

    def stale(self, results: list[Result], selection: Selection) -> dict[str, str]:
        """The entries that should go, and why. One stays unless all its checks ran."""
        needed = {
            e.id for result in results if result.outcome == "known" for e in self.matching(result.check)
        }
        if needed == self.entries.keys():  # Spares loading the whole catalogue.
            return {}
        outcomes = {result.check.id: result.outcome for result in results}
        seen: dict[str, set[str]] = {name: set() for name in self.entries}
        for folder in dict.fromkeys([selection.cases, None]):
            if all(seen.values()):  # Beside a user's own cases, the catalogue can only excuse a stray id.
                break
            for check in catalogue.load(folder):
                could_run = folder == selection.cases and catalogue.in_force(check, selection)
                for entry in self.matching(check):
                    seen[entry.id].add(outcomes.get(check.id, "not run") if could_run else "unsupported")
        stale = {name: "matches no check" for name, found in seen.items() if not found}
        for name, found in seen.items():
            if "passed" in found and found <= {"passed", "unsupported", "waived"}:
                stale[name] = "now passes"
        return stale


def updated_list(path: str, results: list[Result], failing: list[Result], selection: Selection) -> str:
    """The text of the list at `path`, less its stale entries and with this run's failures."""
    old = Known(path if Path(path).exists() else None)
    stale = old.stale(results, selection)
    reasons = {name: entry.reason for name, entry in old.entries.items() if name not in stale}
    for result in failing:
        if not old.matching(result.check):
            reasons[result.check.id] = result.excuse or f"{result.outcome}: {headline(result)}"
    known = [{"id": name, "reason": reason} for name, reason in reasons.items()]
    return yaml.safe_dump({"format": 1, "known": known}, sort_keys=False, allow_unicode=True, width=200)
