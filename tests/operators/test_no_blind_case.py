import numpy as np
import pytest

from opspec.judging.judge import expected, wrong_cells
from opspec.operators import OPERATORS
from tools.proof.examine import proof_checks


@pytest.mark.parametrize("op", OPERATORS)
def test_zeros_fail_every_case_whose_result_is_not_all_zero(op):
    blind = []
    for check in proof_checks(op):
        if not check.case.expect.refused:
            want = expected(check)
            zeros = np.zeros(want.shape, check.result_dtype)
            if not wrong_cells(check, zeros, want).any() and (want != 0).any():
                blind.append(check.id)
    assert blind == []
