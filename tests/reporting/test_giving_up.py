"""A kernel that hangs does not take a time-out for each of its checks."""

import pytest

from opspec import catalogue
from opspec.judging.result import Cause, Result
from opspec.reporting.report import Report
from opspec.settings import Settings

HANGS = """
import time
from opspec.reference import bias_chw
def conv(**_): time.sleep(600)
"""


@pytest.mark.parametrize("route", ["", "--exec", "-n 2", "pytest"])
def test_a_hanging_operator_is_given_up_and_the_others_go_on(project, route):
    project.write("kernels.py", HANGS)
    run = project.by_route(
        route, "--timeout", "1", select=("--op", "conv", "--op", "bias_chw", "--tag", "basics")
    )
    assert (run.status, run.report["complete"]) == (1, False)
    assert (run.report["counts"]["timeout"], run.report["counts"]["passed"]) == (3, 48)
    assert "gave up on conv: 3 of its 3 calls timed out" in run.text


@pytest.mark.parametrize(
    ("passes", "timeouts", "given_up"),
    [(0, 2, False), (0, 3, True), (1, 19, False), (1, 20, True), (179, 20, True), (180, 20, False)],
)
def test_when_an_operator_is_given_up(passes, timeouts, given_up):
    report, check = Report(Settings()), catalogue.find("conv/basics/worked-example", None)[0]
    for cause in [Cause.NO_PARAMETER] * 500 + [Cause.RIGHT] * passes + [Cause.TIMEOUT] * timeouts:
        report.add(Result(check, cause))
    assert bool(report.given_up) == given_up


def test_known_time_outs_do_not_count(tmp_path):
    (tmp_path / "known.yaml").write_text("format: 1\nknown: [{id: conv/*, outcome: timeout, reason: slow}]")
    report = Report(Settings(known=str(tmp_path / "known.yaml")))
    check = catalogue.find("conv/basics/worked-example", None)[0]
    assert {report.add(Result(check, Cause.TIMEOUT)).outcome for _ in range(30)} == {"known"}
    assert not report.given_up
