"""The stored results, the findings and the pages agree. None of this runs a framework."""

import re
from pathlib import Path

import pytest

from opspec import catalogue
from opspec.settings import BUNDLED_TARGETS, Selection
from tools.scoreboard import CATALOGUE, findings, grid, pages, stored
from tools.scoreboard.rows import ROWS

STORED = stored.read_all()
each_row = pytest.mark.parametrize("name", STORED)


def test_every_bundled_framework_is_measured():
    assert {ROWS[name].target for name in STORED} == set(BUNDLED_TARGETS) - {"reference"}


def test_each_stored_result_has_a_page():
    assert set(pages.render()) == {"index.md", *(f"{name}.md" for name in STORED)}


@each_row
def test_every_failure_has_a_finding(name):
    failures = STORED[name]["failures"]
    assert failures.keys() <= {finding.name for finding in findings.about(ROWS[name].target)}
    on_valid_calls = [f.name for f in stored.found(ROWS[name], STORED[name]) if not f.invalid]
    failed = stored.totals(ROWS[name], STORED[name])["failed"]
    assert sum(len(failures[finding]) for finding in on_valid_calls) == failed


def test_every_row_adds_up_to_the_catalogue_that_is_measured():
    checks = len(catalogue.select(Selection(catalogue=CATALOGUE)))
    totals = {name: stored.totals(ROWS[name], results) for name, results in STORED.items()}
    shown = {name: sum(total[outcome] for outcome in stored.COLUMNS) for name, total in totals.items()}
    assert shown == dict.fromkeys(STORED, checks)


@each_row
def test_no_invalid_call_counts_as_failed(name):
    for finding in stored.found(ROWS[name], STORED[name]):
        on_invalid_calls = {"/invalid/" in check for check in STORED[name]["failures"][finding.name]}
        assert on_invalid_calls == {finding.kind == "invalid"}, finding.name


def test_a_documented_limit_names_its_document():
    documented = [f for found in findings.FINDINGS.values() for f in found if f.kind == "documented"]
    assert documented and all(finding.sources for finding in documented)


@pytest.mark.parametrize(
    ("name", "op", "state"),
    [
        ("torch", "conv_grad_input", grid.PASSES),  # Though it accepts invalid calls.
        ("torch", "im2col", grid.PARTLY),
        ("torch", "conv_integer", grid.ABSENT),
        ("onnxruntime", "matmul_integer", grid.DIFFERS),
        ("onnxruntime", "col2im", grid.DEFECT),
    ],
)
def test_a_cells_state(name, op, state):
    assert grid.state_of(ROWS[name], STORED[name], op) == state


@each_row
def test_every_script_showed_its_finding(name):
    for finding in STORED[name]["failures"]:
        wanted, *rest = STORED[name]["scripts"][finding].splitlines()
        assert wanted.startswith("wanted ") and rest, finding
        assert rest != [wanted.replace("wanted", "got   ", 1)], finding


def test_findings_scripts_and_failures_pair_up():
    named = {(target, finding.name) for target, found in findings.FINDINGS.items() for finding in found}
    scripts = list(Path("scoreboard/findings").glob("*/*.py"))
    assert named == {(path.parent.name, path.stem) for path in scripts}
    assert named == {(ROWS[name].target, finding) for name in STORED for finding in STORED[name]["failures"]}
    assert not [path for path in scripts if "opspec" in path.read_text("utf-8")]


@each_row
def test_every_allowance_is_needed(name):
    if not ROWS[name].needs_gpu:  # The adapters declare what their CPU kernels need.
        assert [grant for grant, cleared in STORED[name]["allow"].items() if not cleared] == []


@each_row
def test_every_unsupported_check_has_a_reason(name):
    reasons = STORED[name]["unsupported"]
    assert all(reasons) and sum(reasons.values()) == stored.totals(ROWS[name], STORED[name])["unsupported"]


@each_row
def test_results_hold_no_absolute_path(name):
    assert not re.findall(r"[\s\"'(]/\w+/\S+", stored.path_of(ROWS[name]).read_text("utf-8"))
