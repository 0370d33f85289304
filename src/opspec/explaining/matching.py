"""Find the planted faults that give exactly the wrong answers of an implementation."""

from dataclasses import replace
from functools import lru_cache
from itertools import islice
from math import prod
from typing import TypeVar

import msgspec
import numpy as np

from opspec.authoring.reading import has_automatic_pads
from opspec.calling import protocol
from opspec.calling.protocol import Request
from opspec.calling.routes import InProcess
from opspec.catalogue.checks import Check
from opspec.catalogue.tensors import bits_of
from opspec.explaining.triggers import FEWEST_CASES, count_cases
from opspec.faults import FAULTS, Fault, planted
from opspec.faults.declaration import ACCEPTS_INVALID
from opspec.faults.problem import problem_of
from opspec.judging.judge import expected, wrong_cells
from opspec.judging.result import Result
from opspec.operators.epilogue import CLAMP_NAMES, add_residual, clamp
from opspec.operators.groups import WINDOWED

T = TypeVar("T")

_SMALLEST, _SPREAD, _PASSES = 4, 12, 16
_MANY_CASES = 10
_MOST_STEPS = 100_000
_MOST_NAMES = 3  # Where more faults fit, the evidence singles out none.
_EPILOGUE = {"residual", *CLAMP_NAMES}


def is_small(check: Check, most: int) -> bool:
    """Whether running the reference on it takes about so many steps at most, whatever its attributes."""
    if check.size > most or check.op.name not in WINDOWED:
        return check.size <= most
    if has_automatic_pads(check):
        return check.size <= most // 10
    p = problem_of(check)
    padded = prod(map(sum, zip(p.window.image, p.begins, p.ends)))
    return max(padded, p.taps * p.length) * max(p.batch, 1) * max(p.in_channels, p.out_channels) <= 10 * most


def evidence(failed: list[Result]) -> list[Result]:
    """The failures that a fault can be held against, smallest first."""
    usable = [r for r in failed if (r.got is not None or r.mismatch) and is_small(r.check, _MOST_STEPS)]
    # Two kernels with one mistake still round differently, so exact cases are the better evidence.
    exact = [result for result in usable if "bound" not in result.check.parsed]
    return sorted(exact or usable, key=lambda result: result.check.size)


