from xml.etree import ElementTree

MIXED = """
if width == 3: raise NotImplementedError
if width == 4: os.abort()
strides = cache.setdefault(width, strides)
"""
OPTIONS = ["--opspec-cases", "cases", "--opspec-report", "report.json"]


def test_every_front_gives_the_same_report(project):
    project.kernel(MIXED, top="cache = {}")
    direct = project.check()
    assert direct.others == {"a": "unsupported", "b": "crashed", "step-2": "failed"}
    for run in (
        project.check("-n", "2"),
        project.run("--opspec", "kernels.py", *OPTIONS, "--junitxml", "junit.xml", module="pytest"),
    ):
        assert (run.status, run.report) == (1, direct.report)
    suite = ElementTree.parse(project.folder / "junit.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["7", "2", "1"]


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
