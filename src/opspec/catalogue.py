"""Find case files, load them and select checks."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from opspec import CATALOGUE_VERSION, UsageError, limits, yamlfile
from opspec.checks import Check, Mistake, checks_of, work_of
from opspec.operators import OPERATORS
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
        paths = [path for path in found if _is_case_file(path, folder)]
        if not paths:
            raise UsageError(
                f"{folder}: {'no .yaml or .yml file' if found else 'no such folder, or it is empty'}"
            )
    checks: list[Check] = []
    firsts: dict[str, Check] = {}
    for path in paths:
        for check in load_file(path, limited=folder is not None):
            first = firsts.setdefault(check.case.id, check)
            if first.case is not check.case:
                raise UsageError(f"{check.place}: duplicate id {check.case.id!r}, first at {first.place}")
            checks.append(check)
    return checks


def _is_case_file(path: Path, folder: str) -> bool:
    """Hidden files and folders are those of editors and tools. A broken link counts, so that it is told."""
    hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
    return path.suffix.lower() in (".yaml", ".yml") and not hidden and (path.is_file() or not path.exists())


def load_file(path: Path, limited: bool = True) -> list[Check]:
    """Without `limited`, time is saved on the limits on work: for files that are known to be within them."""
    try:
        document = yamlfile.read(path)
        file = yamlfile.convert(document, CaseFile, document.line)
        if file.op not in OPERATORS:
            raise Misread(document.lines["op"], f"unknown operator {file.op!r}; see `opspec list`")
        if len(file.tags) > limits.MAX_LIST:
            raise Misread(document.lines["tags"], f"over the limit of {limits.MAX_LIST} tags")
        checks: list[Check] = []
        sequences: dict[str, list[list[Check]]] = {}
        total_work = 0
        for node in file.cases:
            line = getattr(node, "line", document.lines["cases"])
            case = _case(node, line)
            case.tags += file.tags
            try:
                made = checks_of(case, OPERATORS[file.op])
                work = work_of(made[0]) * len(made) if limited else 0
            except Mistake as mistake:
                raise Misread(_line_of(mistake, node, line), f"{case.id}: {mistake}") from None
            total_work += work * (OPT_IN_TAG not in case.tags)
            if total_work > limits.MAX_FILE_WORK:
                limit = f"{limits.MAX_FILE_WORK:,} elements of work"
                raise Misread(
                    line, f"the cases up to here are over a file's limit of {limit}; split the file"
                )
            earlier = sequences.setdefault(case.sequence, []) if case.sequence else []
            if len(earlier) == limits.MAX_SEQUENCE:
                raise Misread(line, f"the sequence is over the limit of {limits.MAX_SEQUENCE} cases")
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


def _case(node: Any, line: int) -> Case:
    try:
        return yamlfile.convert(node, Case, line)
    except Misread:
        if not isinstance(node, Mapping):
            raise
    # msgspec knows only one of YAML's ways to say null, and does not say which entry of a mapping is wrong.
    for key in [key for key, value in node.items() if value in yamlfile.NULLS]:
        del node[key]
    if isinstance(inputs := node.get("inputs"), Mapping):
        for name, tensor in inputs.items():
            if tensor is None or tensor in yamlfile.NULLS:
                inputs[name] = None
            else:
                yamlfile.convert(tensor, Input, inputs.lines[name])
    return yamlfile.convert(node, Case, line)


def _line_of(mistake: Mistake, node: Any, line: int) -> int:
    for key in mistake.keys:
        if isinstance(node, Mapping) and key in node:
            node, line = node[key], node.lines[key]
    return line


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
