"""No correct variant fails a case."""

import pytest

from opspec import reference
from opspec.operators import OPERATORS
from opspec.operators.groups import WITH_BIAS
from tools.proof.examine import not_passed
from tools.proof.floating import implementations
from tools.proof.variants import all_variants, valid_variant_checks, variant_checks

OPS = [*(op for op in OPERATORS if op not in implementations.OPS), *WITH_BIAS]
VARIANTS = all_variants()


@pytest.mark.parametrize("op", OPS)
def test_reference_passes_and_every_case_is_tagged(op):
    assert not_passed(reference, variant_checks(op)) == []
    assert all("extended" in check.case.tags for check in variant_checks(op))


@pytest.mark.parametrize("name", VARIANTS)
def test_correct_variant_passes_every_valid_case(name):
    module = VARIANTS[name]
    assert not_passed(module, [check for op in vars(module) for check in valid_variant_checks(op)]) == []


def test_every_operator_has_a_variant():
    assert {op for module in VARIANTS.values() for op in vars(module)} >= set(OPS)
