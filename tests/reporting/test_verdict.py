"""From results to an exit status: what fails a run, what a known failure excuses, and when it is stale."""

import pytest

from opspec import UsageError, catalogue
from opspec.judging.result import Cause, Result
from opspec.reporting.known import Known
from opspec.reporting.report import Report
from opspec.settings import Selection, Settings
from tests.judging.small_checks import REFUSED, copy_of

A, B, SHAPED = (copy_of("cast", [1], id=name) for name in ("own/a", "own/b", "own/[2]"))
INVALID = copy_of("cast", [1], expect=REFUSED, id="invalid")
BUNDLED, NEWER = (copy_of("cast", [1], id=name) for name in ("bundled", "own/newer"))
NEWER.case.since = 2
FLOAT8 = copy_of("cast", [1], "float8_e5m2")


@pytest.fixture
def listing(tmp_path):
    """Writes a list of known failures, and returns its path."""

    def write(*entries, empty=""):
        lines = "".join(f"\n  - {{{entry}}}" for entry in entries)
        (tmp_path / "known.yaml").write_text(f"format: 1\nknown: {lines or empty}\n")
        return str(tmp_path / "known.yaml")

    return write


def report_of(causes, **settings):
    """A selected check without a cause did not run."""
    report = Report(Settings(**settings))
    report.checks = list(causes)
    for check, cause in causes.items():
        if cause:
            report.add(Result(check, cause, cleared_by=("tf32",)))
    return report


@pytest.mark.parametrize(
    ("cause", "status", "with_fail_unsupported"),
    [
        *((cause, 1, 1) for cause in (Cause.WRONG_VALUES, Cause.CRASH, Cause.TIMEOUT)),
        *((cause, 0, 0) for cause in (Cause.RIGHT, Cause.NOTHING_TO_TELL)),
        (Cause.DECLINED, 0, 1),
    ],
)
def test_the_status_of_one_outcome_beside_a_pass(cause, status, with_fail_unsupported):
    assert report_of({A: Cause.RIGHT, B: cause}).status() == status
    assert report_of({A: Cause.RIGHT, B: cause}, fail_unsupported=True).status() == with_fail_unsupported


@pytest.mark.parametrize(
    ("check", "cause", "status"),
    [
        (FLOAT8, Cause.NOT_OPTED_IN, 0),
        (FLOAT8, Cause.NO_FUNCTION, 0),
        (FLOAT8, Cause.DECLINED, 1),
        (B, Cause.NO_FUNCTION, 1),
    ],
)
def test_fail_unsupported_spares_only_additions_that_were_never_asked_for(check, cause, status):
    assert report_of({A: Cause.RIGHT, check: cause}, fail_unsupported=True).status() == status


@pytest.mark.parametrize(
    ("causes", "objections"),
    [
        ({A: Cause.RIGHT, INVALID: Cause.RIGHT}, []),
        ({INVALID: Cause.RIGHT}, []),
        ({A: Cause.DECLINED, INVALID: Cause.RIGHT}, ["nothing passed but refusals"]),
        ({A: Cause.NOTHING_TO_TELL}, ["nothing passed"]),
        ({}, ["nothing passed"]),
        ({A: Cause.RIGHT, B: None, INVALID: None}, ["stopped early: 2 checks did not run"]),
    ],
)
def test_a_run_without_failures_must_be_whole_and_pass_something(causes, objections):
    report = report_of(causes)
    assert (report.objections(), report.status()) == (objections, 1 if objections else 0)


def test_an_error_of_the_harness_is_status_2_and_a_stale_entry_is_1(listing):
    report = report_of({A: Cause.RIGHT}, known=(path := listing()))
    report.stale = {"own/a": "now passes"}
    assert (report.objections(), report.status()) == ([f"{path}: own/a now passes; remove it"], 1)
    report.stale, report.errors = {}, ["disk full"]
    assert (report.objections(), report.status()) == (["disk full"], 2)


