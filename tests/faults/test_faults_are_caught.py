import pytest

from opspec.faults import FAULTS, KINDS
from opspec.faults.declaration import ACCEPTS_INVALID
from opspec.judging import allowances
from opspec.operators import OPERATORS
from opspec.operators.groups import FLOATING
from tools.proof.examine import default_checks, first_catch, harmless

PAIRS = [
    pytest.param(fault, op, id=f"{op}: {fault.name}")
    for op in OPERATORS
    for fault in FAULTS
    if op in fault.ops
]


@pytest.mark.parametrize(("fault", "op"), PAIRS)
def test_fault_is_caught_at_each_rank(fault, op):
    # Allowances only loosen, so what fails with all of them fails with none.
    allow = allowances.NAMES if fault.indexing else ()
    survives_at = [rank for rank in fault.ranks_of(op) if not first_catch(fault, op, rank, allow)]
    assert survives_at == []


def test_the_zoo_has_every_kind_and_operator():
    assert {fault.kind for fault in FAULTS} == set(KINDS)
    assert {op for fault in FAULTS for op in fault.ops} == set(OPERATORS)
    assert len({pair.id for pair in PAIRS}) == len(PAIRS) > 200


@pytest.mark.parametrize("op", FLOATING)
def test_planting_alone_fails_nothing(op):
    """So a catch is the fault's doing, and not that of the code around it."""
    small = [check for check in default_checks(op) if check.size < 2000]
    unchanged = harmless(lambda c: c.through(c.table) if "strides" in c.attrs else None, fills=True)
    assert first_catch(unchanged, op, among=small) is None
    assert first_catch(harmless(lambda c: c.run(), ACCEPTS_INVALID), op) is None


def test_an_accident_is_not_a_catch():
    with pytest.raises(ZeroDivisionError):
        first_catch(harmless(lambda c: 1 // 0), "bias_chw_grad")
