"""The cause of every failure. Each finding has a stand-alone script in scoreboard/findings/."""

from opspec.judging.result import Result
from tools.scoreboard.findings.finding import Failure, Finding
from tools.scoreboard.findings.libraries import LIBRARIES
from tools.scoreboard.findings.runtimes import RUNTIMES

FINDINGS = LIBRARIES | RUNTIMES


def about(target: str) -> list[Finding]:
    return FINDINGS.get(target, [])


def explaining(target: str, result: Result) -> Finding | None:
    failure, invalid = Failure(result), result.check.case.expect.refused
    return next((f for f in about(target) if f.invalid == invalid and f.covers(failure)), None)
