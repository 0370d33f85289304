"""The first step: find case files, load them and select checks."""

import re
from collections.abc import Iterable
from pathlib import Path

from opspec import CATALOGUE_VERSION, UsageError
from opspec.catalogue import casefile
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import DTYPES, OPT_IN_TAG, SWEEP_TAG
from opspec.operators import OPERATORS
from opspec.settings import Selection

_PACKAGE = Path(__file__).parents[1]
BUNDLED = _PACKAGE / "cases" if (_PACKAGE / "cases").is_dir() else _PACKAGE.parents[1] / "cases"


def load(
    folder: str | None = None,
    ops: Iterable[str] = (),
    exhaustive: bool = True,
    unread: Iterable[str] = (),
    version: int = CATALOGUE_VERSION,
) -> list[Check]:
    """Checks in file order. The other arguments only spare reading bundled files; `select` filters."""
    if folder is None:
        topics_left_out = {*unread} if exhaustive else {*unread, OPT_IN_TAG}
        paths = [
            path for op in dict.fromkeys(ops or OPERATORS) for path in sorted(BUNDLED.glob(f"{op}/*.yaml"))
        ]
        paths = [path for path in paths if re.sub(r"-\d+$", "", path.stem) not in topics_left_out]
    elif Path(folder).is_file():
        paths = [Path(folder)]
    else:
        found = sorted(Path(folder).rglob("*"))
        paths = [path for path in found if _is_case_file(path, folder)]
        if not paths:
            raise UsageError(
                f"{folder}: {'no .yaml or .yml file' if found else 'no such folder, or it is empty'}"
            )
    checks: list[Check] = []
    firsts: dict[str, Check] = {}
    for path in paths:
        for check in casefile.load(path, folder is None, version):
            first = firsts.setdefault(check.case.id, check)
            if first.case is not check.case:
                raise UsageError(f"{check.place}: duplicate id {check.case.id!r}, first at {first.place}")
            checks.append(check)
    return checks


def _is_case_file(path: Path, folder: str) -> bool:
    """Hidden files and folders are those of editors and tools. A broken link counts, so that it is told."""
    hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
    return path.suffix.lower() in (".yaml", ".yml") and not hidden and (path.is_file() or not path.exists())


def select(selection: Selection) -> list[Check]:
    """The checks that the selection asks for: smallest first, but the layers after all the others."""
    for op in selection.op:
        if op not in OPERATORS:
            raise UsageError(f"unknown operator {op!r}; there are {', '.join(OPERATORS)}")
    for dtype in selection.dtype:
        if dtype not in DTYPES:
            raise UsageError(f"unknown dtype {dtype!r}; there are {', '.join(DTYPES)}")
    if not 1 <= selection.version <= CATALOGUE_VERSION:
        raise UsageError(f"no catalogue version {selection.version}: the newest here is {CATALOGUE_VERSION}")
    unread = [*selection.exclude_tag, *([SWEEP_TAG] if selection.version == 1 else [])]
    loaded = load(selection.cases, selection.op, OPT_IN_TAG in selection.tag, unread, selection.version)
    tags = {tag for check in loaded for tag in check.case.tags}
    for tag in selection.tag:
        if tag not in tags:
            raise UsageError(f"no selected case has the tag {tag!r}; there are: {', '.join(sorted(tags))}")
    checks = [
        check
        for check in loaded
        if (not selection.op or check.op.name in selection.op)
        and (not selection.tag or not set(selection.tag).isdisjoint(check.case.tags))
        and set(selection.exclude_tag).isdisjoint(check.case.tags)
        and in_force(check, selection)
        and (not selection.dtype or check.dtype in selection.dtype)
        and selection.keyword in check.id
        and not any(text in check.id for text in selection.exclude if text)
    ]
    if selection.version == 1:
        checks = [check for check in checks if in_catalogue_1(check, selection)] or checks
    if not checks:
        raise UsageError("no check is selected; `opspec list` shows what there is")
    # A sequence takes the place of its first step, and so stays together.
    position = {check: index for index, check in enumerate(loaded)}

    def order(check: Check) -> tuple[bool, int, int, int]:
        head = check.prelude[0] if check.prelude else check
        return SWEEP_TAG in head.case.tags, head.size, position[head], len(check.prelude)

    return sorted(checks, key=order)


def in_force(check: Check, selection: Selection) -> bool:
    """Whether a run without filters would take the check."""
    opted_in = OPT_IN_TAG not in check.case.tags or OPT_IN_TAG in selection.tag
    return opted_in and check.case.since <= selection.version


def in_catalogue_1(check: Check, selection: Selection) -> bool:
    """Whether its tags selected the check in catalogue 1, where a case tagged `extended` had no other tag."""
    by_topic = selection.tag and "extended" not in selection.tag and not selection.cases
    return check.case.since == 1 and not (by_topic and "extended" in check.case.tags)


def find(check_id: str, folder: str | None) -> list[Check]:
    """The check with this id, or all the checks of the case with this id."""
    op = check_id.partition("/")[0]
    found = [c for c in load(folder, [op] if op in OPERATORS else []) if check_id in (c.id, c.case.id)]
    if not found:
        raise UsageError(f"no case or check has the id {check_id!r}; `opspec list -k TEXT` searches")
    return found
