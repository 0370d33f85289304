import re
import shlex
import sys
from itertools import islice
from typing import get_args

import pytest

from opspec import catalogue, worker
from opspec.calling.protocol import OFFERS
from opspec.catalogue.schema import View
from opspec.explaining.fuzzing.drawing import drawn
from opspec.operators.groups import SAMPLED
from tests import support
from tests.support import files_in

HEADER = "import os, time\nimport numpy as np\nfrom opspec import reference\n"
CONV = """
def conv(x, w, bias, strides, pads, dilations, groups):
    y = reference.conv(x, w, bias, strides, pads, dilations, groups)
    {}
    return y
"""
BIAS = "def bias_chw(x, bias):\n    {}\n    return reference.bias_chw(x, bias)\n"

# Sums in float32, and rounds before it adds the bias: all of which is lawful.
LAWFUL = """
def wide(a):
    return a.astype(np.promote_types(a.dtype, np.float32))

def bias_chw(x, bias):
    return x + bias.reshape(-1, *[1] * (x.ndim - 2))

def bias_chw_grad(dy):
    return wide(dy).sum((0, *range(2, dy.ndim))).astype(dy.dtype)

def conv(x, w, bias, strides, pads, dilations, groups):
    shape = reference.conv(x, w, bias, strides, pads, dilations, groups).shape
    cols = wide(reference.im2col(x, w.shape[2:], strides, pads, dilations, 1, "nchw"))
    cols = cols.reshape(len(x), groups, cols.shape[1] // groups, cols.shape[2])
    y = (wide(w).reshape(groups, len(w) // groups, -1) @ cols).reshape(shape).astype(x.dtype)
    return y if bias is None else bias_chw(y, bias)
"""


@pytest.fixture
def fuzz(command, tmp_path):
    def run(source, *words):
        (tmp_path / "kernels.py").write_text(HEADER + source)
        return command("fuzz kernels.py --out found", *words)

    return run


@pytest.fixture
def confirmed(command):
    def run(*words):
        """The checks that were written, which must fail the kernel and pass the reference."""
        assert command("check kernels.py --cases found --failures 0", *words)[0] == 1
        assert command("check reference --cases found --in-process")[0] == 0
        return catalogue.load("found")

    return run


def examples(op, count):
    return list(islice(drawn(op, OFFERS[op]["parameters"], 0), count))


