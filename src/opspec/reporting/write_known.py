"""Bring a list of known failures up to date with a run."""

import msgspec
import yaml

from opspec import UsageError, catalogue
from opspec.catalogue import yamlfile
from opspec.catalogue.checks import Check
from opspec.judging.result import Cause, Result
from opspec.output import printable, shortened
from opspec.reporting.known import Entry, Known
from opspec.reporting.wording import own_message
from opspec.settings import Selection


def updated(
    old: Known, given: Known, results: list[Result], failing: list[Result], selection: Selection
) -> str:
    """The text of the old list, less its stale entries and with this run's failures."""
    stale = old.stale(results, failing, selection)
    new: dict[tuple[str, str], Entry] = {}
    unlisted = [result for result in failing if not old.excusing(result)]
    folds = _folds(results, selection) if any(r.own_outcome == "unsupported" for r in unlisted) else set()
    for result in unlisted:
        # A failure is never folded: its pattern would excuse later bugs.
        name = next((pattern for pattern in _patterns(result.check) if pattern in folds), result.check.id)
        reason = (
            shortened(printable(own_message(result).partition("\n")[0]), 160).strip() or "no reason given"
        )
        entry = next(iter(given.excusing(result)), Entry(id=name, reason=reason))
        new.setdefault(
            (name, result.own_outcome), msgspec.structs.replace(entry, id=name, outcome=result.own_outcome)
        )
    entries = [*(entry for entry in old if entry not in stale), *new.values()]
    document = {"format": 1, "known": msgspec.to_builtins(entries)}
    text = yaml.dump(document, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=200)
    try:
        yamlfile.parse(text.encode())
    except yamlfile.LineError as error:
        raise UsageError(f"{len(entries):,} entries are too many for a list, as {error.cause}") from None
    return text


def _patterns(check: Check) -> list[str]:
    """The patterns for the groups that a check belongs to, the widest first."""
    op, *rest = check.case.id.split("/")
    patterns = [f"{op}/*", f"*/{check.dtype}"]
    if rest:
        patterns.append(f"{op}/*/{check.dtype}")
    if rest[1:]:
        patterns += [f"{op}/{rest[0]}/*", f"{op}/{rest[0]}/*/{check.dtype}"]
    return patterns


def _folds(results: list[Result], selection: Selection) -> set[str]:
    """The patterns that match only what is unsupported or waived, even among the checks that did not run."""
    outcomes = {result.check.id: result.own_outcome for result in results}
    absent = {result.check.op.name for result in results if result.cause is Cause.NO_FUNCTION}
    folds, spoiled = set(), set()
    for check in catalogue.load(selection.cases, exhaustive=False):
        if check.op.name in absent or outcomes.get(check.id) == "unsupported":
            folds.update(_patterns(check))
        elif outcomes.get(check.id) != "waived" and catalogue.in_force(check, selection):
            spoiled.update(_patterns(check))
    return folds - spoiled
