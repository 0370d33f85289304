"""Whether two failures are of one kind, so that shrinking does not slide from one bug to another."""

import re

from opspec.judging.result import BAD, Cause, Result

# A reply tells these in words alone. Numbers are left out, as they change with the sizes.
_ENDING = re.compile(r"killed by (?:signal )?\w+|exited with status \S+")
_OPERAND = re.compile(r"(?:the start of|the end of|the elements of|changed its input) (\w+)")
_ASSERTION = re.compile(r"([\w.-]+:\d+): .*Assertion")
_EXCEPTION = re.compile(r"(\w+): ")
_WORD = re.compile(r"\b[A-Za-z]+\b")
_OPENING_WORDS = 2  # Some libraries raise one type for everything.


def same_kind(result: Result, first: Result) -> bool:
    if result.outcome not in BAD or (result.cause, result.clause) != (first.cause, first.clause):
        return False
    if result.cleared_by and not first.cleared_by:  # A rounding error is not the plainly wrong answer.
        return False
    return _marks(result) == _marks(first)


def _marks(result: Result) -> list[str]:
    text = result.detail
    if result.cause is Cause.CRASH:
        return [found for pattern in (_ENDING, _OPERAND, _ASSERTION) for found in pattern.findall(text)[:1]]
    if result.cause is Cause.ERROR and result.clause:
        return _OPERAND.findall(text)[:1]
    if result.cause in (Cause.ERROR, Cause.REFUSED_VALID) and (exception := _EXCEPTION.search(text)):
        return [exception[1], *_WORD.findall(text, exception.end())[:_OPENING_WORDS]]
    return []
