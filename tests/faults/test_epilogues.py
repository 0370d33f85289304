"""A kernel that takes only a part of the epilogue still meets its faults, and an early clamp always fails."""

import numpy as np
import pytest

from opspec.faults import FAULTS
from opspec.faults.layers.sizes import terms
from opspec.faults.problem import problem_of
from opspec.operators.groups import FUSED
from tools.proof.examine import default_checks, first_catch
from tools.proof.floating.implementations import EPILOGUE

# A kernel may have ReLU alone, both limits, or the residual alone.
TAKEN_WITH = {"clamp_min": {"clamp_min"}, "clamp_max": {"clamp_min", "clamp_max"}, "residual": {"residual"}}


def checks_with_only(op, argument):
    """Those that a dense float32 kernel gets, if it takes no more than that and its windows are 2-D."""
    return [
        check
        for check, problem in default_checks(op).items()
        if "epilogue" in check.case.tags
        and argument in check.needs
        and EPILOGUE.intersection(check.needs) <= TAKEN_WITH[argument]
        and check.dtype == "float32"
        and (op == "matmul" or problem.rank == 2)
        and not any(tensor.view for tensor in (*check.case.inputs.values(), check.out))
    ]


@pytest.mark.parametrize("argument", sorted(EPILOGUE))
@pytest.mark.parametrize("op", FUSED)
def test_an_argument_that_is_lost_somewhere_is_caught_without_the_others(op, argument):
    checks = checks_with_only(op, argument)
    faults = [
        f for f in FAULTS if op in f.ops and f.name.startswith(f"no {argument}") and "float" not in f.name
    ]
    assert len(faults) > 10
    assert [fault.name for fault in faults if not first_catch(fault, op, among=checks)] == []


def partial_sums(check):
    """[terms, outputs], for a matrix product or a 1x1 convolution."""
    left, right = (check.inputs()[name].astype(np.float64).squeeze() for name in check.op.factors)
    if check.op.name == "matmul":
        left = left.T
    elif check.op.name == "conv":
        right = right.T
    return np.cumsum(left[:, :, None] * right[:, None, :], axis=0).reshape(len(left), -1)


@pytest.mark.parametrize("limit", ["clamp_min", "clamp_max"])
@pytest.mark.parametrize("op", FUSED)
def test_a_clamp_before_the_last_block_fails_for_every_size_of_block(op, limit):
    check = max(checks_with_only(op, limit), key=lambda check: terms(problem_of(check)))
    sums, limits = partial_sums(check), (check.attrs["clamp_min"], check.attrs["clamp_max"])
    blocks = np.arange(1, len(sums))
    early = sums[(len(sums) - 1) // blocks * blocks - 1]
    wrong = (early.clip(*limits) + (sums[-1] - early)).clip(*limits)
    assert len(sums) > 65536
    assert blocks[(wrong == sums[-1].clip(*limits)).all(axis=1)].tolist() == []
