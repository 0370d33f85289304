"""An allowance loosens no more than it must. tests/operators shows that each loosens enough."""

from types import SimpleNamespace

import numpy as np
import pytest

from opspec import catalogue, reference
from opspec.calling.routes import InProcess
from opspec.judging.allowances import NAMES
from opspec.judging.run import Run
from opspec.reporting.wording import message
from opspec.settings import Settings


def results(op, keyword, function, allow):
    settings = Settings(op=[op], keyword=keyword, allow=list(allow))
    with Run(InProcess(SimpleNamespace(**{op: function})), allow) as run:
        return list(run.results(catalogue.select(settings)))


def narrowed_conv(low_bits):
    def conv(x, w, bias, strides, pads, dilations, groups):
        x, w = ((a.view("u4") >> low_bits << low_bits).view("f4") for a in (x, w))
        return reference.conv(x, w, bias, strides, pads, dilations, groups)

    return conv


def test_tf32_is_suggested_and_admits_11_bits_but_not_8():
    assert {r.cleared_by for r in results("conv", "reals-24", narrowed_conv(13), [])} == {("tf32",)}
    assert {r.outcome for r in results("conv", "reals-24", narrowed_conv(13), ["tf32"])} == {"passed"}
    assert {r.outcome for r in results("conv", "reals-24", narrowed_conv(16), NAMES)} == {"failed"}


@pytest.mark.parametrize("other", [name for name in NAMES if name != "tf32"])
def test_no_other_allowance_admits_tf32(other):
    assert "failed" in {r.outcome for r in results("conv", "reals-24", narrowed_conv(13), [other])}


def test_no_allowance_admits_truncation_in_a_cast():
    def cast(x, to):
        return (x.view("u4") >> 16).astype("u2").view(to)

    (result,) = results("cast", "basics/rounding-float32-to-bfloat16", cast, NAMES)
    assert (result.outcome, result.cleared_by) == ("failed", ())
    assert "got 0x3F80 (1), wanted 0x3F81 (1.0078125), from 0x3F808001" in message(result)


def test_a_case_that_an_allowance_blinds_is_waived_not_passed():
    def stalled(dy):
        return np.minimum(reference.bias_chw_grad(dy), 256).astype(dy.dtype)

    found = results("bias_chw_grad", "ones-over-batch-2d/bfloat16", stalled, ["half-accumulate"])
    assert [result.outcome for result in found] == ["waived"]
