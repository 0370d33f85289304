"""The mutants of the kernel's source. Each differs from it in one token."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

KERNEL = Path(__file__).parents[3] / "examples/tuned/conv.c"

OPERATORS = {
    "+": ["-"],
    "-": ["+"],
    "*": ["+", "/"],
    "/": ["*", "%"],
    "%": ["/"],
    "+=": ["=", "-="],
    "++": ["--"],
    "<": ["<=", "!="],
    "<=": ["<", "=="],
    ">": [">=", "=="],
    ">=": [">", "!="],
    "==": ["<=", ">=", "!="],
    "&&": ["||"],
}
# Names that a writer may take for each other. A name turns into every other of each group that it is in.
ALIKE = [
    *(f"{size}_h {size}_w" for size in ("in", "out", "kernel", "stride", "dilation")),
    *(f"{index}_row {index}_col" for index in ("in", "out", "tap")),
    *(f"in_{part} out_{part}" for part in ("h", "w", "row", "col", "channels")),
    *(f"stride_{axis} dilation_{axis}" for axis in "hw"),
    *(f"{role}_m {role}_n {role}_k" for role in ("first", "count", "total")),
    *(f"count_{axis} total_{axis}" for axis in "mnk"),
    *(f"count_{axis} BLOCK_{axis.upper()}" for axis in "mnk"),
    *(f"first_{axis} {axis}" for axis in "mnk"),
    *("BLOCK_M BLOCK_N BLOCK_K", "TILE_M TILE_N", "TILE_N LANES", "used_m used_n"),
    *("used_m TILE_M", "used_n TILE_N", "vectors UNROLL", "m n k", "i j", "low high", "min max"),
    *("pad_top pad_left", "pad_bottom pad_right", "pad_top pad_bottom", "pad_left pad_right"),
    *("pads_begin pads_end", "strides dilations", "first_tap end_tap", "first_inside end_inside"),
    *("end_inside out_w", "sample group part", "group channel"),
]
# Comments, directives and text compute nothing. The line that declines a call decides which checks apply.
_LEFT_ALONE = r'/\*.*?\*/|^#[^\n]*|"[^"]*"|^[^\n]*OPSPEC_UNSUPPORTED[^\n]*'
_TOKEN = re.compile(rf"{_LEFT_ALONE}|(?P<token>\w+|->|\+\+|&&|[-+<>=!]=|\S)", re.S | re.M)
_FUNCTION = re.compile(r"^(?:static|int) [\w ]*?(\w+)\(", re.M)
_TYPES = ("int64_t", "int", "float", "vector", "layer", "sweep", "opspec_conv_args")


@dataclass(frozen=True)
class Mutant:
    function: str
    was: str
    now: str
    line: str
    source: str

    @property
    def description(self) -> dict[str, str]:
        """Without a line number, so that a reason outlasts an edit elsewhere."""
        return {"function": self.function, "was": self.was, "now": self.now, "line": self.line}

    def entry_in(self, entries: list[dict[str, str]]) -> dict[str, str] | None:
        return next((entry for entry in entries if self.description.items() <= entry.items()), None)


def fingerprint(source: str) -> str:
    return hashlib.sha256(source.encode()).hexdigest()


def replacements(token: str, previous: str) -> list[str]:
    if token.isdigit():
        return [str(int(token) + 1), str(int(token) - 1)]
    if previous in _TYPES or previous == ".":  # A declaration, or the name of a field that is being set.
        return []
    if token == "*" and not re.fullmatch(r"\w+|[])]", previous):
        return []
    alike = [name for group in ALIKE if token in group.split() for name in group.split() if name != token]
    return OPERATORS.get(token, list(dict.fromkeys(alike)))


def mutants(source: str) -> Iterator[Mutant]:
    """Some do not compile, as when a name is not in scope."""
    previous = ""
    for match in _TOKEN.finditer(source):
        if token := match["token"]:
            head, tail = source[: match.start()], source[match.end() :]
            before, after = head.rpartition("\n")[2], tail.partition("\n")[0]
            function = ["", *_FUNCTION.findall(head)][-1]
            for new in replacements(token, previous):
                line = (before + new + after).partition("/*")[0].strip()
                yield Mutant(function, token, new, line, head + new + tail)
            previous = token
