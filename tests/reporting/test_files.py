"""However a run ends, its report and JUnit file are its own."""

from xml.etree import ElementTree

import pytest

FILES = ["--report", "report.json", "--junitxml", "junit.xml"]


def left_behind(project):
    paths = [project.folder / name for name in FILES[1::2]]
    return [path.name for path in paths if path.exists() and "older" in path.read_text()]


@pytest.fixture
def older(project):
    project.write("report.json", '{"older": true}')
    project.write("junit.xml", "<older/>")


@pytest.mark.parametrize(
    "words",
    [
        "opspec check absent.py",
        "opspec check kernels.py --no-such-flag",
        "opspec check kernels.py --timeout soon",
        "opspec check kernels.py --op convv",
        "opspec check kernels.py --known absent.yaml",
        "opspec check",
        "pytest --opspec absent.py",
    ],
)
def test_a_run_that_does_not_start_leaves_no_older_result(project, older, words):
    module, *words = words.split()
    files = FILES if module == "opspec" else ["--opspec-report=report.json", *FILES[2:]]
    assert project.finish(project.start(*words, *files, module=module)).status in (2, 4)
    assert left_behind(project) == []


def test_a_stored_report_goes_even_if_another_setting_is_wrong(project, older):
    project.write("pyproject.toml", '[tool.opspec]\nreport = "report.json"\nalow = []')
    project.start("check", "--help").communicate()
    assert left_behind(project) == ["report.json", "junit.xml"]
    assert project.finish(project.start("check", "kernels.py")).status == 2
    assert left_behind(project) == ["junit.xml"]


def test_a_mistyped_command_removes_no_source_file(project):
    assert project.run("check", "--report", "kernels.py").status == 2
    assert "def conv" in (project.folder / "kernels.py").read_text()


@pytest.mark.parametrize("flag", ["--report", "--junitxml", "--write-known"])
@pytest.mark.parametrize("path", ["cases", "kernels.py/file", "/proc/file", "/dev/full"])
def test_a_file_that_cannot_be_written_is_told_before_the_first_call(project, command, flag, path):
    project.kernel("open('called', 'w')")
    status, output = command("check kernels.py --cases cases", flag, path)
    assert (status, "cannot be written" in output, (project.folder / "called").exists()) == (2, True, False)


def test_a_file_that_is_lost_at_the_end_costs_nothing_else(project):
    project.kernel("os.path.isdir('gone') and os.rmdir('gone')")
    run = project.check("--junitxml", "gone/junit.xml")
    assert (run.status, len(run.results), "gone/junit.xml was not written" in run.text) == (2, 7, True)


def test_a_bad_case_keeps_the_results_so_far_and_junit_is_not_green(project):
    inputs = "{x: {shape: [1, 1, 99], formula: {seed: 1, low: 1, high: 2}}, w: {shape: [1, 1, 1], data: 1}}"
    expect = f"{{shape: [1, 1, 99], digest: {'a' * 64}}}"
    case = f"id: conv/t/z, dtypes: [float32], inputs: {inputs}, expect: {expect}"
    project.write("cases/z.yaml", f"format: 1\nop: conv\ncases: [{{{case}}}]")
    run = project.check(*FILES[2:])
    assert (run.status, run.report["complete"], len(run.results)) == (2, False, 7)
    assert (
        "not that of the right result"
        in ElementTree.parse(project.folder / "junit.xml").find(".//error").text
    )
