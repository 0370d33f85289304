"""Find the conditions that set some failures apart from the checks that passed.

A set of checks is an integer, with a bit for each.
"""

from dataclasses import dataclass
from functools import cached_property
from math import log

from opspec.catalogue.checks import Check
from opspec.explaining import features

FEWEST_CASES = 3  # Fewer have nearly everything in common.
_MOST_CONDITIONS, _MOST_PARTS, _STARTS = 4, 4, 6
# Hundreds of conditions are tried, so a few failures share some by luck. Luck must be less likely than this.
_LUCK = 1e-5
_SHARP = 0.8  # The share of the checks with a trigger that fail, for it to tell causes apart.
_STRAYS = 0.1  # The share of the failures that may be left over by a split.


@dataclass(frozen=True)
class Trigger:
    """Conditions that all of some failures meet."""

    conditions: tuple[str, ...] = ()
    #: How many passing checks meet them too, and how many passed in all.
    passing: int = 0
    passed: int = 0

    def is_sharp(self, failures: int) -> bool:
        return bool(self.conditions) and failures >= _SHARP * (failures + self.passing)


class Contrast:
    """One operator's valid checks that failed or passed."""

    def __init__(self, failed: list[Check], passed: list[Check]) -> None:
        self.checks = [*failed, *passed]
        self.bit = {check: 1 << index for index, check in enumerate(failed)}
        self.passed = ((1 << len(passed)) - 1) << len(failed)

    @cached_property
    def masks(self) -> dict[str, int]:
        return features.masks(self.checks)

    def bits(self, failed: list[Check]) -> int:
        return sum(self.bit[check] for check in failed)

    def members(self, bits: int) -> list[Check]:
        return [check for check, digit in zip(self.checks, reversed(f"{bits:b}")) if digit == "1"]

    def meeting(self, conditions: tuple[str, ...] | list[str], bits: int) -> int:
        for condition in conditions:
            bits &= self.masks[condition]
        return bits

    def trigger(self, failed: list[Check]) -> Trigger:
        """Few conditions that every failure meets, and that rule out most passes. Or none."""
        if count_cases(failed) < FEWEST_CASES or not self.passed:
            return Trigger()
        bits = self.bits(failed)
        common = [name for name, mask in self.masks.items() if mask & bits == bits]
        chosen: list[str] = []
        while common and len(chosen) < _MOST_CONDITIONS:
            passing = self.meeting(chosen, self.passed)
            best = min(common, key=lambda name: (self.masks[name] & passing).bit_count())
            if not self._tells(best, chosen, failed):
                break
            chosen.append(best)
        for name in list(chosen):  # A later one may have made it needless.
            if not self._tells(name, [other for other in chosen if other != name], failed):
                chosen.remove(name)
        passing, passed = self.meeting(chosen, self.passed).bit_count(), self.passed.bit_count()
        return Trigger(tuple(chosen), passing, passed) if 2 * passing <= passed else Trigger()

    def _tells(self, condition: str, given: list[str], failed: list[Check]) -> bool:
        """Whether it is no luck that all the failures meet a condition, among the checks with the others."""
        passing = self.meeting(given, self.passed)
        # The checks of one case fail together, so they count as one.
        cases = count_cases(failed)
        checks_per_case = len(failed) / cases
        before = passing.bit_count() / checks_per_case
        after = (passing & self.masks[condition]).bit_count() / checks_per_case
        luck = sum(log((after + drawn) / (before + drawn)) for drawn in range(1, cases + 1))
        return luck < log(_LUCK) and after <= 0.8 * before

    def split(self, failed: list[Check]) -> list[list[Check]]:
        """Parts that each have a sharp trigger, where the whole has none. Else the whole."""
        if count_cases(failed) <= FEWEST_CASES or not self.passed:
            return [failed]
        if self.trigger(failed).is_sharp(len(failed)):
            return [failed]
        parts: list[int] = []
        left = self.bits(failed)
        while left and len(parts) < _MOST_PARTS:
            part = self._largest_sharp_part(left)
            if not self.trigger(self.members(part)).is_sharp(part.bit_count()):
                break
            parts.append(part)
            left &= ~part
        if left.bit_count() > _STRAYS * len(failed):
            return [failed]
        return [self.members(part) for part in (*parts, left) if part]

    def _largest_sharp_part(self, failed: int) -> int:
        starts = sorted(self.masks, key=lambda name: -self._gain(name, failed, self.passed))[:_STARTS]
        return max((self._sharpened(start, failed) for start in starts), key=int.bit_count, default=0)

    def _sharpened(self, condition: str, failed: int) -> int:
        """The failures left once enough conditions are added to this one. None, if none are enough."""
        passing = self.passed
        for _ in range(_MOST_CONDITIONS):
            failed, passing = failed & self.masks[condition], passing & self.masks[condition]
            if failed.bit_count() >= _SHARP * (failed | passing).bit_count():
                return failed
            condition = max(self.masks, key=lambda name: self._gain(name, failed, passing))
        return 0

    def _gain(self, condition: str, failed: int, passing: int) -> float:
        """The failures that a condition keeps, weighed by how much it raises their share."""
        kept = failed & self.masks[condition]
        if not kept:
            return 0.0
        before = failed.bit_count() / (failed | passing).bit_count()
        after = kept.bit_count() / ((failed | passing) & self.masks[condition]).bit_count()
        return kept.bit_count() * log(after / before)


def count_cases(checks: list[Check]) -> int:
    return len({id(check.case) for check in checks})
