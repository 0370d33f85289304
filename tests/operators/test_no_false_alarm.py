import numpy as np
import pytest

from opspec.calling.protocol import Reply, Tensor
from opspec.judging.judge import judge
from opspec.judging.result import BAD, Cause, Result
from tools.proof.examine import outside, proof_checks, results
from tools.proof.floating.implementations import CORRECT, EPILOGUE, WITNESSES, is_taken


def checks_for(implementation, op):
    return [
        check
        for check in proof_checks(op)
        if check.dtype in implementation.dtypes and is_taken(check) and implementation.where(check)
    ]


@np.errstate(all="ignore")
def verdict(kernels, check, allow=()):
    """As in a run, but several times faster for leaving out the protocol and the guard bands."""
    if check.case.expect.refused and "unchecked-arguments" in allow:
        return Result(check, Cause.UNCHECKED)
    given = check.inputs() | check.attrs
    arguments = {
        p.name: given[p.name] for p in check.op.parameters if p.name in EPILOGUE or not p.opt_in_since
    }
    try:
        y = getattr(kernels, check.op.name)(**arguments)
        reply = Reply(check.id, "ok", Tensor(check.result_dtype, list(y.shape), y.tobytes()))
    except ValueError as error:
        reply = Reply(check.id, "invalid", message=str(error))
    return judge(check, reply, frozenset(allow))


def verdicts(implementation, ops, allow):
    return (verdict(implementation.kernels, c, allow) for op in ops for c in checks_for(implementation, op))


def test_the_plain_implementation_passes_a_whole_run():
    checks = [check for op in CORRECT[0].ops for check in checks_for(CORRECT[0], op)]
    assert outside({"passed"}, results(CORRECT[0].kernels, checks)) == []


@pytest.mark.parametrize("variant", CORRECT[1:], ids=lambda i: i.name)
def test_correct_variant_passes_everything(variant):
    assert outside({"passed"}, verdicts(variant, variant.ops, ())) == []


@pytest.mark.parametrize("witness", WITNESSES, ids=lambda i: i.name)
def test_witness_passes_with_its_allowance(witness):
    assert outside({"passed", "waived"}, verdicts(witness, witness.ops, witness.allow)) == []


@pytest.mark.parametrize("witness", WITNESSES, ids=lambda i: i.name)
def test_witness_fails_without_it_and_is_told_of_an_allowance(witness):
    # One addition has no partial sum, and the other two only copy.
    for op in set(witness.ops) - {"bias_chw", "im2col", "bitcast"} or witness.ops:
        failure = next((r for r in verdicts(witness, [op], ()) if r.outcome in BAD), None)
        assert failure, op
        assert failure.cleared_by, failure.check.id
