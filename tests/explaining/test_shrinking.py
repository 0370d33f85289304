"""What the shrinker finds, for kernels that run in this process."""

import json
from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest

from opspec import catalogue, reference
from opspec.authoring.examples import Example
from opspec.authoring.layers import new_layer
from opspec.calling.routes import InProcess
from opspec.explaining.shrinking import shrink
from opspec.explaining.shrinking.calls import Call, case_of, check_of
from opspec.explaining.shrinking.needs import Need
from opspec.explaining.shrinking.quantities import quantities
from opspec.explaining.shrinking.valued_cases import case_with
from opspec.explaining.shrinking.words import phrase
from opspec.explaining.symptoms import same_kind
from opspec.faults import FAULTS, planted
from opspec.judging.result import BAD, Cause, Result
from opspec.judging.run import Run
from opspec.operators.groups import SAMPLED
from opspec.settings import Settings
from tools.shrinking.__main__ import STORED, trial
from tools.shrinking.confined import candidates, layers
from tools.shrinking.scoring import is_right, totals


def shrunk(check, make_module):
    return shrink(check, Settings(), lambda _: None, lambda _: Run(InProcess(make_module())))


def told(op, layer, spoil):
    """The lines for a kernel that is wrong where `spoil` says so."""

    def kernel(**arguments):
        y = getattr(reference, op)(**arguments)
        return y + y.dtype.type(bool(spoil(SimpleNamespace(**arguments, y=y))))

    check = check_of(op, case_of(Call(Example(op, layer, ("float32",)))))
    return shrunk(check, lambda: SimpleNamespace(**{op: kernel})).draft.lines


@pytest.mark.parametrize(
    ("spoil", "needs"),
    [
        (lambda c: c.x.shape[1] == 24, "exactly 24 channels"),
        (lambda c: c.x.shape[1] % 8 == 0, "channels a multiple of 8"),
        (lambda c: 5 <= c.x.shape[1] <= 24, "5 to 24 channels"),
        (
            lambda c: c.x.shape[1] > 16 and c.x.shape[1] % 16,
            "at least 17 channels (with a tail past a multiple of 16)",
        ),
        (lambda c: c.x.dtype == "f4" and c.x.ndim == 3 and len(c.x) == 1, "float32, a 1-D image, batch 1"),
    ],
)
def test_needs_are_told_from_their_neighbours(spoil, needs):
    assert told("bias_chw", new_layer(1, 5, cin=24), spoil)[0] == f"needs: {needs}"


def test_totals_and_output_extents_are_needs_of_their_own():
    def spoil(c):
        return c.x.shape[1] >= 6 and c.y.shape[-1] == 3 and not any(c.pads)

    needs = "pads 0 on every axis, at least 6 input channels in all, exactly 3 columns of y"
    assert told("conv", new_layer(2, 3, 2, strides=2, groups=2, cin=4), spoil)[0] == f"needs: {needs}"


def test_calls_that_pass_because_the_lost_column_is_all_padding_add_no_need():
    def conv(**arguments):
        y = reference.conv(**arguments)
        if arguments["groups"] > 1 and arguments["strides"][-1] > 1 and arguments["w"].shape[1] >= 8:
            y[..., -1] = 0
        return y

    layer = new_layer(2, 4, 3, strides=2, n=2, groups=4, cin=16, cout=8)
    check = check_of("conv", case_of(Call(Example("conv", layer, ("float32",)))))
    needs = "needs: groups > 1, stride > 1 on the last axis, at least 8 input channels per group"
    assert shrunk(check, lambda: SimpleNamespace(conv=conv)).draft.lines[0] == needs


def test_the_options_that_a_need_rules_out_are_all_negated():
    zero_point = next(q for q in quantities("matmul_integer") if q.topic == "zero point of a")
    needs = [Need(zero_point, "not", option) for option in ("0", "-128")]
    assert phrase(needs[:1]) == "a_zero_point not 0"
    assert phrase(needs) == "a_zero_point neither 0 nor -128"


def test_neither_an_unsupported_call_nor_another_failure_is_evidence():
    def spoil(c):
        if c.x.dtype != "f4":
            raise NotImplementedError
        if len(c.x) > 1:
            raise RuntimeError
        return c.x.shape[1] > 2

    needs, needless, untried = told("bias_chw", new_layer(1, 5, cin=4), spoil)
    assert needs == "needs: at least 3 channels" and "dtype" not in needless and "batch" not in needless
    assert "float64 (unsupported)" in untried and "batch > 1 (fails in another way)" in untried


