"""Find case files, load them and select checks."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from opspec import CATALOGUE_VERSION, UsageError, yamlfile
from opspec.checks import Check, Mistake, checks_of
from opspec.operators import OPERATORS, Operator
from opspec.schema import Case, CaseFile, Input
from opspec.settings import Settings
from opspec.yamlfile import Mapping, Misread

_PACKAGE = Path(__file__).parent
BUNDLED = _PACKAGE / "cases" if (_PACKAGE / "cases").is_dir() else _PACKAGE.parents[1] / "cases"
OPT_IN_TAG = "exhaustive"


def load(folder: str | None = None, ops: Iterable[str] = (), exhaustive: bool = True) -> list[Check]:
    """Checks in file order. `ops` and `exhaustive` only spare reading bundled files; `select` filters."""
    if folder is None:
        paths = [
            path for op in dict.fromkeys(ops or OPERATORS) for path in sorted(BUNDLED.glob(f"{op}/*.yaml"))
        ]
        paths = [path for path in paths if exhaustive or path.stem != OPT_IN_TAG]
    elif Path(folder).is_file():
        paths = [Path(folder)]
    else:
        found = sorted(Path(folder).rglob("*"))
        paths = [
            p for p in found if p.suffix.lower() in (".yaml", ".yml") and p.name[0] != "." and p.is_file()
        ]
        if not paths:
            raise UsageError(
                f"{folder}: {'no .yaml or .yml file' if found else 'no such folder, or it is empty'}"
            )
    checks: dict[str, Check] = {}
    for path in paths:
        for check in load_file(path):
            if checks.setdefault(check.id, check) is not check:
                raise UsageError(f"{check.place}: duplicate id {check.id}, first at {checks[check.id].place}")
    return list(checks.values())


def load_file(path: Path) -> list[Check]:
    try:
        document = yamlfile.read(path)
        file = yamlfile.convert(document, CaseFile, document.line)
        if file.op not in OPERATORS:
            raise Misread(document.lines["op"], f"unknown operator {file.op!r}; see `opspec list`")
        checks: list[Check] = []
        sequences: dict[str, list[list[Check]]] = {}
        for node in file.cases:
            line = getattr(node, "line", document.lines["cases"])
            made = _case_checks(node, OPERATORS[file.op], line)
            made[0].case.tags += file.tags
            earlier = sequences.setdefault(made[0].case.sequence, []) if made[0].case.sequence else []
            for check in made:
                check.place = f"{path}:{line}"
                check.prelude = [
                    next((c for c in step if c.dtype == check.dtype), step[0]) for step in earlier
                ]
            earlier.append(made)
            checks += made
        return checks
    except Misread as error:
        raise error.at(path) from None


def _case_checks(node: Any, op: Operator, line: int) -> list[Check]:
    try:
        case = yamlfile.convert(node, Case, line)
    except Misread:
        # msgspec does not say which entry of a mapping is wrong, so try each by itself.
        inputs = node.get("inputs") if isinstance(node, Mapping) else None
        for name, tensor in inputs.items() if isinstance(inputs, Mapping) else ():
            if tensor != "null":
                yamlfile.convert(tensor, Input, inputs.lines[name])  # type: ignore[union-attr]
        raise
    try:
        return checks_of(case, op)
    except Mistake as mistake:
        for key in mistake.keys:
            if isinstance(node, Mapping) and key in node:
                node, line = node[key], node.lines[key]
        raise Misread(line, f"{case.id}: {mistake}") from None


def select(settings: Settings) -> list[Check]:
    """The checks that the settings ask for, smallest first."""
    for op in settings.op:
        if op not in OPERATORS:
            raise UsageError(f"unknown operator {op!r}; there are {', '.join(OPERATORS)}")
    if not 1 <= settings.catalogue <= CATALOGUE_VERSION:
        raise UsageError(f"no catalogue version {settings.catalogue}: the newest here is {CATALOGUE_VERSION}")
    loaded = load(settings.cases, settings.op, OPT_IN_TAG in settings.tag)
    tags = {tag for check in loaded for tag in check.case.tags}
    for tag in settings.tag:
        if tag not in tags:
            raise UsageError(f"no selected case has the tag {tag!r}; there are: {', '.join(sorted(tags))}")
    checks = [
        check
        for check in loaded
        if (not settings.op or check.op.name in settings.op)
        and (not settings.tag or not set(settings.tag).isdisjoint(check.case.tags))
        and in_force(check, settings)
        and settings.keyword in check.id
    ]
    if not checks:
        raise UsageError("no check is selected; `opspec list` shows what there is")
    # A sequence takes the place of its first step, and so stays together.
    position = {check: index for index, check in enumerate(loaded)}

    def order(check: Check) -> tuple[int, int, int]:
        head = check.prelude[0] if check.prelude else check
        return head.size, position[head], len(check.prelude)

    return sorted(checks, key=order)


def in_force(check: Check, settings: Settings) -> bool:
    """Whether a run without filters would take the check."""
    opted_in = OPT_IN_TAG not in check.case.tags or OPT_IN_TAG in settings.tag
    return opted_in and check.case.since <= settings.catalogue


def find(check_id: str, folder: str | None) -> list[Check]:
    """The check with this id, or all the checks of the case with this id."""
    op = check_id.partition("/")[0]
    found = [c for c in load(folder, [op] if op in OPERATORS else []) if check_id in (c.id, c.case.id)]
    if not found:
        raise UsageError(f"no case or check has the id {check_id!r}; `opspec list -k TEXT` searches")
    return found
