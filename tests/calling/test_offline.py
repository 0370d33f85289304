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


def test_answers_of_two_implementations_in_one_file_are_refused(project, answers):
    other = answers[0].replace('"conv"', '"bias_chw"')
    assert judged(project, [*answers, "\ufeff" + answers[0], *answers[1:]]).status == 0
    for lines, cause in (([*answers, other], "different handshake"), ([other, *answers[1:]], "lacks")):
        run = judged(project, lines)
        assert (run.status, cause in run.text) == (2, True)


def test_one_answer_does_not_stand_for_several_variants(project, answers):
    def declaring(variants):
        return [answers[0].replace('"variants": []', f'"variants": {variants}'), *answers[1:]]

    run = judged(project, declaring('["a", "b"]'))
    assert (run.status, "answer once for each" in run.text) == (2, True)
    # As the first release's worker answered for a shared library.
    assert judged(project, declaring('["guard-after", "guard-before"]')).status == 0


def test_answers_are_judged_against_the_catalogue_that_they_were_exported_from(project, answers):
    cases = project.folder / "cases/conv.yaml"
    cases.write_text(cases.read_text().replace("tags: [wide]", "since: 2"))
    older = [line for line in answers[1:] if "/t/d/" not in line]
    assert judged(project, [answers[0], *older]).others == {"d": "failed"}
    assert judged(project, older, "--catalogue", "2").others == {"d": "failed"}
    assert judged(project, answers[1:]).report["catalogue"] == 2
    run = judged(project, older)
    assert (run.status, run.report["catalogue"], "hold nothing newer" in run.text) == (0, 1, True)
