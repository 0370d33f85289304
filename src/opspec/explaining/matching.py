"""Find the planted faults that give exactly the wrong answers of an implementation."""

from math import prod

import numpy as np

from opspec.calling import protocol
from opspec.calling.protocol import Request
from opspec.calling.routes import InProcess
from opspec.catalogue.checks import Check
from opspec.catalogue.tensors import bits_of
from opspec.faults import FAULTS, Fault, planted
from opspec.faults.declaration import ACCEPTS_INVALID
from opspec.faults.problem import problem_of
from opspec.judging.judge import expected, wrong_cells
from opspec.judging.result import Result
from opspec.operators.groups import WINDOWED

_SMALLEST, _SPREAD, _PASSES = 4, 12, 16


def is_small(check: Check, most: int) -> bool:
    """Whether running the reference on it takes about so many steps at most, whatever its attributes."""
    if check.size > most or check.op.name not in WINDOWED:
        return check.size <= most
    if check.opts_in:
        return check.size <= most // 10
    p = problem_of(check)
    padded = prod(map(sum, zip(p.window.image, p.begins, p.ends)))
    return max(padded, p.taps * p.length) * max(p.batch, 1) * max(p.in_channels, p.out_channels) <= 10 * most


def matches(failed: list[Result], passed: list[Check]) -> list[str]:
    """The names of the faults that reproduce the smallest failures, and some larger ones."""
    evidence = _evidence(failed)
    # Many faults give zeros, or one particular number, so such answers are no evidence by themselves.
    if not any(len(np.unique(bits_of(got))) > 1 for _, got in evidence):
        return []
    op, requests = failed[0].check.op.name, _Requests()
    ranks = {None, *(problem_of(check).rank for check, _ in evidence)}
    candidates = [
        fault
        for fault in FAULTS
        if op in fault.ops
        and fault.kind != ACCEPTS_INVALID
        and not ranks.isdisjoint(fault.ranks_of(op))
        and all(_same(check, _answer(fault, check, requests), got) for check, got in evidence)
    ]
    if len(candidates) > 1:
        # A fault that would have failed a passing check as well is the worse description.
        sample = _spread([check for check in _one_per_case(passed) if is_small(check, 1000)], _PASSES)
        candidates = [
            f for f in candidates if all(_passes(f, check, requests) for check in sample)
        ] or candidates
    names = [fault.name for fault in candidates]
    return sorted(names, key=lambda name: (len(name), name))  # The plainest first.


def _evidence(failed: list[Result]) -> list[tuple[Check, np.ndarray]]:
    answers = {result.check: result.got for result in failed if result.got is not None}
    checks = [check for check in _one_per_case(list(answers)) if is_small(check, 10_000)]
    # Two kernels with one mistake still round differently, so exact cases are the better evidence.
    checks = sorted(
        [check for check in checks if "bound" not in check.parsed] or checks, key=lambda c: c.size
    )
    return [(check, answers[check]) for check in checks[:_SMALLEST] + _spread(checks[_SMALLEST:], _SPREAD)]


def _one_per_case(checks: list[Check]) -> list[Check]:
    return list({id(check.case): check for check in checks}.values())


def _spread(checks: list[Check], count: int) -> list[Check]:
    return checks[:: len(checks) // count + 1]


class _Requests(dict[Check, Request]):
    def __missing__(self, check: Check) -> Request:
        return self.setdefault(check, protocol.request(check))


def _answer(fault: Fault, check: Check, requests: _Requests) -> np.ndarray | None:
    if not fault.opt_in and check.opts_in:
        return None
    if not fault.when(problem_of(check)):
        return expected(check)
    route = InProcess(planted(fault, check.op.name))
    for step in (*check.prelude[-1:], check):
        reply = route.receive(requests[step])
    return reply.result.array() if isinstance(reply, protocol.Reply) and reply.result else None


def _same(check: Check, answer: np.ndarray | None, got: np.ndarray) -> bool:
    if answer is None or (answer.shape, answer.dtype) != (got.shape, got.dtype):
        return False
    same = bits_of(answer) == bits_of(got)
    if check.op.comparison.any_nan:
        same |= np.isnan(answer) & np.isnan(got)
    if not check.op.comparison.by_bits:
        same |= answer == got
    return bool(same.all())


def _passes(fault: Fault, check: Check, requests: _Requests) -> bool:
    answer, want = _answer(fault, check, requests), expected(check)
    return answer is not None and answer.shape == want.shape and not wrong_cells(check, answer, want).any()
