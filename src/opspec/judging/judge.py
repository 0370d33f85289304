"""From a reply to a verdict."""

import numpy as np

from opspec import UsageError
from opspec.calling.protocol import NoReply, Reply
from opspec.catalogue import tensors
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import FLOATS
from opspec.judging import allowances
from opspec.judging.result import Cause, Mismatch, Result
from opspec.worker import poison

_KEPT_ELEMENTS = 4096
_NO_REPLY = {"crashed": Cause.CRASH, "timeout": Cause.TIMEOUT, "failed": Cause.BAD_REPLY}


def judge(check: Check, reply: Reply | NoReply, allowed: frozenset[str]) -> Result:
    expect = check.case.expect
    cleared_by = (allowances.UNCHECKED,) if expect.refused else ()
    if isinstance(reply, NoReply):
        return Result(check, _NO_REPLY[reply.outcome], reply.message, reply.clause, cleared_by, reply.operand)
    if reply.status == "unsupported":
        return Result(check, Cause.DECLINED, reply.message)
    if reply.status == "invalid":
        return Result(check, Cause.RIGHT if expect.refused else Cause.REFUSED_VALID, reply.message)
    if expect.refused:
        error = reply.message if reply.status == "error" else ""
        return Result(check, Cause.NOT_REFUSED, error, cleared_by=cleared_by)
    if reply.status == "error" or reply.result is None:
        error = reply.message or "the reply has no result"
        return Result(check, Cause.ERROR, error, reply.clause, operand=reply.operand)
    if reply.result.dtype != check.result_dtype:
        return Result(check, Cause.WRONG_DTYPE, reply.result.dtype, "tensor.dtype")
    try:
        got = reply.result.array()
    except ValueError as error:
        return Result(check, Cause.BAD_REPLY, f"malformed reply: {error}")
    if got.dtype == bool and tensors.bits_of(got).max(initial=0) > 1:
        got = tensors.bits_of(got)  # NumPy would take any other byte for True.
    if reply.result.shape == expect.shape:
        result = _judge_values(check, got, [at for at in reply.unwritten if 0 <= at < got.size], allowed)
    else:
        result = Result(check, Cause.WRONG_SHAPE, shape=reply.result.shape)
    if result.outcome == "failed" and got.size <= _KEPT_ELEMENTS:
        result.got = got
    return result


def expected(check: Check) -> np.ndarray:
    """The result that the case states or, where it has only a digest, the reference's."""
    want = check.stated()
    if want is not None:
        return want
    try:
        want = np.asarray(check.op.reference(**check.inputs(), **check.attrs))
    except ValueError as error:
        raise UsageError(f"{check.place}: {check.id}: the arguments are invalid: {error}") from None
    if list(want.shape) != check.case.expect.shape or not _has_digest(check, want):
        raise UsageError(f"{check.place}: {check.id}: the shape or digest is not that of the right result")
    return want


def _has_digest(check: Check, array: np.ndarray) -> bool:
    expect, comparison = check.case.expect, check.op.comparison
    if expect.digest:
        return expect.digest.lower() == tensors.values_digest(check.at_lower(array))
    if expect.bits_digest:
        return expect.bits_digest.lower() == tensors.bits_digest(array, comparison.one_nan_pattern)
    return False


@np.errstate(all="ignore")
def wrong_cells(check: Check, got: np.ndarray, want: np.ndarray) -> np.ndarray:
    """Where an answer breaks the strict rule."""
    if check.op.comparison.by_bits:
        right = tensors.bits_of(got) == tensors.bits_of(want)
    else:
        a, b = check.at_lower(got).astype(np.float64), check.at_lower(want).astype(np.float64)
        right = (a == b) | (np.abs(a - b) <= check.parsed.get("bound", 0.0))
    if check.op.comparison.any_nan:
        right |= np.isnan(got) & np.isnan(want)
    return ~right


@np.errstate(all="ignore")
def _judge_values(check: Check, got: np.ndarray, unwritten: list[int], allowed: frozenset[str]) -> Result:
    """An unwritten cell is wrong even where it happens to hold the right value, and whatever is allowed."""
    if not unwritten and _has_digest(check, got):
        return Result(check, Cause.RIGHT)
    want = expected(check)
    if not unwritten and got.dtype == want.dtype and got.tobytes() == want.tobytes():
        return Result(check, Cause.RIGHT)  # Nearly always: be quick.
    wrong = wrong_cells(check, got, want)
    if not unwritten and not wrong.any():
        return Result(check, Cause.RIGHT)

    leeway = allowances.Leeway(check, want)
    still_wrong = np.array(wrong & ~leeway.accepts(got, allowed))
    still_wrong.flat[unwritten] = True
    if not still_wrong.any():
        zeros = np.zeros_like(got)
        missed = wrong_cells(check, zeros, want)
        zeros_would_pass = missed.any() and leeway.accepts(zeros, allowed)[missed].all()
        overflowed = (np.isfinite(want) & ~np.isfinite(got)).any()
        return Result(check, Cause.NOTHING_TO_TELL if zeros_would_pass or overflowed else Cause.RIGHT)

    first = int(np.argmax(still_wrong))
    at = tuple(map(int, np.unravel_index(first, got.shape)))
    cause, clause = (Cause.NEVER_WRITTEN, "memory.out") if first in unwritten else _cause_of(check, got[at])
    mismatch = Mismatch(int(np.count_nonzero(still_wrong)), at, got[at], want[at])
    cleared_by = () if unwritten else leeway.clearing(got, wrong, allowed)
    return Result(check, cause, clause=clause, cleared_by=cleared_by, mismatch=mismatch)


def _cause_of(check: Check, value: np.generic) -> tuple[Cause, str]:
    """What a wrong element tells, if it is a pattern that the worker planted, and the clause that says so."""
    dtype, fill = check.result_dtype, check.out.fill
    bits = int(tensors.bits_of(np.asarray(value)))
    quiet = tensors.quiet_bit(dtype) if dtype in FLOATS else 0
    if value.itemsize == 1:  # A byte matches too often by chance.
        return Cause.WRONG_VALUES, ""
    if bits == poison(dtype, fill):
        return Cause.NEVER_WRITTEN, "memory.out"
    if not check.op.comparison.opaque:
        if fill == "nan" and bits == poison(dtype, fill) | quiet:
            return Cause.READ_OUT, "memory.out"
        if bits | quiet == poison(dtype, "input") | quiet:
            return Cause.READ_OUTSIDE, "memory.bounds"
        if bits | quiet == poison(dtype, "scratch") | quiet:
            return Cause.READ_SCRATCH, "memory.out"
    return Cause.WRONG_VALUES, ""
