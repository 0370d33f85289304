"""From one case file to its checks."""

import contextlib
import hashlib
import os
from pathlib import Path
from typing import Any

import msgspec
import yaml

from opspec import CATALOGUE_VERSION, __version__
from opspec.catalogue import limits, yamlfile
from opspec.catalogue.checks import CaseError, Check, checks_of, work_of
from opspec.catalogue.schema import OPT_IN_TAG, Case, CaseFile, Input
from opspec.catalogue.yamlfile import LineError, Mapping, line_of
from opspec.operators import OPERATORS
from opspec.output import write_atomically

Parsed = tuple[str, list[tuple[int, Case]]]  # The operator, and each case with its line.

# What a parsed file depends on, besides its text: the code of this folder, and the libraries that it calls.
_SOURCES = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
_LOADER = (
    f"{__version__} {msgspec.__version__} {yaml.__version__} {hashlib.sha256(_SOURCES).hexdigest()}".encode()
)


def load(path: Path, bundled: bool = False, version: int = CATALOGUE_VERSION) -> list[Check]:
    """A bundled file stays parsed between runs, and a test has held it to the limits on work.

    So its cases from after `version` need not even be looked at.
    """
    try:
        document = None if bundled else yamlfile.read(path)
        op, cases = _parse(document) if document else _parse_once(path)
        checks: list[Check] = []
        sequences: dict[str, list[list[Check]]] = {}
        work = 0
        for index, (line, case) in enumerate(cases):
            if bundled and case.since > version:
                continue
            try:
                made = checks_of(case, OPERATORS[op])
                work_of_one = 0 if bundled else work_of(made[0])
            except CaseError as error:
                line = line_of((document or yamlfile.read(path))["cases"][index], error.keys, line)
                raise LineError(line, f"{case.id}: {error}") from None
            if OPT_IN_TAG not in case.tags:
                work += work_of_one * len(made)
            if work > limits.MAX_FILE_WORK:
                limit = f"{limits.MAX_FILE_WORK:,} elements of work; split the file"
                raise LineError(line, f"the cases up to here are over a file's limit of {limit}")
            earlier = sequences.setdefault(case.sequence, []) if case.sequence else []
            if len(earlier) == limits.MAX_SEQUENCE:
                raise LineError(line, f"the sequence is over the limit of {limits.MAX_SEQUENCE} cases")
            for check in made:
                check.place = f"{path}:{line}"
                check.prelude = [next((c for c in s if c.dtype == check.dtype), s[0]) for s in earlier]
            earlier.append(made)
            checks += made
        return checks
    except LineError as error:
        raise error.at(path) from None


def _parse_once(path: Path) -> Parsed:
    """YAML would take a third of every run. An entry that is stale or unreadable is made again."""
    cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    if not os.path.isabs(cache):  # It would be made in whichever folder the user is in.
        return _parse(yamlfile.read(path))
    entry = Path(cache, "opspec", f"{path.parent.name}.{path.stem}.json")
    key = hashlib.sha256(_LOADER + path.read_bytes()).hexdigest()
    with contextlib.suppress(OSError, ValueError, KeyError, msgspec.DecodeError):
        return msgspec.json.decode(entry.read_bytes(), type=dict[str, Parsed])[key]
    parsed = _parse(yamlfile.read(path))
    with contextlib.suppress(OSError):  # Where nothing can be written, runs are only slower.
        entry.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(entry, msgspec.json.encode({key: parsed}).decode())
    return parsed


def _parse(document: Mapping) -> Parsed:
    file = yamlfile.convert(document, CaseFile, document.line)
    if file.op not in OPERATORS:
        raise LineError(document.lines["op"], f"unknown operator {file.op!r}; see `opspec list`")
    if len(file.tags) > limits.MAX_LIST:
        raise LineError(document.lines["tags"], f"over the limit of {limits.MAX_LIST} tags")
    cases = []
    for node in file.cases:
        line = getattr(node, "line", document.lines["cases"])
        case = _case(node, line)
        case.tags += file.tags
        case.since = max(case.since, file.since)
        cases.append((line, case))
    return file.op, cases


def _case(node: Any, line: int) -> Case:
    try:
        return yamlfile.convert(node, Case, line)
    except LineError:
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
