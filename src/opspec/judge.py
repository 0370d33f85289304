"""From a reply to a verdict."""

import re
from dataclasses import dataclass
from functools import partial

import numpy as np

from opspec import UsageError, allowances, reference, tensors
from opspec.checks import Check
from opspec.protocol import Reply, Silence
from opspec.schema import FLOATS
from opspec.worker import poison

OUTCOMES = ("passed", "failed", "crashed", "timeout", "unsupported", "waived", "known")
BAD = ("failed", "crashed", "timeout")
_KEPT_ELEMENTS = 4096


@dataclass(slots=True)
class Result:
    check: Check
    outcome: str
    message: str = ""
    clause: str = ""  # Set where the failure points at another clause than the case does.
    got: np.ndarray | None = None  # A small wrong answer, kept for diagnosis.
    cleared_by: tuple[str, ...] = ()  # Further allowances with which the check would not fail.


def judge(check: Check, reply: Reply | Silence, allowed: frozenset[str]) -> Result:
    failed, expect = partial(Result, check, "failed"), check.case.expect
    if_unchecked = (allowances.UNCHECKED,) if expect.refused else ()
    if isinstance(reply, Silence):
        named = re.findall(r"^opspec: .* \[([\w.-]+)\]$", reply.message, re.M)  # By a guard page's handler.
        return Result(check, reply.outcome, reply.message, "".join(named[:1]), cleared_by=if_unchecked)
    if reply.status == "unsupported":
        return Result(check, "unsupported", reply.message)
    if reply.status == "invalid":
        message = f"refused valid arguments: {reply.message}"
        return Result(check, "passed") if expect.refused else failed(message)
    if expect.refused:
        did = reply.message if reply.status == "error" else "gave a result"
        return failed(f"must refuse these arguments, but {did}", cleared_by=if_unchecked)
    if reply.status == "error" or reply.result is None:
        return failed(reply.message or "the reply has no result", reply.clause)
    if reply.result.dtype != check.result_dtype:
        return failed(f"wrong dtype: got {reply.result.dtype}, wanted {check.result_dtype}", "tensor.dtype")
    try:
        got = reply.result.array()
    except ValueError as error:
        return failed(f"malformed reply: {error}")
    if reply.result.shape == expect.shape:
        result = _judge_values(check, got, allowed)
    else:
        result = failed(f"wrong shape: got {reply.result.shape}, wanted {expect.shape}")
    if result.outcome == "failed" and got.size <= _KEPT_ELEMENTS:
        result.got = got
    return result


def expected(check: Check) -> np.ndarray:
    """The result that the case states or, where it has only a digest, the reference's."""
    want = check.stated()
    if want is None:
        try:
            want = np.asarray(getattr(reference, check.op.name)(**check.inputs(), **check.attrs))
        except ValueError as error:
            raise UsageError(f"{check.place}: {check.id}: the arguments are invalid: {error}") from None
        if list(want.shape) != check.case.expect.shape or not _has_digest(check, want):
            raise UsageError(
                f"{check.place}: {check.id}: the shape or digest is not that of the right result"
            )
    return want


def _has_digest(check: Check, array: np.ndarray) -> bool:
    expect = check.case.expect
    if expect.digest:
        return expect.digest.lower() == tensors.values_digest(array)
    if expect.bits_digest:
        return expect.bits_digest.lower() == tensors.bits_digest(array, check.op.kind == "conversion")
    return False


@np.errstate(all="ignore")
def wrong_cells(check: Check, got: np.ndarray, want: np.ndarray) -> np.ndarray:
    """Where an answer breaks the strict rule."""
    if check.op.kind in ("copy", "bits"):
        return tensors.bits_of(got) != tensors.bits_of(want)
    a, b = got.astype(np.float64), want.astype(np.float64)
    if check.op.kind == "conversion":
        right = tensors.bits_of(got) == tensors.bits_of(want)
    else:
        right = (a == b) | (np.abs(a - b) <= check.parsed.get("bound", 0.0))
    return ~(right | (np.isnan(a) & np.isnan(b)))


@np.errstate(all="ignore")
def _judge_values(check: Check, got: np.ndarray, allowed: frozenset[str]) -> Result:
    if _has_digest(check, got):
        return Result(check, "passed")
    want = expected(check)
    if got.dtype == want.dtype and got.tobytes() == want.tobytes():
        return Result(check, "passed")
    wrong = wrong_cells(check, got, want)
    if not wrong.any():
        return Result(check, "passed")

    leeway = allowances.Leeway(check, want)
    still_wrong = wrong & ~leeway.accepts(got, allowed)
    if not still_wrong.any():
        zeros = np.zeros_like(got)
        missed = wrong_cells(check, zeros, want)
        blind = missed.any() and leeway.accepts(zeros, allowed)[missed].all()
        if blind or (np.isfinite(want) & ~np.isfinite(got)).any():
            return Result(check, "waived", "the allowances leave this case nothing to tell")
        return Result(check, "passed")

    needed = [name for name in allowances.NAMES if name not in allowed]
    if leeway.accepts(got, [*allowed, *needed])[wrong].all():
        for name in list(needed):  # The broadest comes first, so it is the first to be dropped.
            if leeway.accepts(got, {*allowed, *needed} - {name})[wrong].all():
                needed.remove(name)
    else:
        needed = []
    message, clause = _first_wrong(check, got, want, still_wrong)
    return Result(check, "failed", message, clause, cleared_by=tuple(needed))


def _first_wrong(check: Check, got: np.ndarray, want: np.ndarray, wrong: np.ndarray) -> tuple[str, str]:
    at = tuple(int(i) for i in np.unravel_index(np.argmax(wrong), wrong.shape))

    def shown(array: np.ndarray) -> str:
        number = float(array[at]) if array.dtype.name in FLOATS else array[at].item()
        value = repr(number).removesuffix(".0")
        if check.op.kind in ("sum", "values"):
            return value
        return f"0x{int(tensors.bits_of(array)[at]):0{2 * array.itemsize}X} ({value})"

    text = f"first wrong at {list(at)}: got {shown(got)}, wanted {shown(want)}"
    source = check.inputs()[check.op.operands[0].name] if check.op.kind in ("conversion", "bits") else None
    if source is not None and source.shape == got.shape:
        text += f", from {shown(source)}"
    if "bound" in check.parsed:
        text += f" within {np.broadcast_to(check.parsed['bound'], wrong.shape)[at]:.3g}"
    cause, clause = _poisoned(check, got[at])
    return f"{text}\n{np.count_nonzero(wrong):,} of {wrong.size:,} elements are wrong{cause}", clause


def _poisoned(check: Check, value: np.generic) -> tuple[str, str]:
    """What a wrong element tells, if it is one of the patterns that the worker planted."""
    dtype, fill = check.result_dtype, check.out.fill
    bits = int(tensors.bits_of(np.asarray(value)))
    quiet = tensors.quiet_bit(dtype) if dtype in FLOATS else 0
    if value.itemsize == 1 or (check.op.kind == "bits" and bits != poison(dtype, fill)):
        return "", ""
    if bits == poison(dtype, fill):
        return f"; this one was never written{', or only added to' * (fill == 'finite')}", "memory.out"
    if fill == "nan" and bits == poison(dtype, fill) | quiet:
        return "; this one was computed from what `out` held before the call", "memory.out"
    if bits | quiet == poison(dtype, "input") | quiet:
        return "; this one was read from outside an input, or from a gap in its view", "memory.bounds"
    return "", ""
