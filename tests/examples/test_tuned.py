"""The tuned convolution passes, mutants that are wrong on one path fail, and their record is current."""

import shutil
from itertools import islice

import numpy as np
import pytest

from opspec import catalogue, reference
from opspec.settings import Settings
from tests.support import EXAMPLES, STRICT, check, succeed
from tools.mutation import record
from tools.mutation.tuned import RECORD, random_calls, tokens, trial

SOURCE = tokens.KERNEL.read_text()
# Each is one token off, and passes catalogue 1.
NARROW_BUGS = {
    "1x1 past a block of positions": ("l->in_w + first_n;", "l->in_w - first_n;"),
    "two blocked axes at once": ("(first_m + m) * total_n", "(first_m + m) * count_n"),
    "shortcut taken for a 3x4 kernel": ("l->kernel_w == 3", "l->kernel_w >= 3"),
    "vector loop with the rows' stride": ("LANES * l->stride_w", "LANES * l->stride_h"),
    "vector loop bounded by the other pad": ("l->in_w + l->pad_left", "l->in_w + l->pad_right"),
}

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="needs cc, which .ci/run installs")


@pytest.fixture(scope="module")
def supported():
    return {found.id: found for found in catalogue.select(Settings(op=["conv"])) if trial.supported(found)}


def test_it_passes_every_valid_2d_call_in_float32(tmp_path, supported):
    succeed("cp", tokens.KERNEL, EXAMPLES / "tuned/Makefile", tmp_path)
    succeed("make", "-C", tmp_path, f"CPPFLAGS={' '.join(STRICT)}")
    status, results = check(tmp_path, "kernels.so", "--op=conv")
    assert status == 0
    passed = {result["id"] for result in results if result["outcome"] == "passed"}
    assert passed == set(supported)


@pytest.mark.parametrize(("right", "wrong"), NARROW_BUGS.values(), ids=NARROW_BUGS)
def test_a_narrow_bug_fails(right, wrong, tmp_path, supported):
    source = SOURCE.replace(right, wrong)
    (mutant,) = (mutant for mutant in tokens.mutants(SOURCE) if mutant.source == source)
    # The record names the check, which spares the run up to it.
    fatal = supported[mutant.entry_in(record.read(RECORD)["killed_later"])["check"]]
    for text, fails in ((SOURCE, False), (source, True)):
        assert trial.build(text, tmp_path / "kernel.so")
        assert bool(trial.Checks([fatal]).first_failed(tmp_path / "kernel.so")) == fails


def test_the_random_calls_are_valid():
    for call in islice(random_calls.calls(), 200):
        shapes = call.shapes()
        x, w = (np.ones(shapes[name], np.float32) for name in "xw")
        assert list(reference.conv(x=x, w=w, bias=None, **call.attrs()).shape) == shapes["out"]


def test_random_calls_tell_a_mutant_from_the_kernel(tmp_path, monkeypatch):
    few = list(islice(random_calls.calls(), 20))
    monkeypatch.setattr(random_calls, "calls", lambda: few)
    kernel, mutant = tmp_path / "kernel.so", tmp_path / "mutant.so"
    assert trial.build(SOURCE, kernel) and trial.build(SOURCE.replace("+= low", "-= low"), mutant)
    comparison = random_calls.Comparison(kernel)
    assert trial.first_failure(comparison.agreements, kernel) is None
    assert trial.first_failure(comparison.agreements, mutant) is not None


def test_the_record_is_of_this_kernel_and_every_survivor_is_harmless():
    stored = record.read(RECORD)
    assert stored["kernel_sha256"] == tokens.fingerprint(SOURCE), "run `python -m tools.mutation.tuned`"
    assert [found for found in stored["survivors"] if "wrong_for" in found or not found["why"]] == []
