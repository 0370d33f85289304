"""What a finding is, and the facts about a failure that tell which finding it belongs to."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from opspec.judging.result import Result
from opspec.reporting.wording import message


class Failure:
    """A failed check. Its attributes, and the shapes of its operands, are there by name; else None."""

    def __init__(self, result: Result) -> None:
        check = result.check
        self.op, self.dtype, self.id, self.clauses = check.op.name, check.dtype, check.id, check.case.clauses
        self.message, self.inputs = message(result), check.inputs()
        self.wrong_values = result.mismatch is not None
        self.arguments = check.attrs | {name: t.shape for name, t in check.case.inputs.items() if t}

    def __getattr__(self, name: str) -> Any:
        return self.arguments.get(name)

    def says(self, *phrases: str) -> bool:
        return any(phrase in self.message for phrase in phrases)


@dataclass(frozen=True)
class Finding:
    name: str
    kind: Literal["defect", "gap", "meaning"]
    clause: str
    covers: Callable[[Failure], object]
    #: Whether it shows on every processor and in every run.
    steady: bool = True
    #: Whether it is about arguments that must be refused. Otherwise it covers only valid ones.
    invalid: bool = False

    def script(self, target: str) -> Path:
        return Path("scoreboard", "findings", target, f"{self.name}.py")

    def read(self, target: str) -> tuple[str, str, str]:
        """The title and explanation, which are the script's docstring, and the rest of the script."""
        source = self.script(target).read_text("utf-8")
        module = ast.parse(source)
        title, _, explanation = (ast.get_docstring(module) or "").partition("\n")
        code = source.splitlines()[module.body[0].end_lineno :]
        return title, explanation.strip(), "\n".join(code).strip()
