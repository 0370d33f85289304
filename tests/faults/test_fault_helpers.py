"""The helpers that the faults are built from are right, so a catch is the fault's own doing."""

import pytest

from opspec.faults import planted
from opspec.faults.layers.auto_pad import explicit
from opspec.faults.quantized.product import clamped, finish, product
from opspec.faults.quantized.scaling import TO_INTEGERS, unrounded
from opspec.faults.suppression import Steps, select
from opspec.operators.groups import PRODUCTS
from opspec.operators.quantization import saturate
from tools.proof.examine import harmless, not_passed
from tools.proof.variants import valid_variant_checks

UNCHANGED = [
    *((op, lambda c: finish(c, product(c).terms.sum(-1))) for op in PRODUCTS),
    *((op, lambda c: clamped(c, saturate(*unrounded(c)))) for op in TO_INTEGERS),
    ("non_max_suppression", lambda c: select(c, Steps())),
    *((op, lambda c: explicit(c).moved()) for op in ("conv", "conv_transpose")),
]


@pytest.mark.parametrize(("op", "function"), UNCHANGED)
def test_helper_with_nothing_changed_passes(op, function):
    module = planted(harmless(function, opt_in=True), op)
    assert not_passed(module, valid_variant_checks(op)) == []
