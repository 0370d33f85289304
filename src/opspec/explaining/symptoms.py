"""What happened in a failure, without what differs from one call to the next."""

import re
from typing import NamedTuple

from opspec.judging.result import Cause, Result

_SAID = (Cause.CRASH, Cause.ERROR, Cause.REFUSED_VALID)
_COMPLAINT = re.compile(r"assert|check|error|fail|abort|panic|fatal|what\(\)|^opspec: ", re.I)
# A line of source code tells one assert from another, as a status does exits. Other numbers are the call's.
_NUMBER = re.compile(
    r"(?P<line>\.[a-z]\w*:\d+|\b(line|with status) \d+)|\b0x[0-9a-f]+|\b[0-9a-f]{8,}\b|-?\d[\d.]*(e[-+]?\d+)?"
)
_LIST = re.compile(r"#([, x]+#)*,?")
_DTYPE = re.compile(r"\b(b?float|u?int)#")

_WORDS = {
    Cause.WRONG_VALUES: "wrong values",
    Cause.NEVER_WRITTEN: "elements that were never written",
    Cause.READ_OUT: "values computed from what `out` held",
    Cause.READ_OUTSIDE: "values read from outside an input",
    Cause.READ_SCRATCH: "values read from unwritten scratch memory",
    Cause.WRONG_SHAPE: "a wrong shape",
    Cause.WRONG_DTYPE: "a wrong dtype",
    Cause.CRASH: "a crash",
    Cause.ERROR: "an error",
    Cause.TIMEOUT: "no reply in time",
    Cause.BAD_REPLY: "a bad reply",
    Cause.REFUSED_VALID: "a refusal of valid arguments",
    Cause.NOT_REFUSED: "no refusal",
}


class Symptom(NamedTuple):
    cause: Cause
    invalid: bool = False  # The call is one that must be refused.
    operand: str = ""
    clause: str = ""
    said: str = ""

    @property
    def words(self) -> str:
        text = _WORDS[self.cause]
        if self.operand:
            text = f"{'a change to' if self.clause == 'memory.inputs' else 'an overrun of'} {self.operand}"
        return f"{text} on invalid arguments" if self.invalid else text

    @property
    def gravity(self) -> tuple[bool, int]:
        """A key that sorts first what a caller would not notice."""
        return self.invalid, list(_WORDS).index(self.cause)


def symptom_of(result: Result) -> Symptom:
    if result.check.case.expect.refused:  # Each kind of invalid call goes wrong in a way of its own.
        return Symptom(result.cause, invalid=True)
    if result.operand:
        return Symptom(result.cause, operand=result.operand, clause=result.clause)
    return Symptom(result.cause, said=_gist(result) if result.cause in _SAID else "")


def same_kind(result: Result, first: Result) -> bool:
    """Whether a changed call fails as the first did, so that shrinking does not slide to another bug."""
    if result.cleared_by and not first.cleared_by:  # A rounding error is not the plainly wrong answer.
        return False
    return symptom_of(result) == symptom_of(first)


def complaint(result: Result) -> str:
    """The line that says most of what an implementation said, or of how it died."""
    first, *printed = result.detail.split("\n")
    if result.cause is not Cause.CRASH:
        return first
    return next(filter(_COMPLAINT.search, printed), first)


def _gist(result: Result) -> str:
    text = _NUMBER.sub(lambda found: found["line"] or "#", complaint(result))
    return _DTYPE.sub("#", _LIST.sub("#", text))
