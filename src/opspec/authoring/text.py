"""Cases as YAML that a person can read: one line for what is short, rows for what is not."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from opspec.catalogue.tensors import bits_of

_WIDTH = 110
_PLAIN = re.compile(r"(-?\w|\.\w)([\w ./()+=*^;'<>-]*[\w.)'])?", re.A)
_PLAIN_SENTENCE = re.compile(r"[A-Za-z][\w ./()+=*^;'<>,\[\]-]*[\w.)'\]]", re.A)
_ORDER = ("id", "why", "clauses", "tags", "since", "sequence", "dtypes", "attrs", "inputs", "out", "expect")


def numbers(array: np.ndarray) -> str:
    """The shortest decimals that read back as the same float64 values."""
    return " ".join(
        repr(value).removesuffix(".0") for value in np.asarray(array, np.float64).ravel().tolist()
    )


def hexadecimal(array: np.ndarray) -> str:
    return " ".join(f"{bits:0{2 * array.itemsize}X}" for bits in bits_of(array).ravel().tolist())


def dump(op: str, cases: list[dict[str, Any]], tags: Sequence[str] = (), since: int = 1) -> str:
    lines = ["format: 1", f"op: {op}"]
    if tags:
        lines.append(f"tags: {_flow(tags)}")
    if since > 1:
        lines.append(f"since: {since}")
    lines.append("cases:" if cases else "cases: []")
    for case in cases:
        body = [line for key in _ORDER if key in case for line in _entry(key, case[key], "  ", case)]
        lines += [f"- {body[0].lstrip()}", *body[1:]]
    return "\n".join(lines) + "\n"


def _entry(key: str, value: Any, indent: str, parent: dict[str, Any]) -> Iterator[str]:
    sentence = key == "why" and _PLAIN_SENTENCE.fullmatch(value)
    line = f"{indent}{key}: {value if sentence else _flow(value)}"
    rows = key in ("data", "bound", "bits") and isinstance(value, str)
    pinned = key == "expect" and any("digest" in name for name in value)  # Nobody reads to its end.
    scales = key.endswith("_scale") and "patterns" in value  # Nor to the end of this.
    is_long = len(line) > _WIDTH and key != "attrs" and not pinned and not scales
    if isinstance(value, dict) and value and (key == "inputs" or is_long):
        yield f"{indent}{key}:"
        for name, item in value.items():
            yield from _entry(name, item, f"{indent}  ", value)
    elif rows and len(line) > 60 and len(value.split()) > 1:
        yield f"{indent}{key}: |"
        yield from (
            f"{indent}  {row}" for row in _rows(value.split(), parent["shape"], _WIDTH - len(indent) - 2)
        )
    else:
        yield line


def _rows(words: list[str], shape: list[int], width: int) -> Iterator[str]:
    """Lines that break where the tensor's rows or planes do."""
    fit = max(width // (max(map(len, words)) + 1), 1)
    length = 1
    for extent in reversed(shape):
        if length * extent > fit:
            break
        length *= extent
    if length < min(fit // 4, len(words)) or length == 1:
        length *= fit // length
    return (" ".join(words[at : at + length]) for at in range(0, len(words), length))


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, str):
        # Text that a typed YAML reader would take for one number, such as 0010 or 1e10, is quoted.
        if _PLAIN.fullmatch(value) and not re.fullmatch(r"[-.\d][\w.+-]*|null|true|false", value):
            return value
        quoted = json.dumps(value, ensure_ascii=False)
        return "".join(c if c.isprintable() else f"\\U{ord(c):08X}" for c in quoted)
    return json.dumps(value.item() if isinstance(value, np.generic) else value)
