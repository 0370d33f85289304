import shlex
import sys

import pytest

from opspec import worker
from opspec.calling import protocol

FLIP = "w = w[..., ::-1]"


def test_a_right_kernel_passes_and_the_report_says_what_ran(project):
    project.kernel("", top="VERSION = '2.1'\nALLOW = ['tf32:conv']")
    run = project.check("--allow", "transform")
    assert (run.status, run.others, len(run.results)) == (0, {}, 7)
    assert run.results["a"] == {"id": "conv/t/a/float32", "op": "conv", "outcome": "passed"}
    wanted = {"format": 1, "implementation": "kernels.py", "version": "2.1", "catalogue": 2, "complete": True}
    assert run.report.items() >= wanted.items()
    assert run.report["allow"] == ["tf32:conv", "transform"]
    assert "Python" in run.report["platform"]


@pytest.mark.parametrize("route", [[], ["--in-process"]])
def test_a_failure_says_what_where_and_how_to_rerun_it(project, route):
    project.kernel(FLIP)
    run = project.check(*route)
    assert run.status == 1
    block = run.text[run.text.index("FAILED conv/t/a/float32") :].partition("\n  shrink: ")[0]
    assert len(block.splitlines()) <= 15
    for part in ("x [1, 1, 3]", "first wrong at [0, 0, 0]: got", "1 of 2 elements", "clause: conv.window"):
        assert part in block
    rerun = project.run(*shlex.split(block.partition("rerun: opspec ")[2]))
    assert (rerun.status, rerun.text.splitlines()[-1]) == (1, "FAILED: 1 failed")


def test_hundreds_of_failures_fit_on_two_screens(project):
    project.kernel(FLIP)
    run = project.run("check", "kernels.py", "--op", "conv", "--report", "report.json")
    assert run.report["counts"]["failed"] > 500
    assert len([line for line in run.text.splitlines() if not line.endswith(" failing")]) <= 80
    assert "matches: kernel flipped" in run.text


@pytest.mark.parametrize(
    ("body", "outcome", "message"),
    [
        ("raise NotImplementedError('later')", "unsupported", "later"),
        ("raise ValueError('no')", "failed", "refused valid arguments: ValueError: no (kernels.py:7)"),
        ("1 / 0", "failed", "raised ZeroDivisionError"),
        ("return None", "failed", "returned NoneType"),
        ("return np.zeros((1, 1, 3))", "failed", "wrong dtype: got float64, wanted float32"),
        ("return np.zeros((1, 3), 'f4')", "failed", "wrong shape: got [1, 3], wanted [1, 1, 3]"),
        ("x *= 2; w = w / 2", "failed", "changed its input x"),
    ],
)
def test_what_a_function_does_decides_the_outcome(project, body, outcome, message):
    project.kernel(f"if width == 4: {body}")
    run = project.check()
    assert run.others == {"b": outcome}
    assert message in run.results["b"]["message"]
    assert run.status == (outcome == "failed")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("out[..., :-1] = y[..., :-1]", "never written"),
        ("out += y", "what `out` held before"),
        (
            "out[...] = y; np.lib.stride_tricks.as_strided(out, [out.size + 1], [4])[-1] = 0",
            "1 past the end of out",
        ),
        (
            "out[...] = y + np.lib.stride_tricks.as_strided(x, [x.size + 1], [4])[-1]",
            "read from outside an input",
        ),
    ],
)
def test_memory_faults_are_called_by_name(project, body, message):
    project.write(
        "kernels.py",
        f"""
        import numpy as np
        from opspec import reference
        def conv(x, w, out):
            y = reference.conv(x, w, None, [1], [0, 0], [1], 1)
            {body}
        """,
    )
    result = project.check("-k", "t/b").results["b"]
    assert message in result["message"]
    assert result["clauses"][0].startswith("memory.")


def test_a_parameter_that_is_not_named_is_unsupported_only_where_it_matters(project):
    project.write(
        "kernels.py",
        "from opspec import reference as r\ndef conv(x, w): return r.conv(x, w, None, [1], [0, 0], [1], 1)",
    )
    run = project.check()
    assert (run.status, set(run.others.values())) == (0, {"unsupported"})
    assert set(run.others) == {"c", "step-2", "invalid"}
    assert project.check("--fail-unsupported").status == 1


def test_refusals_alone_are_no_pass_unless_nothing_else_was_selected(project):
    project.kernel("if strides != [0]: raise NotImplementedError")
    assert "nothing passed but refusals" in project.check().text
    assert (project.check().status, project.check("-k", "invalid").status) == (1, 0)


def test_accepting_invalid_arguments_fails_unless_that_is_allowed(project):
    project.kernel("strides = [max(strides[0], 1)]")
    run = project.check()
    assert run.others == {"invalid": "failed"}
    assert "--allow unchecked-arguments would clear 1 of the 1" in run.text
    assert project.check("--allow", "unchecked-arguments:cast").status == 1
    run = project.check("--allow", "unchecked-arguments:conv")
    assert (run.status, run.others) == (0, {"invalid": "waived"})


