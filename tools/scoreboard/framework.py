"""A framework on the scoreboard, and the rows that it is measured in."""

import hashlib
from dataclasses import dataclass, field, replace

from opspec import catalogue
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import OPT_IN_TAG, SWEEP_TAG
from opspec.judging.result import Result
from opspec.settings import Selection
from tools.scoreboard.finding import Failure, Finding
from tools.scoreboard.setups import Library, Packages

GPU = "gpu"
CUDA = {"OPSPEC_DEVICE": "cuda"}
_SEED = 1


@dataclass(frozen=True)
class Row:
    """One way to run a framework. Its results are in scoreboard/NAME.json."""

    name: str
    title: str = "Defaults"
    #: Departures from the framework's defaults. The pages show them, with the note that says why.
    variables: dict[str, str] = field(default_factory=dict)
    note: str = ""
    #: The share of the layers that it takes.
    layers: float = 1.0
    #: What the machine must have: GPU, or a flag of the processor as `lscpu` names it.
    #: A row that names a flag is also limited to it, by its variables.
    needs: str = ""
    #: In place of the framework's.
    setup: Packages | Library | None = None
    exhaustive: bool = False

    def checks(self, selection: Selection) -> list[Check]:
        if self.exhaustive:
            selection = replace(selection, tag=[OPT_IN_TAG])
        return list(filter(self.samples, catalogue.select(selection)))

    def samples(self, check: Check) -> bool:
        return SWEEP_TAG not in check.case.tags or _drawn(check) < self.layers


def _drawn(check: Check) -> float:
    """A number from 0 to 1 that depends on the id alone, so a sample stays as the catalogue grows."""
    return int.from_bytes(hashlib.sha256(f"{_SEED} {check.id}".encode()).digest()[:4]) / 2**32


@dataclass(frozen=True)
class Framework:
    #: A bundled target, or a folder of examples/.
    name: str
    title: str
    setup: Packages | Library
    #: The first is the one that stands for the framework.
    rows: list[Row]
    #: The first that covers a failure is its cause.
    findings: list[Finding]

    @property
    def all_rows(self) -> list[Row]:
        """With a row for the exhaustive casts, which is measured only when it is named."""
        first = self.rows[0]
        exhaustive = replace(first, name=f"{first.name}-exhaustive", title="Exhaustive casts", note="")
        return [*self.rows, replace(exhaustive, exhaustive=True)]

    def explaining(self, result: Result, row: Row | None = None) -> Finding | None:
        failure, invalid = Failure(result, row or self.rows[0]), result.check.case.expect.refused
        return next((f for f in self.findings if f.invalid == invalid and f.covers(failure)), None)
