"""The allowances, each with the rule that docs/rules/accuracy.md gives for it."""

from collections.abc import Iterable

import numpy as np

from opspec import UsageError
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import FLOAT8S, FLOATS, HALVES
from opspec.catalogue.tensors import bits_of, float_info
from opspec.judging.bounds import Sums, growth
from opspec.operators import OPERATORS
from opspec.operators.arithmetic import widen
from opspec.worker import OVER_READ

FINITE, UNCHECKED = "finite-inputs", "unchecked-arguments"
# The broadest first.
NAMES = ("transform", "tf32", "half-accumulate", "double-rounding", "flush-to-zero", FINITE, UNCHECKED)
_TRANSFORM_ROUNDINGS = 2.0**10
_REALS = (*FLOATS, *FLOAT8S)


def per_operator(grants: Iterable[str]) -> dict[str, frozenset[str]]:
    """From `NAME` and `NAME:OP`, the allowances of each operator."""
    pairs = [grant.partition(":")[::2] for grant in grants]
    for name, op in pairs:
        if name not in NAMES and not OVER_READ.fullmatch(name):  # That one is the worker's business.
            known = f"{', '.join(NAMES)}, over-read and over-read=BYTES, with at most four digits"
            raise UsageError(f"unknown allowance {name!r}; there are {known}")
        if op and op not in OPERATORS:
            raise UsageError(f"unknown operator {op!r} in the allowance {name}:{op}")
    return {op: frozenset(name for name, only in pairs if only in ("", op)) for op in OPERATORS}


class Leeway:
    """What each allowance would accept on one check, beyond the strict rule."""

    def __init__(self, check: Check, want: np.ndarray) -> None:
        self.check, self.want = check, want
        self.sums = Sums(check.op, check.dtype, check.inputs(), check.attrs)
        self.slacks: dict[str, np.ndarray | float] = {}

    def accepts(self, got: np.ndarray, names: Iterable[str]) -> np.ndarray:
        comparison = self.check.op.comparison
        names = [name for name in names if name in comparison.allowances]
        accepted = np.zeros(got.shape, bool)
        if self.check.result_dtype not in _REALS:
            return accepted
        if comparison.of_sums:
            return self._accepts_sum(got.astype(np.float64), names)
        source = self.sums.inputs[self.check.op.operands[0].name]
        assert source is not None
        if "double-rounding" in names and source.dtype == np.float64 and got.itemsize <= 2:
            twice = self.check.op.reference(source.astype(np.float32), **self.check.attrs)
            accepted |= bits_of(got) == bits_of(twice)
        size = np.abs(widen(source if comparison.elementwise else self.want))
        if FINITE in names:
            accepted |= ~np.isfinite(size)
        if "flush-to-zero" in names and source.dtype.name in _REALS:
            normal = max(float_info(array.dtype.name)[2] for array in (source, got))
            accepted |= (widen(got) == 0) & (size > 0) & (size < normal)
        return accepted

    def clearing(self, got: np.ndarray, wrong: np.ndarray, allowed: frozenset[str]) -> tuple[str, ...]:
        """The fewest further allowances that would accept the wrong cells. None, if not even all would."""
        needed = [name for name in NAMES if name not in allowed]
        if (np.isfinite(got) & np.isfinite(self.want))[wrong].any():
            needed = [name for name in needed if name != FINITE]  # It would only hide another mistake.
        if not self.accepts(got, [*allowed, *needed])[wrong].all():
            return ()
        for name in list(needed):  # The broadest comes first, so it is the first to be dropped.
            if self.accepts(got, {*allowed, *needed} - {name})[wrong].all():
                needed.remove(name)
        return tuple(needed)

    def _accepts_sum(self, got: np.ndarray, names: list[str]) -> np.ndarray:
        """A slack is for the value before the clamp. So it must first make up for what the clamp cut off."""
        sums, want = self.sums, self.want.astype(np.float64)
        cut = sums.total - sums.clamped(sums.total) if sums.limits else 0.0
        for name in names:
            if name not in self.slacks:
                self.slacks[name] = _SLACK[name](sums, want + cut)
        slack = sum(self.slacks[name] for name in names) + self.check.parsed.get("bound", 0.0)
        is_near = np.abs(got - want) + np.abs(cut) <= slack
        accepted = (is_near & (got == sums.clamped(got))) | (slack == np.inf)
        if "transform" in names and sums.special and len(self.check.op.factors) == 2:
            accepted |= ~np.isfinite(got) | np.isin(got, list(sums.limits.values()))
        return accepted


def _transform(sums: Sums, want: np.ndarray) -> np.ndarray | float:
    if len(sums.op.factors) != 2:
        return 0.0
    unit, _, normal, largest = float_info(sums.accumulator)
    a, b = (np.abs(sums.operands[name]) for name in sums.op.factors)
    if max(a.sum(), 1) * max(b.sum(), 1) * _TRANSFORM_ROUNDINGS > largest:
        return np.inf  # A transform adds up whole tensors, and may overflow where no result does.
    peaks = [factor.max(initial=0) + normal for factor in (a, b)]
    if sums.integers and max(peaks) <= 32 and np.abs(want[np.isfinite(want)]).max(initial=0) <= 2**16:
        return 0.499  # Rounded, a small integer must still be right.
    scale = peaks[0] * peaks[1] * sums.terms.max(initial=1) + normal
    return _TRANSFORM_ROUNDINGS * unit * scale + sums.bound


def _tf32(sums: Sums, want: np.ndarray) -> np.ndarray | float:
    def at_worst(operand: np.ndarray) -> np.ndarray:
        step = np.ldexp(1.0, np.maximum(np.frexp(operand)[1] - 1, -126) - 10)
        return np.abs(operand) + step * (operand % step != 0)

    if sums.dtype != "float32" or all((at_worst(a) == np.abs(a)).all() for a in sums.operands.values()):
        return 0.0
    return _with_rounding(sums.on(at_worst) - sums.magnitude, sums)


def _half_accumulate(sums: Sums, want: np.ndarray) -> np.ndarray | float:
    if sums.dtype not in HALVES:
        return 0.0
    unit, tiny, _, largest = float_info(sums.dtype)
    roundings = sums.terms + len(sums.op.factors) - 2
    slack = growth(sums.terms, unit) * sums.magnitude + sums.terms * tiny
    slack = np.where(sums.magnitude + slack > largest, np.inf, slack)
    return np.where((roundings <= 1) | (sums.integers & (sums.magnitude <= 1 / unit)), 0.0, slack)


def _flush_to_zero(sums: Sums, want: np.ndarray) -> np.ndarray | float:
    if sums.integers:
        return 0.0
    normal = float_info(sums.dtype)[2]
    unread = sums.magnitude - sums.on(lambda operand: np.abs(operand) * (np.abs(operand) >= normal))
    slack = _with_rounding(unread, sums) + 2 * sums.terms * float_info(sums.accumulator)[2]
    for values in (*(sums.interim or [[sums.total]]), [want]):
        written = np.abs(values).min(axis=0)
        slack = slack + normal * ((written < normal + slack + sums.bound) & (sums.magnitude > 0))
    return slack


def _with_rounding(change: np.ndarray, sums: Sums) -> np.ndarray:
    """Changed operands no longer sum exactly, so the strict bound comes on top."""
    return change + sums.bound * (change > 0)


_SLACK = {
    "transform": _transform,
    "tf32": _tf32,
    "half-accumulate": _half_accumulate,
    "flush-to-zero": _flush_to_zero,
    FINITE: lambda sums, want: np.inf if sums.special else 0.0,
}