def test_a_known_failure_takes_the_first_reason_and_suggests_no_allowance(listing):
    known = listing("id: own/*, reason: broad", "id: own/b, reason: narrow")
    report = report_of({A: Cause.RIGHT, B: Cause.CRASH}, known=known)
    passed, excused = report.results
    assert (passed.outcome, excused.outcome, excused.excuse, excused.cleared_by) == (
        "passed",
        "known",
        "narrow",
        (),
    )
    assert (report.would_fail(excused), report.fails(excused), report.status()) == (True, False, 0)


def after(causes, **settings):
    report = Report(Settings(**settings))
    report.checks = [A]
    for cause in causes:
        report.add(Result(A, cause))
    return report


@pytest.mark.parametrize(
    ("passes", "timeouts", "given_up"),
    [(0, 2, False), (0, 3, True), (1, 19, False), (1, 20, True), (179, 20, True), (180, 20, False)],
)
def test_giving_up_is_an_objection(passes, timeouts, given_up):
    unsent = [Cause.NO_FUNCTION, Cause.NO_PARAMETER, Cause.NOT_OPTED_IN, Cause.UNCHECKED]
    report = after(unsent + [Cause.RIGHT] * passes + [Cause.TIMEOUT] * timeouts)
    objection = f"gave up on cast: {timeouts} of its {passes + timeouts} calls timed out"
    assert report.objections() == ([objection, "nothing passed"] if given_up else ["nothing passed"])


def test_a_known_crash_counts_as_a_call_and_a_known_time_out_does_not(listing):
    report = after([Cause.TIMEOUT, Cause.TIMEOUT, Cause.CRASH], known=listing("id: own/a, reason: any"))
    assert (report.calls["cast"], report.timeouts["cast"]) == (1, 0)


@pytest.mark.parametrize("empty", ["", "~", "null", "[]"])
def test_a_list_may_be_empty(listing, empty):
    assert list(Known(listing(empty=empty))) == []


@pytest.mark.parametrize(
    ("entries", "error"),
    [
        (
            ["id: a, reason: one", "id: b, reason: two", "id: a, reason: three"],
            "known.yaml:5: duplicate id a",
        ),
        (["id: a, reason: ' '"], "known.yaml:3: "),
        (["id: a, outcome: passed, reason: text"], "known.yaml:3: "),
    ],
)
def test_a_bad_entry_is_told_with_its_line(listing, entries, error):
    with pytest.raises(UsageError, match=error):
        Known(listing(*entries))


def test_an_id_may_be_listed_once_for_each_outcome(listing):
    outcomes = ["failed", "crashed", "timeout", "unsupported"]
    known = Known(listing(*(f"id: a, outcome: {outcome}, reason: text" for outcome in outcomes)))
    assert [entry.outcome for entry in known] == outcomes


@pytest.mark.parametrize(
    ("name", "matched"),
    [
        ("own/a/float32", [A]),
        ("own/a", [A]),
        ("own", []),
        ("own/*", [A, B, SHAPED]),
        ("own/?/float32", [A, B]),
        ("own/[2]/*", [SHAPED]),
        ("own/[ab]/*", []),
    ],
)
def test_an_id_names_a_check_a_case_or_a_pattern(listing, name, matched):
    known = Known(listing(f"id: '{name}', reason: text"))
    assert [check for check in (A, B, SHAPED) for _ in known.matching(check)] == matched


@pytest.mark.parametrize(
    ("fields", "excused"),
    [
        ("reason: text", ["failed", "crashed"]),
        ("reason: text, outcome: crashed", ["crashed"]),
        ("reason: 'crashed: text'", ["crashed"]),
        ("reason: 'crashed: text', outcome: failed", ["failed"]),
        ("reason: crashed", ["failed", "crashed"]),
        ("reason: 'note: text'", ["failed", "crashed"]),
    ],
)
def test_an_entry_excuses_the_outcome_that_it_names(listing, fields, excused):
    known = Known(listing(f"id: own/a, {fields}"))
    results = [Result(A, cause, excuse="text") for cause in (Cause.ERROR, Cause.CRASH)]
    assert [result.own_outcome for result in results if known.excusing(result)] == excused


