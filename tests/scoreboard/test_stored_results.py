"""The stored results, the findings and the pages agree. None of this runs a framework."""

import re
from pathlib import Path

import pytest

from opspec.settings import BUNDLED_TARGETS
from tools.scoreboard import pages, stored
from tools.scoreboard.framework import GPU
from tools.scoreboard.frameworks import FRAMEWORKS

STORED = stored.read_all()
ROWS = {measured.row.name: measured for rows in STORED.values() for measured in rows}
each_row = pytest.mark.parametrize("measured", ROWS.values(), ids=ROWS)
each_framework = pytest.mark.parametrize("name", STORED)


def test_every_bundled_framework_is_measured():
    assert STORED.keys() >= set(BUNDLED_TARGETS) - {"reference"}


def test_each_stored_result_is_on_a_page():
    assert {path.stem for path in Path("scoreboard").glob("*.json")} == ROWS.keys()
    assert set(pages.render()) == {"index.md", *(f"{name}.md" for name in STORED)}


@each_row
def test_a_result_was_measured_as_its_row_says(measured):
    assert measured.results["layers"] == measured.row.layers
    assert measured.results["variables"].keys() >= measured.row.variables.keys()
    if measured.row is measured.framework.rows[0] and measured.row.variables:
        assert measured.row.note, "a departure from the defaults needs its reason"


@each_row
def test_every_failure_has_a_finding(measured):
    failures = measured.results["failures"]
    assert failures.keys() <= {finding.name for finding in measured.framework.findings}
    on_valid_calls = [finding.name for finding in measured.found() if not finding.invalid]
    assert sum(len(failures[finding]) for finding in on_valid_calls) == measured.totals()["failed"]


@each_row
def test_no_invalid_call_counts_as_failed(measured):
    for finding in measured.found():
        on_invalid_calls = {"/invalid" in check for check in measured.results["failures"][finding.name]}
        assert on_invalid_calls == {finding.invalid}, finding.name


def test_a_documented_limit_names_its_document():
    documented = [
        f for framework in FRAMEWORKS.values() for f in framework.findings if f.kind == "documented"
    ]
    assert documented and all(finding.sources for finding in documented)


@each_row
def test_the_output_of_a_script_shows_its_finding(measured):
    for finding in measured.found():
        lines = measured.results["scripts"][finding.name].splitlines()
        starts = [index for index, line in enumerate(lines) if line.startswith("wanted ")]
        assert starts, finding.name
        wanted, *rest = lines[starts[0] :]
        assert rest and rest != [wanted.replace("wanted", "got   ", 1)], finding.name


@each_framework
def test_findings_scripts_and_failures_pair_up(name):
    findings, scripts = FRAMEWORKS[name].findings, list(Path("scoreboard/findings", name).glob("*.*"))
    assert sorted(finding.name for finding in findings) == sorted(script.stem for script in scripts)
    shown = stored.found_in(STORED[name])
    assert [f.name for f in findings if f not in shown and not f.may_be_absent] == []
    assert not [script for script in scripts if "opspec" in script.read_text("utf-8")]


@each_framework
def test_every_allowance_is_needed_in_some_row(name):
    on_cpu = [measured.results["allow"] for measured in STORED[name] if measured.row.needs != GPU]
    declared = {grant for allow in on_cpu for grant in allow if not grant.startswith(stored.UNCOUNTED)}
    assert declared == {grant for allow in on_cpu for grant, cleared in allow.items() if cleared}


@each_row
def test_every_unsupported_check_has_a_reason(measured):
    reasons = measured.results["unsupported"]
    assert all(reasons) and sum(reasons.values()) == measured.totals()["unsupported"]


@each_row
def test_results_hold_no_absolute_path(measured):
    assert not re.findall(r"[\s\"'(]/\w+/\S+", stored.path_of(measured.row).read_text("utf-8"))
