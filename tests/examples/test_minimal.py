"""The one-file harness passes right kernels and fails wrong ones, with nothing but the vectors."""

import ast
import re
import shutil
import sys

import pytest

from opspec.authoring.aliases import expanded
from tests.support import EXAMPLES, ROOT, run

HARNESS = EXAMPLES / "minimal/test_vectors.py"
PRELUDE = "import ml_dtypes\nimport numpy as np\nfrom opspec import reference\n"


def copy_project(folder, *patterns):
    """A project with its own copy of the harness, below a copy of some case files."""
    for pattern in ["schema.json", *patterns]:
        for path in (ROOT / "cases").glob(pattern):
            if not path.name.startswith("layers"):
                copy = folder / path.relative_to(ROOT)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, copy)
    (folder / "tests").mkdir()
    shutil.copy(HARNESS, folder / "tests")


def run_harness(folder, kernels, cases="", traceback="no"):
    env = {"KERNELS": str(kernels), "CASES": str(cases), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return run("pytest", "-v", "-rs", f"--tb={traceback}", "tests", cwd=folder, env=env)


def outcomes(folder, source):
    """The outcome of each check, by its id, for a module with this source."""
    (folder / "kernels.py").write_text(PRELUDE + source)
    _, output = run_harness(folder, "kernels")
    found = dict(re.findall(r"::test\[(\S+)\] ([A-Z]+)", output))
    assert found, output
    return found


def test_it_is_short_and_stands_alone():
    source = HARNESS.read_text()
    assert len(source.splitlines()) <= 200
    imported = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            imported.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            imported.add(node.module)
    assert imported - sys.stdlib_module_names == {"ml_dtypes", "numpy", "pytest", "yaml"}


def test_the_reference_passes(tmp_path):
    copy_project(tmp_path, "*/*.yaml")
    # These topics have most of the cases, and no form of input or expectation that the others lack.
    for topic in ("at-scale", "crossed", "fast-paths", "geometry", "one-feature", "tails", "thresholds"):
        for path in tmp_path.glob(f"cases/*/{topic}.yaml"):
            path.unlink()
    status, output = run_harness(tmp_path, "opspec.reference")
    assert status == 0, output[-3000:]
    passed = set(re.findall(r"::test\[(\w+)/\S+ PASSED", output))
    assert passed == {path.name for path in (ROOT / "cases").iterdir() if path.is_dir()}
    assert re.findall(r"^SKIPPED .*: (.*)", output, re.M) == ["exhaustive"]


def test_the_python_example_passes_by_its_path(tmp_path):
    copy_project(tmp_path, "conv/basics.yaml", "conv/invalid.yaml", "conv/auto-pad.yaml")
    (tmp_path / "cases").rename(tmp_path / "vectors")
    status, output = run_harness(tmp_path, EXAMPLES / "python/kernels.py", cases="vectors")
    assert status == 0, output
    assert "[conv/basics/worked-example/float32] PASSED" in output
    reasons = set(re.findall(r"^SKIPPED .*: (.*)", output, re.M))
    assert reasons == {"unchecked-arguments", "the function has no parameter auto_pad"}


WRONG = """
def conv(x, w, **rest):  # Flipped.
    return reference.conv(x, w[..., ::-1], **rest)

def cast(x, to):  # Truncates.
    if x.dtype == np.float32 and to == "bfloat16":
        return (x.view(np.uint32) >> 16).astype(np.uint16).view(to)
    raise NotImplementedError

def is_inf(**arguments):  # The wrong dtype.
    return reference.is_inf(**arguments).astype(np.uint8)

def squeeze(data, axes):  # The wrong shape.
    return reference.squeeze(data, axes).ravel()

def bias_chw(x, bias, out):  # Leaves `out` unwritten.
    return reference.bias_chw(x, bias)

def bitcast(x, to):  # Accepts an invalid call.
    return x.view(to) if x.itemsize == np.dtype(to).itemsize else x

def bias_chw_grad(dy):  # Outside the bound.
    return (reference.bias_chw_grad(dy) * 1.001).astype(dy.dtype)

def im2col(x, **rest):  # Loses the sign of zero.
    return reference.im2col(np.where(x == 0, np.zeros_like(x), x), **rest)
"""


def test_wrong_kernels_fail(tmp_path):
    topics = [
        "conv/basics",
        "conv/tails",
        "cast/basics",
        "is_inf/basics",
        "squeeze/basics",
        "bias_chw/basics",
    ]
    topics += ["bitcast/invalid", "bias_chw_grad/precision", "im2col/special"]
    copy_project(tmp_path, *(f"{topic}.yaml" for topic in topics))
    found = outcomes(tmp_path, WRONG)
    failed = {"/".join(check.split("/")[:2]) for check, outcome in found.items() if outcome == "FAILED"}
    assert failed == set(topics)


PARTIAL = """
def conv(x, w, out, **rest):
    assert "auto_pad" not in rest
    out[...] = reference.conv(x, w, **rest)

def non_max_suppression(out, **arguments):
    rows = reference.non_max_suppression(**arguments)
    out[: len(rows)] = rows
    return out[: len(rows)]

def is_inf(x):
    return np.isinf(x)

def cast(x, to):
    raise NotImplementedError
"""


def test_buffers_are_filled_and_what_is_lacking_is_skipped(tmp_path):
    conv = ["conv/basics.yaml", "conv/invalid.yaml", "conv/auto-pad.yaml"]
    copy_project(tmp_path, *conv, "non_max_suppression/*", "is_inf/*", "cast/basics.yaml", "squeeze/*")
    (tmp_path / "cases/squeeze/basics.yaml").write_text("{ never read")
    seen = {(check.split("/")[0], outcome) for check, outcome in outcomes(tmp_path, PARTIAL).items()}
    assert seen == {
        ("conv", "PASSED"),
        ("conv", "SKIPPED"),
        ("non_max_suppression", "PASSED"),
        ("is_inf", "PASSED"),
        ("is_inf", "SKIPPED"),
        ("cast", "SKIPPED"),
    }


FORMS = """
format: 1
op: conv
cases:
- id: forms
  dtypes: [Float32]
  inputs:
    x: {shape: [1, 1, 3], data: [[[1, -.INF, .NaN]]]}
    w: {shape: [1, 1, 1], bits: [0x40000000]}
    bias: null
  expect: {shape: [1, 1, 3], bits: "40000000, ff800000, FFC00001"}
"""


def test_forms_that_the_catalogue_does_not_use(tmp_path):
    copy_project(tmp_path, "conv/basics.yaml")
    (tmp_path / "cases/conv/basics.yaml").write_text(FORMS)
    assert outcomes(tmp_path, "conv = reference.conv") == {"forms/Float32": "PASSED"}


@pytest.mark.parametrize(
    "kernels, cases, message",
    [
        ("", "", "Set KERNELS"),
        ("absent/json.py", "", "does not exist"),
        ("json", "", "json has no operator"),
        ("opspec.reference", "absent", "set CASES"),
    ],
)
def test_nothing_to_check_is_an_error(tmp_path, kernels, cases, message):
    copy_project(tmp_path, "conv/basics.yaml")
    status, output = run_harness(tmp_path, kernels, cases, traceback="short")
    assert status != 0
    assert message in output


def test_it_reads_the_ties_of_a_digest(tmp_path):
    copy_project(tmp_path)
    head, *cases = expanded((ROOT / "cases/qlinear_matmul/layers.yaml").read_text()).split("\n- ")
    (tmp_path / "cases/qlinear_matmul").mkdir()
    with_ties = [case for case in cases if "ties:" in case][:20]
    (tmp_path / "cases/qlinear_matmul/layers.yaml").write_text("\n- ".join([head, *with_ties]))
    kernel = "def qlinear_matmul(**operands): return reference.qlinear_matmul(**operands) + {}"
    assert set(outcomes(tmp_path, kernel.format(0)).values()) == {"PASSED"}
    assert set(outcomes(tmp_path, kernel.format("True")).values()) == {"FAILED"}