@cache
def topic(op, name):
    return sorted(catalogue.load(str(catalogue.BUNDLED / op / f"{name}.yaml")), key=lambda c: c.size)


@pytest.mark.parametrize(
    ("op", "name", "fault", "line"),
    [
        ("conv", "special", "NaN spreads to the next sample", "needs: these operands (they hold NaN in x)"),
        ("conv", "precision", "subnormal operands read as zero", "(they hold a subnormal in"),
        ("im2col", "special", "NaN payloads dropped", "needs: these operands (they hold NaN in x)"),
        ("conv", "auto-pad", "SAME_LOWER taken as SAME_UPPER", "needs: auto_pad SAME_LOWER"),
        ("conv", "state", "a plan cached without strides in its key", "needs: to be called after conv/state"),
        ("conv", "invalid", "a stride of 0 taken as 1", "not shrunk: the call is invalid"),
    ],
)
def test_checks_made_by_hand(op, name, fault, line):
    fault = next(found for found in FAULTS if found.name == fault and op in found.ops)
    results = Run(InProcess(planted(fault, op))).results(topic(op, name))
    check = next(result.check for result in results if result.outcome in BAD)
    found = shrunk(check, lambda: planted(fault, op))
    assert line in found.draft.lines[0] and found.result.check.size <= check.size


@pytest.mark.parametrize("op", SAMPLED)
def test_every_operator_shrinks_a_kernel_that_always_raises(op, monkeypatch):
    def kernel(**_):
        raise RuntimeError

    monkeypatch.setattr("tools.shrinking.confined._POOL", 1)
    check = check_of(op, case_of(layers.__wrapped__(op)[0]))
    found = shrunk(check, lambda: SimpleNamespace(**{op: kernel}, OPSPEC_OPT_IN=["matmul"]))
    assert found.draft.lines[0] == "needs: nothing that was tried" and found.result.check.size <= 9


def test_no_case_multiplies_padding_by_infinity():
    operands = {"x": np.ones((1, 1, 2), "f4"), "w": np.array([[[np.inf, 1]]], "f4")}
    assert case_with(Call(Example("conv", new_layer(1, 1, 2), ("float32",))), operands)
    assert not case_with(Call(Example("conv", new_layer(1, 3, 2, pads=1), ("float32",))), operands)


def test_kinds_of_failure():
    check = check_of("bias_chw", case_of(Call(Example("bias_chw", new_layer(0), ("float32",)))))

    def alike(cause, first, second):
        return same_kind(Result(check, cause, first), Result(check, cause, second))

    assert alike(Cause.ERROR, "raised KeyError: 3 (k.py:1)", "raised KeyError: 45 (k.py:1)")
    assert not alike(Cause.ERROR, "raised KeyError: 3", "raised IndexError: 3")
    assert not alike(Cause.ERROR, "raised RuntimeError: no memory", "raised RuntimeError: bad pad")
    assert not alike(Cause.CRASH, "killed by SIGABRT (Aborted)", "killed by SIGSEGV (Segmentation fault)")
    asserted = "killed by SIGABRT (Aborted)\npython: k.c:{}: conv: Assertion `n' failed."
    assert not alike(Cause.CRASH, asserted.format(1), asserted.format(2))


def test_an_overrun_stays_with_its_operand():
    def kernel(x, bias):
        operand = x if x.shape[1] > 2 else bias
        np.lib.stride_tricks.as_strided(operand, [operand.size + 1], [operand.itemsize])[-1] = 0
        return reference.bias_chw(x, bias)

    check = check_of("bias_chw", case_of(Call(Example("bias_chw", new_layer(0, cin=6), ("float32",)))))
    assert shrunk(check, lambda: SimpleNamespace(bias_chw=kernel)).draft.name == "n1-c3"


def test_the_stored_measure_adds_up_and_a_sample_of_it_holds():
    stored = json.loads(STORED.read_text())
    assert stored["totals"] == totals(stored["bugs"])
    for row in [row for row in stored["bugs"] if is_right(row)][:2]:
        fault = next(f for f in candidates() if f.name == row["fault"] and row["op"] in f.ops)
        assert is_right(trial(stored["seed"], fault))
