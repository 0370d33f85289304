"""What a finding is, and the facts about a failure that tell which finding it belongs to."""

import ast
import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import numpy as np

from opspec.judging.result import Result
from opspec.operators import OPERATORS
from opspec.reporting.wording import message

if TYPE_CHECKING:
    from tools.scoreboard.framework import Row

_WINDOW = ("strides", "pads", "dilations", "groups", "output_padding")

Kind = Literal["defect", "gap", "documented", "meaning", "unclear", "invalid"]


class Label(NamedTuple):
    name: str
    heading: str
    definition: str


#: Only the first two kinds say that a framework breaks a promise.
LABELS: dict[Kind, Label] = {
    "defect": Label(
        "Defect",
        "Defects",
        "On a valid call it crashes, or gives a result that is wrong by its own documentation or by the "
        "standard that it implements.",
    ),
    "gap": Label(
        "Gap", "Gaps", "It stops with an error on a call that its own documentation or its standard allows."
    ),
    "documented": Label(
        "Documented limit",
        "Documented limits",
        "The result is not the exact one, and its documentation warns of that.",
    ),
    "meaning": Label(
        "Other meaning", "Other meanings", "It defines the operator otherwise, or makes no promise here."
    ),
    "unclear": Label(
        "Open in the standard",
        "Open in the standard",
        "ONNX is silent here or contradicts itself. This spec made one choice, and the framework another.",
    ),
    "invalid": Label(
        "Invalid call accepted",
        "Invalid calls accepted",
        "It gives a result for a call that this spec refuses. The scoreboard counts these checks as waived.",
    ),
}


class Failure:
    """A failed check. Its attributes, and the shapes of its operands, are there by name; else None."""

    def __init__(self, result: Result, row: "Row") -> None:
        check, self.variant, self.row = result.check, result.variant, row
        self.op, self.dtype, self.id, self.clauses = check.op.name, check.dtype, check.id, check.case.clauses
        self.message, self.inputs = message(result), check.inputs()
        self.result_shape, self.mismatch = check.case.expect.shape, result.mismatch
        self.wrong_values = result.mismatch is not None
        self.arguments = check.attrs | {name: t.shape for name, t in check.case.inputs.items() if t}

    def __getattr__(self, name: str) -> Any:
        return self.arguments.get(name)

    def says(self, *phrases: str) -> bool:
        return any(phrase in self.message for phrase in phrases)

    def terms(self) -> np.ndarray:
        """How many terms each cell of a quantised convolution has."""
        window = {name: self.arguments[name] for name in _WINDOW if name in self.arguments}
        in_floats = OPERATORS[self.op.removeprefix("qlinear_")].reference
        return in_floats(np.ones(self.x), np.ones(self.w), None, **window)


@dataclass(frozen=True)
class Finding:
    name: str
    kind: Kind
    clause: str
    covers: Callable[[Failure], object]
    #: The instruction sets that it shows on, in words, if it does not show on all.
    cpu: str = ""
    #: Whether it shows in every run.
    steady: bool = True
    #: The framework's own documents and threads about it: each one's address, by its title.
    sources: dict[str, str] = field(default_factory=dict)

    @property
    def invalid(self) -> bool:
        """Whether it is about arguments that must be refused. Otherwise it covers only valid ones."""
        return self.kind == "invalid"

    @property
    def may_be_absent(self) -> bool:
        return bool(self.cpu) or not self.steady

    def script(self, framework: str) -> Path:
        """A program in Python, C or C++ that shows the finding without opspec."""
        folder = Path("scoreboard", "findings", framework)
        return next(folder.glob(f"{self.name}.*"), folder / f"{self.name}.py")

    def read(self, framework: str) -> tuple[str, str, str]:
        """The title and explanation, which are the script's docstring or first comment, and its code."""
        script = self.script(framework)
        source = script.read_text("utf-8")
        if script.suffix == ".py":
            module = ast.parse(source)
            words = ast.get_docstring(module) or ""
            code = "\n".join(source.splitlines()[module.body[0].end_lineno :])
        else:
            comment, _, code = source.removeprefix("/*").partition("*/")
            words = inspect.cleandoc(re.sub(r"(?m)^ \*", "", comment))
        title, _, explanation = words.partition("\n")
        return title, explanation.strip(), code.strip()
