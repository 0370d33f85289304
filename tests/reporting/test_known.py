import pytest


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
