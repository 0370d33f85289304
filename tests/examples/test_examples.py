"""The examples and starters build, and pass every check of what they claim to do."""

import json
import os
import re
from argparse import Namespace
from importlib import metadata

import pytest
import yaml

from opspec.commands import init
from opspec.operators import OPERATORS
from tests.support import EXAMPLES, STRICT, check, run, succeed


def require_passes(folder, target, ops, dtypes):
    quick = [] if os.environ.get("OPSPEC_WHOLE_PROOF") else ["--exclude-tag", "layers"]
    status, results = check(folder, *target, *quick, *(f"--op={op}" for op in ops))
    assert status == 0, [result for result in results if result["outcome"] in ("failed", "crashed")][:3]
    assert {result["op"] for result in results if result["outcome"] == "passed"} == set(ops)
    excused = "auto_pad|output_shape|not opted in|cannot express|unchecked-arguments"
    for result in results:
        if result["id"].endswith(dtypes) and result["outcome"] != "passed":
            assert re.search(excused, result["message"]), result


def test_c_example(tmp_path):
    succeed("cp", *(EXAMPLES / "c").glob("*.[ch]"), EXAMPLES / "c/Makefile", tmp_path)
    succeed("make", "-C", tmp_path, f"CPPFLAGS={' '.join(STRICT)}")
    ops = ["bias_chw", "conv", "conv_transpose", "im2col", "col2im", "cast", "bitcast"]
    require_passes(tmp_path, ["kernels.so"], ops, "/float32")


def test_python_example(tmp_path):
    require_passes(tmp_path, [EXAMPLES / "python/kernels.py"], ["conv"], "")


def test_javascript_example(tmp_path):
    (tmp_path / "kernels.js").symlink_to(EXAMPLES / "javascript/kernels.js")
    require_passes(tmp_path, ["--exec", "node kernels.js"], ["conv", "bias_chw"], ("/float32", "/float64"))


@pytest.mark.parametrize(("kind", "source"), [("python", "kernels.py"), ("c", "kernels.c")])
def test_starter_passes_its_own_ci(kind, source, tmp_path):
    folder = tmp_path / "new folder" / "my kernels é"
    succeed("opspec", "init", kind, folder)
    assert all(f"{name}(" in (folder / source).read_text() for name in OPERATORS)
    workflow = yaml.safe_load((folder / ".github/workflows/opspec.yml").read_text())
    install, job = (step["run"] for step in workflow["jobs"]["check"]["steps"] if "run" in step)
    assert install == "pip install -r requirements.txt"
    output = succeed("sh", "-ec", f"{job} --op bias_chw --op squeeze", cwd=folder)
    assert "warning" not in output
    results = json.loads((folder / "opspec-report.json").read_text())["results"]
    outcomes = {(result["op"], result["outcome"]) for result in results if "float32" in result["id"]}
    assert outcomes == {("bias_chw", "passed"), ("squeeze", "unsupported")}


def test_ctest_fails_with_the_starters_kernel(tmp_path):
    """The C guide shows that it passes while the kernel is right."""
    folder = tmp_path / "my kernels"
    succeed("opspec", "init", "c", folder)
    source = folder / "kernels.c"
    source.write_text(source.read_text().replace("+ bias[c]", "- bias[c]"))
    succeed("cmake", "-B", "build", "-DOPSPEC_ARGS=--op;bias_chw;-k;worked-example", cwd=folder)
    succeed("cmake", "--build", "build", cwd=folder)
    status, output = run("ctest", "--test-dir", "build", "--output-on-failure", cwd=folder)
    assert status and "FAILED bias_chw/basics/worked-example/float32" in output, output


def test_sanitizer_sees_the_kernels_own_heap(tmp_path):
    succeed("opspec", "init", "c", tmp_path)
    source = tmp_path / "kernels.c"
    stray = "volatile float *scratch = __builtin_malloc(4 * channels); scratch[channels] = 0;\n    add_bias(("
    source.write_text(source.read_text().replace("add_bias((", stray))
    status, output = run(
        "make", "asan", "CC=gcc", "ARGS=--op bias_chw -k worked-example/float32", cwd=tmp_path
    )
    assert status and re.search(r"AddressSanitizer: heap-buffer-overflow .*kernels.c:\d+", output), output


def test_init_leaves_a_cmake_project_its_build(command, tmp_path):
    (tmp_path / "CMakeLists.txt").write_text("mine")
    assert command("init c .")[0] == 0
    assert (tmp_path / "CMakeLists.txt").read_text() == "mine" and (tmp_path / "kernels.c").exists()


@pytest.mark.parametrize("mine", ["kernels.c", "README.md", ".github"])
def test_init_overwrites_nothing(mine, tmp_path):
    (tmp_path / mine).write_text("mine")
    status, output = run("opspec", "init", "c", tmp_path)
    assert status == 2 and mine in output
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(mine, "mine")]


@pytest.mark.parametrize(
    ("origin", "line"),
    [
        (
            {"url": "https://example.org/opspec.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            "git+https://example.org/opspec.git@abc",
        ),
        ({"url": "https://example.org/opspec.whl"}, "https://example.org/opspec.whl"),
    ],
)
def test_requirements_name_the_installed_copy(origin, line, tmp_path, monkeypatch):
    (tmp_path / "direct_url.json").write_text(json.dumps(origin))
    monkeypatch.setattr(metadata, "distribution", lambda name: metadata.Distribution.at(tmp_path))
    init.run(Namespace(kind="python", folder=tmp_path))
    assert (tmp_path / "requirements.txt").read_text().splitlines()[-1] == line
