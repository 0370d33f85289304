from xml.etree import ElementTree

import pytest

MIXED = """
if width == 3: raise NotImplementedError
if width == 4: os.abort()
strides = cache.setdefault(width, strides)
"""
OPTIONS = ["--opspec-cases", "cases", "--opspec-report", "report.json"]


@pytest.mark.parametrize(
    ("body", "words", "status"),
    [
        (MIXED, [], 1),
        ("", [], 0),
        ("if strides != [0]: raise NotImplementedError", [], 1),
        ("if width == 3: raise NotImplementedError", ["--fail-unsupported"], 1),
    ],
)
def test_every_front_gives_the_same_report_and_status(project, body, words, status):
    project.kernel(body, top="cache = {}")
    direct = project.by_route("", *words)
    for route in ("-n 2", "--junitxml junit.xml", "pytest"):
        run = project.by_route(route, *words)
        assert (direct.status, run.status, run.report) == (status, status, direct.report)


@pytest.mark.parametrize(
    "route", ["--junitxml junit.xml", "pytest --junitxml junit.xml -n 2 --dist loadscope"]
)
def test_junit_has_a_test_for_each_check(project, route):
    project.kernel(MIXED, top="cache = {}")
    assert project.by_route(route).others == {"a": "unsupported", "b": "crashed", "step-2": "failed"}
    suite = ElementTree.parse(project.folder / "junit.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["7", "2", "1"]
    assert "SIGABRT" in suite.find("testcase[@name='conv/t/b/float32']/failure").text


@pytest.mark.parametrize("route", ["", "pytest"])
def test_a_misspelt_function_fails_the_run_and_is_pointed_out(project, route):
    project.write("kernels.py", "def conv2d(x, w): pass")
    run = project.by_route(route)
    assert (run.status, "`conv2d` is no operator; did you mean `conv`?" in run.text) == (1, True)


@pytest.mark.parametrize("variable", ["PYTEST_ADDOPTS=-k t/a", "PYTEST_DISABLE_PLUGIN_AUTOLOAD=1"])
def test_pytests_environment_changes_no_verdict_of_the_command(project, monkeypatch, variable):
    monkeypatch.setenv(*variable.split("="))
    project.kernel("if width == 4: w = -w")
    run = project.check("-n", "2", "--junitxml", "junit.xml")
    assert (run.status, run.others, len(run.results)) == (1, {"b": "failed"}, 7)


def test_a_check_that_a_worker_lost_makes_the_run_incomplete(project):
    project.kernel("if width == 4: os._exit(0)")
    run = project.by_route("pytest -n 2", "--in-process")
    assert (run.status, run.report["complete"], "b" in run.results) == (1, False, False)


def test_from_addopts_it_joins_the_suite_and_typed_it_runs_alone(project):
    project.write("test_mine.py", "def test_mine(): assert 1 + 1 == 2")
    assert "7 passed in" in project.run("--opspec", "kernels.py", *OPTIONS, module="pytest").text
    project.write("pytest.ini", "[pytest]\naddopts = --opspec kernels.py --opspec-cases cases")
    assert "8 passed in" in project.run(module="pytest").text
    run = project.run("-k", "test_mine", module="pytest")
    assert (run.status, "1 passed, 7 deselected" in run.text) == (0, True)


def test_a_stale_known_entry_fails_pytest_too(project):
    project.write("known.yaml", "format: 1\nknown: [{id: conv/t/a, reason: mended}]")
    run = project.run("--opspec", "kernels.py", *OPTIONS, "--opspec-known", "known.yaml", module="pytest")
    assert (run.status, "now passes" in run.text) == (1, True)


def test_a_target_that_does_not_load_is_a_usage_error(project):
    assert project.run("--opspec", "absent.py", module="pytest").status == 4
    assert project.check("--junitxml", "junit.xml", target="absent.py").status == 2


def test_a_run_that_does_not_ask_loads_nothing(project):
    loaded = "{'numpy', 'yaml', 'msgspec', 'opspec.catalogue'} & set(sys.modules)"
    project.write(
        "test_mine.py", f"import sys\ndef test_mine(): assert 'opspec.plugin' in sys.modules and not {loaded}"
    )
    run = project.run(module="pytest")
    assert run.status == 0, run.text
