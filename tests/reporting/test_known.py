import pytest
import yaml

from opspec import catalogue
from opspec.catalogue import yamlfile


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


@pytest.mark.parametrize("entry", ["outcome: unsupported, reason: later", "reason: 'unsupported: later'"])
def test_an_entry_excuses_its_own_outcome_and_no_other(project, entry):
    project.write("known.yaml", f"format: 1\nknown: [{{id: conv/t/b, {entry}}}]")
    words = ["--known", "known.yaml", "--fail-unsupported"]
    project.kernel("if width == 4: raise NotImplementedError")
    assert (project.check(*words).status, project.check(*words[:2]).status) == (0, 0)
    project.kernel("if width == 4: w = -w")
    run = project.check(*words, "--write-known", "known.yaml")
    assert (run.status, run.others) == (1, {"b": "failed"})
    assert [(entry["id"], entry["outcome"]) for entry in listed(project)] == [("conv/t/b/float32", "failed")]


def test_an_optional_entry_may_pass_but_must_match(project):
    project.write("known.yaml", "format: 1\nknown: [{id: conv/t/a, optional: true, reason: on some CPUs}]")
    assert project.check("--known", "known.yaml", "--write-known", "known.yaml").status == 0
    assert listed(project) == [{"id": "conv/t/a", "optional": True, "reason": "on some CPUs"}]
    project.write("known.yaml", "format: 1\nknown: [{id: conv/t/typo, optional: true, reason: on some CPUs}]")
    assert project.check("--known", "known.yaml").status == 1


def listed(project):
    return yaml.safe_load((project.folder / "known.yaml").read_text())["known"]


def test_what_is_unsupported_folds_into_patterns_and_failures_do_not(project):
    project.write(
        "kernels.py",
        """
        from opspec import reference
        def bias_chw(x, bias):
            if x.dtype == "float16": raise NotImplementedError
            return x if x.dtype == "float64" else reference.bias_chw(x, bias)
        """,
    )
    words = ["check", "kernels.py", "--op", "bias_chw", "--op", "conv", "--fail-unsupported"]
    project.run(*words, "--write-known", "known.yaml")
    patterns = [(entry["id"], entry["outcome"]) for entry in listed(project) if "*" in entry["id"]]
    assert sorted(patterns) == [("bias_chw/*/float16", "unsupported"), ("conv/*", "unsupported")]
    assert project.run(*words, "--known", "known.yaml").status == 0


def test_a_pattern_covers_no_check_that_did_not_run(project):
    project.kernel("if width == 4: raise NotImplementedError")
    project.check("-k", "t/b", "--fail-unsupported", "--write-known", "known.yaml")
    assert [entry["id"] for entry in listed(project)] == ["conv/t/b/float32"]


def test_any_message_makes_a_list_that_loads(project):
    project.kernel("if width == 4: raise NotImplementedError('\\0\\x85 *a: #' * 9999)")
    project.check("--fail-unsupported", "--write-known", "known.yaml")
    assert project.check("--fail-unsupported", "--known", "known.yaml").status == 0


def test_a_list_past_the_limits_is_not_written(project, command, monkeypatch):
    project.kernel("w = -w")
    checks = catalogue.load("cases")
    monkeypatch.setattr(catalogue, "load", lambda *_, **__: checks)
    monkeypatch.setattr(yamlfile, "MAX_NODES", 20)
    status, output = command("check kernels.py --cases cases --write-known known.yaml")
    assert (status, "too many for a list" in output) == (2, True)
    assert not (project.folder / "known.yaml").exists()
