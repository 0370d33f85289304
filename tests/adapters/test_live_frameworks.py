"""PyTorch and ONNX Runtime, on a sample of catalogue 1, do what the scoreboard says."""

from importlib.metadata import version

import pytest

from opspec import catalogue
from opspec.judging.result import BAD
from opspec.judging.run import start
from opspec.reporting.wording import message
from opspec.settings import Settings
from tools.scoreboard import measure, stored
from tools.scoreboard.frameworks import FRAMEWORKS

# Frameworks pick their kernels by the processor, and the test must give one verdict on every machine.
AVX2 = next(row for row in FRAMEWORKS["torch"].rows if row.name == "torch-avx2")
ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


@pytest.mark.parametrize("target", ["torch", "onnxruntime"])
def test_framework_agrees_with_the_scoreboard(target, monkeypatch):
    measured = stored.read_all()[target][0]
    for variable, value in (ONE_THREAD | AVX2.variables).items():
        monkeypatch.setenv(variable, value)
    settings = Settings(target=target, catalogue=1)
    failed = {check for checks in measured.results["failures"].values() for check in checks}
    checks = [
        check
        for number, check in enumerate(catalogue.select(settings))
        if check.id in failed or "basics" in check.case.tags or number % 5 == 0
    ]
    with start(settings) as run:
        results = list(run.results(measure.invalid_last(checks)))
        assert run.allow == list(measured.results["allow"])

    causes = {r.check.id: measured.framework.explaining(r, AVX2) for r in results if r.outcome in BAD}
    assert {r.check.id: message(r) for r in results if r.outcome in BAD and not causes[r.check.id]} == {}
    passing = {result.check.op.name for result in results if result.outcome == "passed"}
    ran = {result.check.op.name for result in results}
    assert passing >= {op for op in ran if measured.totals([op])["passed"]}

    # Another release may mend a defect.
    if version(target).partition("+")[0] == measured.results["version"].partition("+")[0]:
        ids = {result.check.id for result in results}
        for finding in measured.found():
            if ids & measured.results["failures"][finding.name].keys() and not finding.may_be_absent:
                assert finding in causes.values(), finding.name
