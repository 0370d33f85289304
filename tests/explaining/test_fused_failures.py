"""Shrinking and diagnosis, where a failure has an epilogue or a batch of matrices."""

from types import SimpleNamespace

import numpy as np

from opspec import catalogue, reference
from opspec.authoring.examples import FITTED, Example, Quantization
from opspec.authoring.folders import matmul_layer
from opspec.authoring.layers import new_layer
from opspec.calling.routes import InProcess
from opspec.explaining.grouping import groups_of
from opspec.explaining.matching import Matcher
from opspec.explaining.shrinking import shrink
from opspec.explaining.shrinking.calls import Call, case_of, check_of
from opspec.judging.run import Run
from opspec.settings import Settings


def lines_for(example, kernel):
    module = SimpleNamespace(**{example.op: kernel}, OPSPEC_OPT_IN=["matmul"])
    check = check_of(example.op, case_of(Call(example)))
    return shrink(check, Settings(), lambda _: None, lambda _: Run(InProcess(module))).draft.lines


def test_an_epilogue_is_among_the_needs():
    def kernel(a, b, bias, residual, clamp_min, clamp_max):
        y = reference.matmul(a, b, bias, residual, clamp_min, clamp_max)
        return y + y.dtype.type(residual is not None and clamp_max is not None and a.shape[-1] > 8)

    layer = matmul_layer((2, 5, 20), (20, 6), bias=True).but(residual=True)
    needs, needless = lines_for(Example("matmul", layer, ("float32",), clamp=(0, FITTED)), kernel)
    assert needs == "needs: a residual, a clamp_max, at least 9 columns of a" and "clamp_min" in needless


def test_broadcasting_is_among_the_needs_and_no_epilogue_is_tried_unasked():
    def kernel(a, b, bias):
        y = reference.matmul(a, b, bias)
        return y + y.dtype.type(np.prod(a.shape[:-2]) == 1 < np.prod(b.shape[:-2]))

    needs, _ = lines_for(Example("matmul", matmul_layer((5, 7), (3, 7, 4)), ("float32",)), kernel)
    assert needs == "needs: one a for a batch of b"


def test_a_quantised_clamp_that_is_ignored():
    def kernel(clamp_min, clamp_max, **operands):
        return reference.qlinear_matmul(**operands, clamp_max=clamp_max)

    q = Quantization(y_zero=5)
    example = Example("qlinear_matmul", matmul_layer((9, 7), (7, 8)), ("int8",), (), q, clamp=(0, FITTED))
    assert lines_for(example, kernel)[0].startswith("needs: a clamp_min")


def test_a_fault_of_the_sum_is_named_through_a_right_epilogue():
    def conv(w, residual, clamp_min, clamp_max, **others):
        flipped = np.flip(w, tuple(range(2, w.ndim)))
        return reference.conv(
            w=flipped, residual=residual, clamp_min=clamp_min, clamp_max=clamp_max, **others
        )

    layers = [check for check in catalogue.load(None, ["conv"]) if "layers" in check.case.tags]
    checks = [check for check in layers if check.opts_in and check.size < 6000]
    (group,) = groups_of(list(Run(InProcess(SimpleNamespace(conv=conv))).results(checks)))
    assert "kernel flipped" in group.matches


def test_a_fault_is_not_named_where_a_large_passing_check_refutes_it():
    def qlinear_conv(clamp_min, clamp_max, **others):
        skipped = others["x"].dtype == np.int8
        return reference.qlinear_conv(**others, clamp_min=None if skipped else clamp_min, clamp_max=clamp_max)

    stems = [check for check in catalogue.load(None, ["qlinear_conv"]) if "/clamp/stem-7x7" in check.id]
    results = list(Run(InProcess(SimpleNamespace(qlinear_conv=qlinear_conv))).results(stems))
    failed = [result for result in results if result.outcome == "failed"]
    passed = [result.check for result in results if result.outcome == "passed"]
    assert "clamp_min ignored" in Matcher("qlinear_conv").names(failed, [])
    assert Matcher("qlinear_conv").names(failed, passed) == ()


def test_a_quantised_call_past_the_limits_has_no_case_though_its_batch_is_empty():
    layer = new_layer(2, 256, n=0, cin=384)
    assert case_of(Call(Example("qlinear_conv_transpose", layer, ("int8",), (), Quantization()))) is None
