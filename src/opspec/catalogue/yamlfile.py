"""Read a YAML file into typed records, within limits, and say where it is wrong.

Every scalar stays text until a record asks for a number, so `1e-5`, `-0` and `010` survive.
"""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from opspec import UsageError
from opspec.output import printable

FORMAT = 1
MAX_BYTES = 4 << 20
MAX_DEPTH = 16
MAX_NODES = 200_000
NULLS = ("", "~", "null", "Null", "NULL")
_CAUSE_LENGTH = 500

T = TypeVar("T")


class Mapping(dict[str, Any]):
    """A YAML mapping that remembers its own line and each key's."""

    __slots__ = ("line", "lines")
    line: int
    lines: dict[str, int]


class LineError(Exception):
    """A mistake in a file, and its line."""

    def __init__(self, line: int, cause: object) -> None:
        self.line, self.cause = line, cause

    def at(self, path: Path) -> UsageError:
        """The cause may quote the file, so it is kept short."""
        return UsageError(f"{path}:{self.line}: {printable(str(self.cause)[:_CAUSE_LENGTH])}")


def line_of(node: Any, keys: Iterable[str], line: int) -> int:
    """The line that the keys lead to from a node on `line`, as far as they lead."""
    for key in keys:
        if isinstance(node, Mapping) and key in node:
            node, line = node[key], node.lines[key]
        elif isinstance(node, list) and key.isdigit():
            node = node[int(key)]
            line = getattr(node, "line", line)
    return line


def read(path: Path) -> Mapping:
    """The file's one document, which must be a mapping in a format that we know."""
    with path.open("rb") as file:
        return parse(file.read(MAX_BYTES + 1))


def parse(data: bytes) -> Mapping:
    if len(data) > MAX_BYTES:
        raise LineError(1, f"the file is over the limit of {MAX_BYTES >> 20} MiB")
    try:
        document = _Builder(iter(yaml.CBaseLoader(data).get_event, None)).document()
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(error, data) from None
    except yaml.reader.ReaderError as error:
        cause = f"{error.reason} at byte {error.position}; save it as UTF-8, or UTF-16 with a byte-order mark"
        raise LineError(data.count(b"\n", 0, error.position) + 1, cause) from None
    if not isinstance(document, Mapping) or not isinstance(document.get("format"), str):
        raise LineError(1, f"expected a mapping that starts with `format: {FORMAT}`")
    if document["format"] != str(FORMAT):
        cause = f"is unknown: this opspec reads format {FORMAT}; a newer may read it"
        raise LineError(document.lines["format"], f"format {document['format']} {cause}")
    return document


def _not_yaml(error: yaml.MarkedYAMLError, data: bytes) -> LineError:
    """Quotes the line, which shows what the eye misses: a tab, or a space that does not break."""
    line = getattr(error.problem_mark, "line", 0)
    text = "".join(data.decode(json.detect_encoding(data), "replace").splitlines()[line : line + 1])
    begun = error.context_mark
    context = f" {error.context} from line {begun.line + 1}" if begun else ""
    advice = "; quote text that starts with *" if "alias" in context else ""
    return LineError(line + 1, f"not valid YAML, at {text[:60]!r}: {error.problem}{context}{advice}")


def convert(node: Any, record: type[T], line: int) -> T:
    try:
        return msgspec.convert(node, record, strict=False)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$")
        path, unknown = path.rstrip("`"), re.findall(r"unknown field `(.*)`", cause)
        line = line_of(node, re.findall(r"\w+", path) + unknown, line)
        if unknown:
            cause = f"unknown key `{unknown[0]}`"
            if re.fullmatch(r"[-+.\d].*|inf|nan", unknown[0], re.I):
                cause += "; inside { }, quote text with commas"
        raise LineError(line, f"{path.lstrip('.')}: {cause}" if path else cause) from None


class _Builder:
    """Builds from parser events, since PyYAML's own loaders take duplicate keys and have no limits."""

    def __init__(self, events: Iterator[Any]) -> None:
        self.events = events
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.nodes = self.characters = 0

    def document(self) -> Any:
        starts: Iterator[Any] = (event for event in self.events if type(event) is yaml.DocumentStartEvent)
        if next(starts, None) is None:
            return None
        document = self.node(next(self.events), 0)
        for start in starts:
            if getattr(next(self.events), "value", None) != "":
                raise _error_at(start, "a file holds one YAML document")
        return document

    def node(self, event: Any, depth: int) -> Any:
        kind, nodes, characters = type(event), self.nodes, self.characters
        self.nodes += 1
        if kind is yaml.ScalarEvent:
            value = event.value
            self.characters += len(value)
            if event.tag is event.anchor is None and nodes < MAX_NODES:  # Nearly every node: be quick.
                return value
        elif kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise _error_at(
                    event, f"*{event.anchor} refers to no finished anchor; if it is text, quote it"
                )
            value, more_nodes, more_characters = self.anchors[event.anchor]
            self.nodes += more_nodes
            self.characters += more_characters
        elif depth >= MAX_DEPTH:
            raise _error_at(event, f"nesting is over the limit of {MAX_DEPTH} levels")
        elif kind is yaml.MappingStartEvent:
            value = self.mapping(event, depth + 1)
        else:
            value = []
            while type(item := next(self.events)) is not yaml.SequenceEndEvent:
                value.append(self.node(item, depth + 1))
        if self.nodes > MAX_NODES or self.characters > MAX_BYTES:
            limit = f"{MAX_NODES:,} nodes or {MAX_BYTES >> 20} MiB"
            raise _error_at(event, f"the file, with aliases expanded, is over the limit of {limit}")
        if kind is not yaml.AliasEvent:
            if event.tag and not event.tag.endswith((":str", ":int", ":float", ":seq", ":map")):
                raise _error_at(event, f"the tag {event.tag} has no meaning here")
            if event.anchor:
                self.anchors[event.anchor] = value, self.nodes - nodes, self.characters - characters
        return value

    def mapping(self, start: Any, depth: int) -> Mapping:
        mapping = Mapping()
        mapping.line, mapping.lines = start.start_mark.line + 1, {}
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            key = self.node(event, depth)
            if not isinstance(key, str):
                raise _error_at(event, "a key must be plain text")
            if key in mapping:
                raise _error_at(event, f"duplicate key `{key}`, first on line {mapping.lines[key]}")
            mapping.lines[key] = event.start_mark.line + 1
            mapping[key] = self.node(next(self.events), depth)
        if "<<" not in mapping:
            return mapping
        merged = mapping.pop("<<")
        for other in merged if isinstance(merged, list) else [merged]:
            if not isinstance(other, Mapping):
                raise LineError(mapping.lines["<<"], "`<<` takes a mapping or a list of them")
            for key in other:
                mapping.setdefault(key, other[key])
                mapping.lines.setdefault(key, other.lines[key])
        return mapping


def _error_at(event: Any, cause: str) -> LineError:
    return LineError(event.start_mark.line + 1, cause)
