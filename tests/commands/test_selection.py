"""`--dtype`, `--exclude` and a second `-k`."""

import json
import shlex

EXAMPLE = "--op bias_chw -k basics/worked-example"


def dtypes(output):
    return sorted(line.rpartition("/")[2] for line in output.splitlines() if line.startswith("bias_chw/"))


def test_a_dtype_is_a_whole_name(command):
    assert dtypes(command(f"list {EXAMPLE} --dtype float16 --dtype float64")[1]) == ["float16", "float64"]
    status, output = command(f"list {EXAMPLE} --dtype half")
    assert status == 2 and "unknown dtype 'half'" in output


def test_exclude_takes_text_and_no_tag(command):
    assert dtypes(command(f"list {EXAMPLE} --exclude float16 --exclude t64")[1]) == ["float32"]


def test_export_selects_alike(command):
    _, request = command(f"export {EXAMPLE} --dtype float16 --dtype float32 --exclude 32")[1].splitlines()[:2]
    assert json.loads(request)["out"]["dtype"] == "float16"


def test_pytest_selects_alike(project):
    run = project.by_route("pytest", "--dtype", "float32", "--exclude", "step", "--exclude", "t/a")
    assert set(run.results) == {"b", "c", "d", "invalid"}


def test_the_last_keyword_counts_and_a_line_says_so(command):
    status, output = command(f"list -k nothing {EXAMPLE}")
    assert (status, len(dtypes(output))) == (0, 4)
    assert "opspec: only the last -k counts, which is 'basics/worked-example'" in output
    assert "-k" not in command(f"list {EXAMPLE}")[1]


def test_a_rerun_line_overrides_what_is_stored(command, tmp_path):
    (tmp_path / "k.py").write_text("def bias_chw(x, bias):\n    return x\n")
    (tmp_path / "pyproject.toml").write_text('[tool.opspec]\ndtype = ["float16"]\nexclude = ["float32"]')
    assert dtypes(command(f"list {EXAMPLE}")[1]) == ["float16"]
    output = command(f"check k.py {EXAMPLE} --dtype float32 --exclude=-3d --load-timeout 40")[1]
    status, output = command("", *shlex.split(output.partition("rerun: opspec ")[2].splitlines()[0]))
    assert (status, output.splitlines()[-1]) == (1, "FAILED: 1 failed")
