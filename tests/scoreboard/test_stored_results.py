"""The stored results, the findings and the pages agree. None of this runs a framework."""

import re
from pathlib import Path

import pytest

from opspec.settings import BUNDLED_TARGETS
from tools.scoreboard import findings, pages
from tools.scoreboard.rows import ROWS

STORED = pages.stored()
each_row = pytest.mark.parametrize("name", STORED)


def test_every_bundled_framework_is_measured():
    assert {ROWS[name].target for name in STORED} == set(BUNDLED_TARGETS) - {"reference"}


def test_each_stored_result_has_a_page():
    assert set(pages.render()) == {"index.md", *(f"{name}.md" for name in STORED)}


@each_row
def test_every_failure_has_a_finding(name):
    failures = STORED[name]["failures"]
    assert failures.keys() <= {finding.name for finding in findings.about(ROWS[name].target)}
    assert sum(map(len, failures.values())) == pages.totals(STORED[name])["failed"]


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
    assert all(reasons) and sum(reasons.values()) == pages.totals(STORED[name])["unsupported"]


@each_row
def test_results_hold_no_absolute_path(name):
    assert not re.findall(r"[\s\"'(]/\w+/\S+", pages.stored_path(ROWS[name]).read_text("utf-8"))
