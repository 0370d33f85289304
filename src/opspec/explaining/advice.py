"""Which allowances to advise. A wide slack also clears failures of a plainly wrong kernel."""

from collections import defaultdict
from math import isfinite

from opspec import explaining
from opspec.catalogue.checks import Check
from opspec.catalogue.tensors import float_info
from opspec.explaining.features import is_special, is_subnormal
from opspec.judging.allowances import FINITE, NAMES, UNCHECKED, Leeway
from opspec.judging.judge import expected, wrong_cells
from opspec.judging.result import Cause, Result

Allowances = tuple[str, ...]

_CLEARED = 0.9  # The share of the failures on like values that allowances must clear.
_FEW_ROUNDINGS = 4


def advised(failed: list[Result], passed: list[Check]) -> dict[Allowances, list[Result]]:
    """Of one operator's failures on valid calls, those that look like what their allowances describe."""
    cleared = defaultdict(list)
    for result in failed:
        if _may_be_cleared(result):
            cleared[result.cleared_by].append(result)
    unmixed, found = _unmixed_with_mistakes(failed), {}
    for names in sorted(unmixed, key=breadth, reverse=True):
        if names in cleared and all(_looks_like(name, unmixed[names], failed, passed) for name in names):
            found[names] = cleared.pop(names)
            # A kernel that needs a broad allowance anyway has no use for a narrow one that it covers.
            for narrow in [other for other in cleared if breadth(other) < breadth(names)]:
                if all(_is_cleared(result, names) for result in cleared[narrow]):
                    found[names] += cleared.pop(narrow)
    return found


def breadth(names: Allowances) -> list[int]:
    """A key that sorts the narrowest first. Invalid calls come after the valid ones."""
    order = [*reversed(NAMES[:-1]), UNCHECKED]
    return sorted(map(order.index, names), reverse=True)


def _may_be_cleared(result: Result) -> bool:
    """A pattern that the worker planted shows a mistake with memory, whatever would accept it."""
    return bool(result.cleared_by) and result.cause is Cause.WRONG_VALUES


def _unmixed_with_mistakes(failed: list[Result]) -> dict[Allowances, list[Result]]:
    """The cleared failures, unless their case in another dtype, or like cases, fail beyond any allowance."""
    mistaken = {id(r.check.case) for r in failed if r.mismatch and not _may_be_cleared(r)}
    alike = defaultdict(list)
    for result in failed:
        if result.mismatch:
            alike[result.check.dtype, _kind_of_values(result.check)].append(result)
    found = defaultdict(list)
    for results in alike.values():
        cleared = [r for r in results if _may_be_cleared(r) and id(r.check.case) not in mistaken]
        if len(cleared) >= _CLEARED * len(results):
            for result in cleared:
                found[result.cleared_by].append(result)
    return found


def _kind_of_values(check: Check) -> str:
    """Most allowances touch one kind alone, so a mistake on the others is no evidence against them."""
    if is_special(check):
        return "special"
    if is_subnormal(check):
        return "subnormal"
    return "real" if "bound" in check.parsed else "exact"


def _looks_like(name: str, results: list[Result], failed: list[Result], passed: list[Check]) -> bool:
    if name in (FINITE, "double-rounding"):  # The judge has looked at each wrong cell.
        return True
    dtypes = {result.check.dtype for result in results}
    if name == "flush-to-zero":
        zeros = [result for result in results if result.mismatch and result.mismatch.got == 0]
        # Work in a narrower type loses the tiniest values too, but also rounds the others.
        mistakes = [r for r in failed if r.mismatch and r.check.dtype in dtypes and not r.cleared_by]
        rounds = 2 * sum(map(_is_slight, mistakes)) > len(mistakes)
        return 2 * len(zeros) >= len(results) and not rounds
    # A kernel that takes this liberty fails a good part of the cases that were made to show it.
    shown = sum(f"allow.{name}" in result.check.case.clauses for result in results)
    not_shown = sum(f"allow.{name}" in check.case.clauses for check in passed if check.dtype in dtypes)
    if shown > 1 and 2 * shown >= not_shown:
        return True
    if name == "half-accumulate" and not_shown:  # Its slack covers any slight error in a long sum.
        return False
    return 2 * sum(map(_is_slight, results)) > len(results)


def _is_slight(result: Result) -> bool:
    """Whether the first wrong element is off by a few roundings, to 16 bits at the finest."""
    assert result.mismatch
    got, wanted = float(result.mismatch.got), float(result.mismatch.wanted)
    unit = max(float_info(result.check.result_dtype)[0], float_info("float16")[0])
    return isfinite(wanted) and abs(got - wanted) <= _FEW_ROUNDINGS * unit * abs(wanted)


def _is_cleared(result: Result, names: Allowances) -> bool:
    if result.got is not None:
        with explaining.best_effort:
            want = expected(result.check)
            wrong = wrong_cells(result.check, result.got, want)
            return bool(Leeway(result.check, want).accepts(result.got, names)[wrong].all())
    return False
