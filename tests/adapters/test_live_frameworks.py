"""PyTorch and ONNX Runtime, on the catalogue that is measured, do what the scoreboard says."""

from importlib.metadata import version

import pytest

from opspec import catalogue
from opspec.judging.result import BAD
from opspec.judging.run import start
from opspec.reporting.wording import message
from opspec.settings import Settings
from tools.scoreboard import CATALOGUE, findings, measure, stored
from tools.scoreboard.rows import COMMON, ROWS

# With wider vectors PyTorch picks other kernels, which need other allowances than those measured.
AVX2 = {"ATEN_CPU_CAPABILITY": "avx2", "ONEDNN_MAX_CPU_ISA": "AVX2", "MKL_ENABLE_INSTRUCTIONS": "AVX2"}


@pytest.mark.parametrize("target", ["torch", "onnxruntime"])
def test_framework_agrees_with_the_scoreboard(target, monkeypatch):
    measured = stored.read_all()[target]
    for variable, value in (COMMON | AVX2).items():
        monkeypatch.setenv(variable, value)
    settings = Settings(target=target, catalogue=CATALOGUE)
    with start(settings) as run:
        results = list(run.results(measure.invalid_last(catalogue.select(settings))))
        assert run.allow == list(measured["allow"])

    failed = {result.check.id: result for result in results if result.outcome in BAD}
    assert {id: message(r) for id, r in failed.items() if not findings.explaining(target, r)} == {}
    passing = {result.check.op.name for result in results if result.outcome == "passed"}
    assert passing >= {op for op, counts in measured["counts"].items() if "passed" in counts}

    # Another release may mend a defect, or word its limits otherwise.
    if version(target).partition("+")[0] == measured["version"].partition("+")[0]:
        shown = {findings.explaining(target, result).name for result in failed.values()}
        assert shown >= {finding.name for finding in findings.about(target) if finding.steady}
        unsupported = sum(result.outcome == "unsupported" for result in results)
        assert unsupported <= stored.totals(ROWS[target], measured)["unsupported"]
