import subprocess
import sys

import pytest

from opspec import worker


@pytest.fixture
def answers(project):
    project.run("export", "--cases", "cases", "requests.jsonl")
    requests = (project.folder / "requests.jsonl").read_text()
    assert "expect" not in requests
    command = [sys.executable, worker.__file__, "kernels.py"]
    return subprocess.check_output(command, input=requests, cwd=project.folder, text=True).splitlines()


def judged(project, lines, *words, encoding="utf-8", newline="\n"):
    (project.folder / "answers.jsonl").write_bytes(newline.join(lines).encode(encoding))
    return project.check("--answers", "answers.jsonl", *words, target=None)


def test_answers_pass_in_any_order_and_as_any_system_saves_them(project, answers):
    assert judged(project, answers).report["results"] == project.check().report["results"]
    assert judged(project, answers[:0:-1], encoding="utf-16", newline="\r\n").status == 0
    assert list(judged(project, answers, "-k", "t/c", encoding="utf-8-sig").results) == ["c"]


def test_a_missing_or_broken_answer_fails_its_check_alone(project, answers):
    run = judged(project, [*answers[:2], answers[2][:30], *answers[3:]])
    assert (run.status, run.others) == (1, {"b": "failed"})
    assert "line 3 is a malformed reply" in run.results["b"]["message"]
    assert set(judged(project, []).others.values()) == {"failed"}


def test_answers_to_other_requests_are_refused(project, answers):
    cases = project.folder / "cases/conv.yaml"
    cases.write_text(cases.read_text().replace("seed: 1", "seed: 2", 1))
    run = judged(project, answers)
    assert run.status == 2
    assert "answers.jsonl:2" in run.text
    assert "made for other requests" in run.text


def known(project, *ids):
    project.write(
        "known.yaml", "format: 1\nknown:\n" + "".join(f"- {{id: '{i}', reason: why}}\n" for i in ids)
    )
    return project.check("--known", "known.yaml")


@pytest.mark.parametrize("entry", ["conv/t/b/float32", "conv/t/b", "conv/t/?/*"])
def test_a_known_failure_does_not_fail_the_run(project, entry):
    project.kernel("if width == 4: os.abort()")
    run = known(project, entry)
    assert (run.status, run.others) == (0, {"b": "known"})


@pytest.mark.parametrize(
    ("entry", "why"), [("conv/t/a/*", "now passes"), ("conv/t/typo", "matches no check")]
)
def test_a_stale_entry_fails_the_run(project, entry, why):
    run = known(project, entry)
    assert (run.status, run.report["stale"]) == (1, {entry: why})
    assert f"{entry} {why}" in run.text


def test_an_entry_for_checks_that_were_not_selected_is_not_stale(project):
    known(project, "conv/t/b", "conv/t/*")
    assert project.check("--known", "known.yaml", "-k", "t/a").status == 0


def test_write_known_keeps_reasons_drops_what_is_stale_and_adds_what_is_new(project):
    project.kernel("if width in (4, 5): raise RuntimeError('it: \"broke\" # here')")
    known(project, "conv/t/a", "conv/t/b")
    project.check("--write-known", "known.yaml")
    run = project.check("--known", "known.yaml")
    assert (run.status, run.others) == (0, {"b": "known", "c": "known"})
    assert run.results["b"]["message"].startswith("why\n")
    assert 'it: "broke" # here' in run.results["c"]["message"].splitlines()[0]


def test_pinning_the_catalogue_leaves_out_newer_cases(project):
    cases = project.folder / "cases/conv.yaml"
    cases.write_text(cases.read_text().replace("tags: [wide]", "since: 2"))
    assert set(project.check("--catalogue", "1").results) == {"a", "b", "c", "step-1", "step-2", "invalid"}
