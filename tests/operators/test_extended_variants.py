"""No correct kernel fails an extended case, and the cases keep the promises that their pages make."""

from functools import cache

import numpy as np
import pytest

from opspec import catalogue, reference
from opspec.catalogue import casefile
from opspec.operators import OPERATORS
from opspec.operators.groups import FLOATING
from tools.proof.examine import outside, results
from tools.proof.variants import VARIANTS, suppressing

TIER = [*(op for op in OPERATORS if op not in FLOATING), "conv", "conv_transpose"]


@cache
def checks(op):
    files = catalogue.BUNDLED.glob(f"{op}/{'*' if op not in FLOATING else 'auto-pad'}.yaml")
    return [check for path in sorted(files) for check in casefile.load(path)]


def valid(op):
    return [check for check in checks(op) if not check.case.expect.refused]


def not_passed(module, selected):
    assert selected
    return outside({"passed"}, results(module, selected))


@pytest.mark.parametrize("op", TIER)
def test_reference_passes_and_every_case_is_tagged(op):
    assert not_passed(reference, checks(op)) == []
    assert all(check.case.tags == ["extended"] for check in checks(op))


@pytest.mark.parametrize("name", VARIANTS)
def test_correct_variant_passes_every_valid_case(name):
    module = VARIANTS[name]
    assert not_passed(module, [check for op in vars(module) for check in valid(op)]) == []


def test_every_operator_has_a_variant():
    assert {op for module in VARIANTS.values() for op in vars(module)} == set(TIER)


def test_no_overlap_is_close_enough_to_its_threshold_for_rounding_to_matter():
    def too_close(shared, union, threshold):
        overlap = shared.astype(np.float64) / union
        exactly = (overlap == threshold) & (np.frexp(union)[0] == 0.5)
        assert (exactly | (np.abs(overlap - threshold) > threshold * 2**-20)).all()
        return overlap > threshold

    assert not_passed(suppressing(too_close), valid("non_max_suppression")) == []


def test_suppression_buffer_does_not_tell_the_number_of_picks():
    for check in valid("non_max_suppression"):
        inputs = check.inputs()
        (n, classes, boxes), limit = inputs["scores"].shape, inputs["max_output_boxes_per_class"]
        assert check.out.shape == [n * classes * min(boxes, 0 if limit is None else limit.item()), 3]


@pytest.mark.parametrize("op", ["conv", "conv_transpose"])
def test_function_that_does_not_name_auto_pad_is_never_called_for_it(op):
    calls = []
    module = type("Module", (), {op: staticmethod(lambda **arguments: calls.append(arguments))})
    assert {result.outcome for result in results(module, checks(op))} == {"unsupported"}
    assert calls == []