def test_exitfirst_still_writes_the_report(project):
    project.kernel(f"if width > 3: {FLIP}")
    run = project.check("-x")
    assert (run.status, list(run.results), run.report["complete"]) == (1, ["a", "b"], False)


def test_a_later_step_rerun_alone_replays_its_sequence(project):
    project.kernel("strides = cache.setdefault(width, strides)", top="cache = {}")
    assert project.check().others == project.check("-k", "step-2").others == {"step-2": "failed"}


def test_repeat_finds_a_failure_that_comes_now_and_then(project):
    project.kernel(f"calls.append(0)\nif len(calls) == 4: {FLIP}", top="calls = []")
    assert project.check("-k", "t/a").status == 0
    assert "[call 4 of 5]" in project.check("-k", "t/a", "--repeat", "5").results["a"]["message"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["missing.py"], "missing.py: no such file"),
        (["no_such_module"], "No module named 'no_such_module'"),
        (["broken.py"], "broken.py does not load: NameError: name 'oops' is not defined (broken.py:2)"),
        (["kernels.py", "--op", "convv"], "unknown operator 'convv'"),
        (["kernels.py", "--allow", "fast"], "unknown allowance 'fast'"),
        (["kernels.py", "--tag", "narrow"], "there are: wide"),
        (["kernels.py", "-k", "nothing"], "no check is selected"),
        (["kernels.py", "--catalogue", "99"], "no catalogue version 99"),
        (["kernels.py", "--python", "/no/python"], "cannot run '/no/python'"),
        (["kernels.py", "--known", "absent.yaml"], "absent.yaml: No such file"),
        ([], "name one implementation"),
    ],
)
def test_bad_usage_is_one_message_and_status_2(project, words, message):
    project.write("broken.py", "\noops")
    run = project.check(*words, target=None)
    assert (run.status, len(run.text.splitlines())) == (2, 1)
    assert message in run.text


def test_settings_come_from_pyproject_and_flags_win(project):
    project.write("pyproject.toml", '[tool.opspec]\ntarget = "kernels.py"\ncases = "cases"\ntag = ["wide"]')
    assert list(project.run("check", "--report", "report.json").results) == ["d"]
    project.kernel(FLIP)
    assert (project.run("check").status, project.run("check", "reference").status) == (1, 0)
    project.write("pyproject.toml", "[tool.opspec]\nalow = []")
    assert "pyproject.toml: unknown key `alow`" in project.run("check", "reference").text


def test_control_characters_from_an_implementation_stay_text(project):
    project.kernel("raise RuntimeError('\\x1b[2J')")
    text = project.check().text
    assert "\x1b" not in text
    assert "\\x1b[2J" in text


def test_list_names_checks_and_show_prints_a_file_that_runs(project):
    assert project.run("list", "--cases", "cases", "--tag", "wide").text == "conv/t/d/float32\n"
    project.write("shown/one.yaml", project.run("show", "conv/t/step-2", "--cases", "cases").text)
    run = project.run("check", "kernels.py", "--cases", "shown")
    assert (run.status, run.text.splitlines()[-1]) == (0, "OK: 2 passed")


@pytest.mark.parametrize(
    "route", ['python = "env/bin/python"\ntarget = "kernels.py"', 'exec = "./serve kernels.py"']
)
def test_stored_paths_count_from_their_file(project, route):
    project.write("pyproject.toml", f'[tool.opspec]\ncases = "cases"\n{route}')
    (project.folder / "env").symlink_to(sys.prefix)
    project.write("serve", f'#!/bin/sh\nexec {sys.executable} {worker.__file__} "$1"')
    (project.folder / "serve").chmod(0o755)
    project.folder /= "cases"
    run = project.run("check")
    assert (run.status, run.text.splitlines()[-1]) == (0, "OK: 7 passed")


def test_the_rerun_line_overrides_a_stored_selection(project):
    project.write("pyproject.toml", '[tool.opspec]\ntag = ["basics"]\ncatalogue = 1\nop = ["cast"]')
    cases = project.folder / "cases/conv.yaml"
    cases.write_text(cases.read_text().replace("tags: [wide]", "tags: [wide]\n  since: 2"))
    project.kernel(FLIP)
    text = project.check("--tag", "wide", "--catalogue", "2", "--op", "conv").text
    rerun = project.run(*shlex.split(text.partition("rerun: opspec ")[2].splitlines()[0]))
    assert (rerun.status, rerun.text.splitlines()[-1]) == (1, "FAILED: 1 failed")


def test_running_out_of_memory_is_one_message(project, command, monkeypatch):
    monkeypatch.setattr(protocol, "request", lambda check, takes: bytearray(1 << 60))
    status, output = command("check kernels.py --cases cases")
    assert (status, output.splitlines()[-1]) == (
        2,
        "opspec: out of memory; select fewer checks, or smaller ones",
    )