def test_a_fault_at_one_channel_count_is_found_and_shrunk(confirmed, tmp_path):
    (tmp_path / "kernels.py").write_text(HEADER + CONV.format("y[..., -1] *= x.shape[1] != 37"))
    status, output = support.run("opspec", "fuzz", "kernels.py", "--out", "found", cwd=tmp_path)
    assert status == 1 and "Traceback" not in output, output
    (check,) = confirmed()
    assert [check.case.inputs[name].shape for name in "xw"] == [[1, 37, 1], [1, 37, 1]]
    assert check.needs == ["x", "w"] and check.id in output
    assert "  needs: exactly 37 input channels in all\n" in output
    left = sorted(str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*"))
    assert left == ["found", check.place.rpartition(":")[0], "kernels.py"]


def test_a_seed_repeats_a_run_and_an_edited_file_stays(fuzz, confirmed, tmp_path):
    source = BIAS.format("x = x + (x.shape[1] > 9)")
    first, written = fuzz(source, "--seed", 5), files_in(tmp_path / "found")
    assert first[0] == fuzz(source, "--seed", 5)[0] == 1
    assert files_in(tmp_path / "found") == written
    ((name, text),) = written.items()
    (tmp_path / "found" / name).write_bytes(text + b"# Mine.\n")
    fuzz(source, "--seed", 5)
    assert files_in(tmp_path / "found")[name] == text + b"# Mine.\n"
    assert len(confirmed()) == 2


@pytest.mark.parametrize(
    ("fault", "outcome"), [("os.abort()", "CRASHED"), ("time.sleep(1000)", "TIMEOUT")], ids=["crash", "hang"]
)
def test_a_crash_or_hang_becomes_a_case(fuzz, confirmed, fault, outcome):
    status, output = fuzz(BIAS.format(f"if x.ndim == 3: {fault}"), "--timeout", 1)
    assert status == 1 and outcome in output
    assert len(confirmed("--timeout", 1)[0].case.inputs["x"].shape) == 3


def test_a_stale_cache_becomes_a_sequence(fuzz, confirmed):
    source = "cache = {}\n" + BIAS.format("bias = cache.setdefault((bias.shape, x.dtype), bias.copy())")
    assert fuzz(source)[0] == 1
    assert confirmed()[-1].prelude


def test_a_failure_that_does_not_repeat_is_told_but_not_written(fuzz, tmp_path):
    status, output = fuzz(BIAS.format("if not os.path.exists('m'): os.mkdir('m'); return -x"))
    assert status == 1 and "not in a fresh process" in output
    assert not files_in(tmp_path / "found")


def test_no_false_alarm(fuzz):
    status, output = fuzz(LAWFUL, "--examples", 60, "--python", sys.executable)
    assert status == 0 and output.count("60 examples: ") == 3 and "OK: nothing found" in output


def test_lost_precision_is_found_unless_it_is_allowed(fuzz):
    source = BIAS.format("if x.dtype == 'f4': x = (x.view('u4') >> 13 << 13).view('f4')")
    assert fuzz(source, "--examples", 60, "--allow", "tf32")[0] == 0
    assert fuzz(source + "ALLOW = ['tf32']", "--examples", 60)[0] == 0
    status, output = fuzz(source, "--examples", 60)
    assert status == 1 and "cleared by: --allow tf32" in output


def test_a_program_that_supports_nothing_is_not_called_right(command, tmp_path):
    (tmp_path / "kernels.py").write_text(BIAS.format("raise NotImplementedError('later')"))
    program = shlex.join([sys.executable, worker.__file__, "kernels.py"])
    status, output = command("fuzz --examples 5 --out found --exec", program)
    assert status == 1 and "later" in output and "Nothing was tested" in output and "OK" not in output


def test_bad_usage(command, tmp_path):
    assert command("fuzz reference --op cast --out found")[1].startswith("opspec: cannot fuzz 'cast'")
    assert command("fuzz absent.py --out found") == (2, "opspec: absent.py: no such file\n")
    assert command("fuzz reference --seconds 0 --out found")[0] == 2
    assert not list(tmp_path.iterdir())


def test_the_default_run_meets_every_size_and_feature():
    found = examples("conv", 1000)
    layers, sizes = [example.layer for example in found], set(range(1, 71))
    assert {layer.groups * layer.cin for layer in layers if layer.rank == 2} >= sizes
    assert {layer.groups * layer.cout for layer in layers if layer.rank == 2} >= sizes
    assert {layer.image[-1] for layer in layers} >= sizes and {
        layer.positions[-1] for layer in layers
    } >= sizes
    of_matrices = {"transposed-matrices", "padded-columns"}
    not_of_images = of_matrices | {"padded-matrices", "interleaved-matrices"}
    assert {view for example in found for _, view in example.views} == set(get_args(View)) - not_of_images
    assert {view for example in examples("matmul", 100) for _, view in example.views} > of_matrices
    assert sum(example.data == "real" for example in found) > 50
    assert any(layer.n == 0 for layer in layers) and any(layer.ends[-1] > layer.reach[-1] for layer in layers)
    assert {
        layer.rank
        for layer in layers
        if layer.groups > 1
        and max(layer.strides) > 1
        and max(layer.dilations) > 1
        and layer.begins != layer.ends
    } == {1, 2, 3}


def test_every_operator_gets_valid_calls(command):
    status, output = command("fuzz reference --examples 15 --out found")
    assert status == 0 and len(re.findall(r"15 examples: \d+ passed\n", output)) == len(SAMPLED)


def test_seconds_end_a_search_that_has_no_count(fuzz):
    status, output = fuzz(LAWFUL, "--seconds", 0.5)
    assert status == 0 and "0.5 s in all" in output and "up to" not in output


def test_a_quantised_fault_is_found_and_shrunk(fuzz, confirmed):
    source = """def qlinear_conv(w_scale, **others):
    return reference.qlinear_conv(w_scale=w_scale.flat[0] if others["groups"] > 1 else w_scale, **others)"""
    assert fuzz(source)[0] == 1
    (check,) = confirmed()
    assert (check.attrs["groups"], check.case.inputs["w_scale"].shape) == (2, [2])