def spread(items: list[T], count: int) -> list[T]:
    return items[:: len(items) // count + 1]


class Matcher:
    """Tries one operator's faults, each on a check only once."""

    def __init__(self, op: str) -> None:
        self.faults = [fault for fault in FAULTS if op in fault.ops and fault.kind != ACCEPTS_INVALID]
        self.tried: dict[tuple[str, Check], bool] = {}
        self.latest: dict[Check, Request] = {}

    def fitting(self, failed: list[Result]) -> list[Fault]:
        """The faults that reproduce the smallest failures, and some larger ones."""
        cases = list({id(result.check.case): result for result in evidence(failed)}.values())
        sample = cases[:_SMALLEST] + spread(cases[_SMALLEST:], _SPREAD)
        # Many faults give zeros, or one particular number, so such answers are no evidence by themselves.
        if count_cases([result.check for result in sample]) < FEWEST_CASES or all(map(_is_blank, sample)):
            return []
        return self.reproducing(sample)

    def reproducing(self, sample: list[Result]) -> list[Fault]:
        op = sample[0].check.op.name
        ranks = {None, *(problem_of(result.check).rank for result in sample)}
        faults = [fault for fault in self.faults if not ranks.isdisjoint(fault.ranks_of(op))]
        for result in sample:
            faults = [fault for fault in faults if self.reproduces(fault, result)]
        return faults

    def names(self, failed: list[Result], passed: list[Check]) -> tuple[str, ...]:
        """Of the faults that fit, those that would have failed the fewest passing checks."""
        faults = self.fitting(failed)
        failing = [result.check for result in failed]
        few = count_cases([result.check for result in evidence(failed)]) < _MANY_CASES
        if faults and few:
            # A few answers also fit a fault's relatives. Then the passes must agree with it too.
            sample = _nearest(passed, failing)
            faults = [fault for fault in faults if self._passes_all(fault, sample)]
            faults = [fault for fault in faults if self._passes_all(fault, _smallest_applying(fault, passed))]
        elif len(faults) > 1:
            sample = _nearest(passed, failing)
            misses = [sum(not self._passes(fault, check) for check in sample) for fault in faults]
            faults = [fault for fault, count in zip(faults, misses) if count == min(misses)]
        names = sorted((fault.name for fault in faults), key=lambda name: (len(name), name))
        return tuple(names) if len(names) <= _MOST_NAMES else ()

    def reproduces(self, fault: Fault, result: Result) -> bool:
        key = fault.name, result.check
        if key not in self.tried:
            answer = self._answer(fault, result.check) if _applies(fault, result.check) else None
            self.tried[key] = answer is not None and _is_answer_of(result, answer)
        return self.tried[key]

    def _passes_all(self, fault: Fault, checks: list[Check]) -> bool:
        return all(self._passes(fault, check) for check in checks)

    def _passes(self, fault: Fault, check: Check) -> bool:
        if not _applies(fault, check):
            return True
        answer, want = self._answer(fault, check), expected(check)
        return (
            answer is not None and answer.shape == want.shape and not wrong_cells(check, answer, want).any()
        )

    def _answer(self, fault: Fault, check: Check) -> np.ndarray | None:
        if fault.opt_in or _EPILOGUE.isdisjoint(check.needs):
            return self._planted_answer(fault, check)
        # A fault of the sum shows through a right epilogue.
        sums = self._planted_answer(fault, _without_epilogue(check))
        if sums is None or list(sums.shape) != check.case.expect.shape:
            return sums
        total = add_residual(sums.astype(np.float64), check.inputs().get("residual"))
        return clamp(total, *map(check.attrs.get, CLAMP_NAMES)).astype(sums.dtype)

    def _planted_answer(self, fault: Fault, check: Check) -> np.ndarray | None:
        if check not in self.latest:
            self.latest = {step: protocol.request(step) for step in (*check.prelude[-1:], check)}
        # A general fault of a conversion hands `saturate` or `block_size` on to the reference.
        route = InProcess(planted(replace(fault, opt_in=True) if check.opts_in else fault, check.op.name))
        for step in (*check.prelude[-1:], check):
            reply = route.receive(self.latest.get(step) or protocol.request(step))
        return reply.result.array() if isinstance(reply, protocol.Reply) and reply.result else None


def _nearest(passed: list[Check], failed: list[Check]) -> list[Check]:
    """A sample of small passing checks, with more of those that have a failure's dtype and topic."""
    small = [check for check in passed if is_small(check, 1000)]
    topics = {(check.dtype, tag) for check in failed for tag in check.case.tags}
    near = [check for check in small if any((check.dtype, tag) in topics for tag in check.case.tags)]
    return spread(near, 2 * _PASSES) + spread(
        list({id(check.case): check for check in small}.values()), _PASSES
    )


def _smallest_applying(fault: Fault, passed: list[Check]) -> list[Check]:
    """The smallest passing checks that a fault applies to. `_nearest` may hold none of them."""
    by_size = sorted(passed, key=lambda check: check.size)
    applying = (check for check in by_size if is_small(check, _MOST_STEPS) and _applies(fault, check))
    return list(islice(applying, _PASSES))


def _applies(fault: Fault, check: Check) -> bool:
    return (fault.opt_in or not has_automatic_pads(check)) and bool(fault.when(problem_of(check)))


@lru_cache(maxsize=1)  # Many faults are tried on a check in turn.
def _without_epilogue(check: Check) -> Check:
    inputs = {name: tensor for name, tensor in check.case.inputs.items() if name not in _EPILOGUE}
    return replace(
        check,
        case=msgspec.structs.replace(check.case, inputs=inputs),
        attrs=check.attrs | dict.fromkeys(CLAMP_NAMES),
        needs=[name for name in check.needs if name not in _EPILOGUE],
    )


def _is_blank(result: Result) -> bool:
    if result.got is not None:
        return len(np.unique(bits_of(result.got))) <= 1
    assert result.mismatch
    return not np.isfinite(result.mismatch.got) or result.mismatch.got == 0


def _is_answer_of(result: Result, answer: np.ndarray) -> bool:
    check, mismatch = result.check, result.mismatch
    if result.got is not None:
        return _same(check, answer, result.got)
    # Of a large answer, only its first wrong element and the count of wrong ones are kept.
    if mismatch is None or list(answer.shape) != check.case.expect.shape:
        return False
    if not _same(check, np.asarray(answer[mismatch.at]), np.asarray(mismatch.got)):
        return False
    return bool(np.count_nonzero(wrong_cells(check, answer, expected(check))) == mismatch.count)


def _same(check: Check, answer: np.ndarray, got: np.ndarray) -> bool:
    if (answer.shape, answer.dtype) != (got.shape, got.dtype):
        return False
    same = bits_of(answer) == bits_of(got)
    if check.op.comparison.any_nan:
        same |= np.isnan(answer) & np.isnan(got)
    if not check.op.comparison.by_bits:
        same |= answer == got
    return bool(same.all())
