"""What became of a check, as data. `reporting.wording` puts it into words."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from opspec.catalogue.checks import Check

OUTCOMES = ("passed", "failed", "crashed", "timeout", "unsupported", "waived", "known")
BAD = ("failed", "crashed", "timeout")


class Cause(Enum):
    RIGHT = auto()
    NO_FUNCTION = auto()
    NO_PARAMETER = auto()
    NOT_OPTED_IN = auto()
    DECLINED = auto()
    UNCHECKED = auto()  # An invalid call, kept from an implementation that does not validate.
    NOTHING_TO_TELL = auto()  # The allowances would accept even a plainly wrong answer.
    CRASH = auto()
    TIMEOUT = auto()
    BAD_REPLY = auto()
    ERROR = auto()
    REFUSED_VALID = auto()
    NOT_REFUSED = auto()
    WRONG_DTYPE = auto()
    WRONG_SHAPE = auto()
    WRONG_VALUES = auto()
    # Wrong values, the first of which is a pattern that the worker planted.
    NEVER_WRITTEN = auto()
    READ_OUT = auto()
    READ_OUTSIDE = auto()
    READ_SCRATCH = auto()


NOT_SENT = (Cause.NO_FUNCTION, Cause.NO_PARAMETER, Cause.NOT_OPTED_IN, Cause.UNCHECKED)
_NOT_FAILED = {
    Cause.RIGHT: "passed",
    Cause.NO_FUNCTION: "unsupported",
    Cause.NO_PARAMETER: "unsupported",
    Cause.NOT_OPTED_IN: "unsupported",
    Cause.DECLINED: "unsupported",
    Cause.UNCHECKED: "waived",
    Cause.NOTHING_TO_TELL: "waived",
    Cause.CRASH: "crashed",
    Cause.TIMEOUT: "timeout",
}


@dataclass(slots=True)
class Mismatch:
    """How many elements are wrong, and the first of them."""

    count: int
    at: tuple[int, ...]
    got: np.generic
    wanted: np.generic


@dataclass(slots=True)
class Result:
    check: Check
    cause: Cause
    detail: str = ""  # What the implementation said, what it lacks, or the dtype that it gave.
    clause: str = ""  # Set where the failure points at another clause than the case does.
    cleared_by: tuple[str, ...] = ()  # Further allowances with which the check would not fail.
    operand: str = ""  # The one that was overrun or changed.
    shape: list[int] | None = None  # Of a wrong answer.
    mismatch: Mismatch | None = None
    got: np.ndarray | None = None  # A small wrong answer, kept for diagnosis.
    variant: str | None = None  # Where it matters.
    attempt: tuple[int, int] = (1, 1)  # Which of how many repeated calls.
    excuse: str = ""  # The reason that a list of known failures gives.

    @property
    def own_outcome(self) -> str:
        """Whether or not it is a known failure."""
        return _NOT_FAILED.get(self.cause, "failed")

    @property
    def outcome(self) -> str:
        return "known" if self.excuse else self.own_outcome