@pytest.fixture
def loaded(monkeypatch):
    """Stands in for the folder `own` and for the catalogue, and lists those that were read."""
    folders = []

    def load(folder, ops):
        folders.append(folder)
        return {"own": [A, B, NEWER], None: [BUNDLED]}[folder]

    monkeypatch.setattr(catalogue, "load", load)
    return folders


def stale(path, causes, cases="own", **settings):
    report = report_of(causes, known=path, **settings)
    failing = [result for result in report.results if report.would_fail(result)]
    return list(report.known.stale(report.results, failing, Selection(cases=cases, catalogue=1)).values())


@pytest.mark.parametrize(
    ("fields", "a", "b", "why"),
    [
        ("id: own/*", Cause.RIGHT, Cause.RIGHT, ["now passes"]),
        ("id: own/*", Cause.RIGHT, Cause.DECLINED, ["now passes"]),
        ("id: own/*", Cause.RIGHT, Cause.NOTHING_TO_TELL, ["now passes"]),
        ("id: own/*", Cause.RIGHT, Cause.ERROR, []),
        ("id: own/*", Cause.RIGHT, None, []),
        ("id: own/*", Cause.DECLINED, Cause.NOTHING_TO_TELL, []),
        ("id: own/*, optional: true", Cause.RIGHT, Cause.RIGHT, []),
        ("id: own/*, outcome: crashed", Cause.RIGHT, Cause.ERROR, ["is no longer crashed"]),
        ("id: own/*, outcome: unsupported", Cause.RIGHT, Cause.DECLINED, []),
        ("id: own/newer", Cause.RIGHT, Cause.RIGHT, []),
        ("id: bundled", Cause.RIGHT, Cause.RIGHT, []),
        ("id: '*'", Cause.RIGHT, Cause.RIGHT, ["now passes"]),
        ("id: gone, optional: true", Cause.RIGHT, Cause.RIGHT, ["matches no check"]),
    ],
)
def test_when_an_entry_is_stale(listing, loaded, fields, a, b, why):
    assert stale(listing(f"{fields}, reason: text"), {A: a, B: b}) == why


def test_beside_own_cases_the_catalogue_keeps_no_passing_entry(listing, loaded):
    path = listing("id: '*', reason: text", "id: gone, reason: text")
    assert stale(path, {A: Cause.RIGHT, B: Cause.RIGHT}) == ["now passes", "matches no check"]


def test_an_entry_is_stale_by_the_outcome_that_another_entry_excuses(listing, loaded):
    path = listing("id: own/a, outcome: crashed, reason: text", "id: own/a, outcome: failed, reason: text")
    assert stale(path, {A: Cause.ERROR}) == ["is no longer crashed"]


def test_a_check_that_is_known_to_be_unsupported_makes_no_other_entry_stale(listing, loaded):
    path = listing("id: own/a, outcome: crashed, reason: text", "id: own/*, reason: text")
    assert stale(path, {A: Cause.DECLINED}, fail_unsupported=True) == []


def test_no_more_cases_are_read_than_the_entries_need(listing, loaded):
    path = listing("id: own/a, reason: text")
    assert (stale(path, {A: Cause.ERROR}), loaded) == ([], [])
    assert (stale(path, {A: Cause.RIGHT}), loaded) == (["now passes"], ["own"])


def test_an_entry_for_the_catalogue_is_stale_in_a_run_of_the_catalogue(listing, loaded):
    assert stale(listing("id: bundled, reason: text"), {BUNDLED: Cause.RIGHT}, None) == ["now passes"]


@pytest.mark.parametrize(("name", "ops"), [("conv/*", {"conv"}), ("*/float16", set()), ("own/a", set())])
def test_only_the_files_of_an_entrys_operator_are_read(listing, monkeypatch, name, ops):
    read = []
    monkeypatch.setattr(catalogue, "load", lambda folder, ops: read.append(set(ops)) or [])
    assert stale(listing(f"id: '{name}', reason: text"), {BUNDLED: Cause.RIGHT}, None) == ["matches no check"]
    assert read == [ops]
