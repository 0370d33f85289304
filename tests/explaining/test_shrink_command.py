"""`opspec shrink` as a user runs it."""

import shlex
import sys

import pytest

from opspec import catalogue, worker
from tests import support
from tests.support import files_in

HEADER = "import os, time\nimport numpy as np\nfrom opspec import reference\n"
BIAS = "def bias_chw(x, bias):\n    y = reference.bias_chw(x, bias)\n    {}\n    return y\n"
LAYER = "bias_chw/layer/n2-c12-in5x6/float32"


@pytest.fixture
def shrink(command, tmp_path):
    command("layer bias_chw --x 2,12,5,6 -o layer.yaml")

    def run(statement, *words, top="", check=f"{LAYER} --cases layer.yaml"):
        (tmp_path / "kernels.py").write_text(f"{HEADER}{top}\n{BIAS.format(statement)}")
        return command(f"shrink {check} -o small.yaml", *(words or ["kernels.py"]))

    return run


def test_the_file_is_readable_and_the_printed_commands_work(shrink, command, tmp_path):
    status, output = shrink("y[:, 8:] = 0", "kernels.py", "--in-process")
    assert status == 0 and "\nneeds: at least 9 channels\n" in output
    text = (tmp_path / "small.yaml").read_text()
    assert "shape: [1, 9], data:" in text and "formula" not in text and "digest" not in text
    assert command("check reference --in-process --cases small.yaml")[0] == 0
    rerun, repro = (line.partition(": opspec ")[2] for line in output.splitlines() if ": opspec " in line)
    assert command(rerun, "--in-process")[0] == 1
    (tmp_path / "bug.py").write_text(command(repro)[1])
    assert "WRONG" in support.run(sys.executable, "bug.py", cwd=tmp_path)[1]


def test_a_file_with_other_contents_stays(shrink, tmp_path):
    (tmp_path / "small.yaml").write_text("# Mine.\n")
    status, output = shrink("y = -y", "kernels.py", "--in-process")
    assert status == 2 and "needs: nothing that was tried" in output and "other contents" in output
    assert (tmp_path / "small.yaml").read_text() == "# Mine.\n"


def test_a_crash_does_not_slide_to_another_ending(shrink):
    program = shlex.join([sys.executable, worker.__file__, "kernels.py"])
    statement = "if x.ndim == 4: os._exit(3)\n    if x.shape == (1, 1, 1): os._exit(4)"
    status, output = shrink(statement, "--exec", program)
    assert status == 0 and "status 3" in output and "\nneeds: a 2-D image\n" in output


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("pass", "passed all of"),
        ("raise NotImplementedError('later')", "is unsupported, so there is nothing to shrink: later"),
        ("calls.append(1); y += len(calls) % 3 == 1", "fails only now and then"),
        ("calls.append(1); y += len(calls) % 3 == 0", "fails only now and then"),
    ],
    ids=["passes", "unsupported", "fails at first", "fails later"],
)
def test_no_steady_failure_gives_no_file(shrink, tmp_path, statement, message):
    status, output = shrink(statement, "kernels.py", "--in-process", top="calls = []")
    assert status == 1 and message in output and not (tmp_path / "small.yaml").exists()


def test_a_case_that_is_wrong_itself_gives_no_file(shrink, tmp_path):
    inputs = "{x: {shape: [1, 1], data: [1]}, bias: {shape: [1], data: [1]}}"
    case = f"{{id: mine, dtypes: [float32], inputs: {inputs}, expect: {{shape: [1, 1], data: [3]}}}}"
    (tmp_path / "mine.yaml").write_text(f"format: 1\nop: bias_chw\ncases:\n- {case}\n")
    status, output = shrink("pass", "kernels.py", "--in-process", check="mine --cases mine.yaml")
    assert status == 1 and "the mistake is in the case" in output


def test_stored_settings_count_and_an_id_stays_text(shrink, command, tmp_path):
    odd = "a: {b} #'c\" $(d)"
    text = (tmp_path / "layer.yaml").read_text()
    (tmp_path / "odd.yaml").write_text(text.replace(LAYER.rpartition("/")[0], repr(odd).replace("\\'", "''")))
    (tmp_path / "kernels.py").write_text(HEADER + BIAS.format("y = -y"))
    stored = 'target = "kernels.py"\ncases = "odd.yaml"\nin-process = true\n'
    (tmp_path / "pyproject.toml").write_text(f"[tool.opspec]\n{stored}")
    assert command("shrink -o small.yaml", odd)[0] == 0
    assert odd in catalogue.load("small.yaml")[0].case.why


def test_bad_usage(command, tmp_path):
    cast = catalogue.load(str(catalogue.BUNDLED / "is_inf"))[0].id
    several = next(c for c in catalogue.load(None, ["bias_chw"]) if c.case.dtypes[1:])
    for words, message in [
        (f"{several.id} --answers a.jsonl -o a.yaml", "must call the implementation again"),
        (f"{several.id} -o a.yaml", "name an implementation"),
        (f"{several.id} reference -o a.txt", "ends in .yaml"),
        (f"{several.id} absent.py -o a.yaml", "no such file"),
        (f"{several.case.id} reference -o a.yaml", "several checks"),
        (f"{cast} reference -o a.yaml", "cannot shrink a check of is_inf"),
        ("bias_chw/none reference -o a.yaml", "no case or check has the id"),
    ]:
        status, output = command(f"shrink {words}")
        assert status == 2 and message in output, output
    assert not files_in(tmp_path)
