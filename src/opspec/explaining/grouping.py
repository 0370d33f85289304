"""From many failures to a few causes: by what happened, by the fault that matches, and by conditions."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from opspec import explaining
from opspec.explaining import advice
from opspec.explaining.matching import Matcher, evidence, spread
from opspec.explaining.symptoms import Symptom, symptom_of
from opspec.explaining.triggers import FEWEST_CASES, Contrast, Trigger, count_cases
from opspec.faults import Fault
from opspec.judging.result import BAD, Cause, Result

# How many failures of a run a matching fault is held against, and how many at least of each operator.
_TRIES, _LEAST_TRIES = 600, 30
_NEARLY_ALL, _OUTNUMBERED = 0.9, 20
_MOST_FAULTS = 3  # In one operator's failures with one symptom.


@dataclass
class Group:
    symptom: Symptom
    results: list[Result]  # The best example first.
    trigger: Trigger = Trigger()  # noqa: RUF009  It is frozen.
    matches: tuple[str, ...] = ()
    allow: advice.Allowances = ()

    def __post_init__(self) -> None:
        self.results = sorted(self.results, key=_plainest_first)

    @property
    def op(self) -> str:
        return self.results[0].check.op.name

    def entry(self) -> dict[str, Any]:
        """For the report."""
        return {
            "op": self.op,
            "outcome": self.results[0].outcome,
            "what": self.symptom.words,
            "count": len(self.results),
            "matches": self.matches,
            "conditions": self.trigger.conditions,
            "allow": self.allow,
            "example": self.results[0].check.id,
            "ids": [result.check.id for result in self.results],
        }


def _plainest_first(result: Result) -> tuple[bool, bool, bool, int]:
    """A basic case tests one rule. A degenerate one is small, but hides what is typical."""
    check, tags = result.check, result.check.case.tags
    return bool(check.prelude), "basics" not in tags, "degenerate" in tags, check.size


@np.errstate(all="ignore")
def groups_of(results: list[Result], stopped_early: bool = False) -> list[Group]:
    """Every failure is in one group. Silent wrong results come first, and then the larger groups."""
    by_op = defaultdict(list)
    for result in results:
        by_op[result.check.op.name].append(result)
    failing = {op for op in by_op if any(result.outcome in BAD for result in by_op[op])}
    tries = max(_TRIES // max(len(failing), 1), _LEAST_TRIES)
    groups = [
        group for op in by_op if op in failing for group in _Operator(by_op[op], tries).groups(stopped_early)
    ]
    return sorted(groups, key=lambda g: (g.symptom.gravity, advice.breadth(g.allow), -len(g.results)))


class _Operator:
    """One operator's results."""

    def __init__(self, results: list[Result], tries: int) -> None:
        self.failed = {result.check: result for result in results if result.outcome in BAD}
        self.valid = [result for result in self.failed.values() if not result.check.case.expect.refused]
        passed = [r.check for r in results if r.outcome == "passed" and not r.check.case.expect.refused]
        self.contrast = Contrast([result.check for result in self.valid], passed)
        self.matcher, self.tries = Matcher(results[0].check.op.name), tries

    def groups(self, stopped_early: bool) -> Iterator[Group]:
        advised = {}
        # The checks that did not run might have told a mistake from a liberty.
        if not stopped_early or count_cases([result.check for result in self.valid]) >= FEWEST_CASES:
            with explaining.best_effort:
                advised = self._advised()
        for allow, results in advised.items():
            yield replace(self._diagnosed(Symptom(Cause.WRONG_VALUES), results), allow=allow)
        excused = {result.check for results in advised.values() for result in results}
        by_symptom = defaultdict(list)
        for result in self.failed.values():
            if result.check not in excused:
                by_symptom[symptom_of(result)].append(result)
        for symptom, results in by_symptom.items():
            if symptom.invalid:
                yield Group(symptom, results, allow=results[0].cleared_by)
                continue
            groups = [Group(symptom, results)]
            with explaining.best_effort:
                groups = self._by_cause(symptom, results)
            yield from groups

    def _advised(self) -> dict[advice.Allowances, list[Result]]:
        """Less those whose failures all meet the trigger of a mistake, which explains them as well."""
        found = advice.advised(self.valid, self.contrast.members(self.contrast.passed))
        excused = {result.check for results in found.values() for result in results}
        mistakes = [r.check for r in self.valid if r.mismatch and r.check not in excused]
        if found and (conditions := self.contrast.trigger(mistakes).conditions):
            for allow in list(found):
                bits = self.contrast.bits([result.check for result in found[allow]])
                if self.contrast.meeting(conditions, bits) == bits:
                    del found[allow]
        return found

    def _by_cause(self, symptom: Symptom, results: list[Result]) -> list[Group]:
        # A known fault often gives some answers of an unknown one. So where all the failures share a
        # trigger, only one that gives nearly all of them counts. And the rest needs a reason of its own.
        related = self.contrast.trigger([result.check for result in results]).conditions
        least = _NEARLY_ALL * len(results) if related else 0
        matched, rest = self._by_fault(results)
        parts = self._by_conditions(rest)
        if matched and (
            max(map(len, matched)) < least
            or not all(self._is_sharp(part) or self._is_stray(part, matched) for part in parts)
        ):
            matched, parts = [], self._by_conditions(results)
        groups = [self._diagnosed(symptom, part, match=len(part) >= least) for part in matched + parts]
        # Two faults of one kind are more likely two sides of a third.
        kinds = {fault.name: fault.kind for fault in self.matcher.faults}
        names = {group.matches[0] for group in groups if group.matches}
        if len({kinds[name] for name in names}) < len(names):
            return [self._diagnosed(symptom, part, match=False) for part in self._by_conditions(results)]
        return groups

    def _by_conditions(self, results: list[Result]) -> list[list[Result]]:
        parts = self.contrast.split([result.check for result in results])
        return [[self.failed[check] for check in part] for part in parts if part]

    def _is_sharp(self, results: list[Result]) -> bool:
        return self.contrast.trigger([result.check for result in results]).is_sharp(len(results))

    def _is_stray(self, results: list[Result], matched: list[list[Result]]) -> bool:
        """Too few to have a trigger, or to speak against the faults that match all the others."""
        few = count_cases([result.check for result in results]) < FEWEST_CASES
        return few and _OUTNUMBERED * len(results) <= sum(map(len, matched))

    def _by_fault(self, results: list[Result]) -> tuple[list[list[Result]], list[Result]]:
        """The failures of each fault that matches some, and the rest."""
        matched: list[list[Result]] = []
        while results and len(matched) < _MOST_FAULTS and (fault := self._likeliest_fault(results)):
            usable = evidence(results)
            sample = spread(usable, self.tries)
            others = [r.check for r in sample if not self.matcher.reproduces(fault, r)]
            if not others:
                return [*matched, results], []
            # To try them all would take as long as the run. Conditions decide for those that were not tried.
            ours = [r.check for r in sample if self.matcher.reproduces(fault, r)]
            untried = self.contrast.bits([r.check for r in results]) - self.contrast.bits([*ours, *others])
            if conditions := self.contrast.trigger(others).conditions:
                others += self.contrast.members(self.contrast.meeting(conditions, untried))
            elif conditions := self.contrast.trigger(ours).conditions:
                others += self.contrast.members(untried & ~self.contrast.meeting(conditions, untried))
            left = set(others)
            matched.append([result for result in results if result.check not in left])
            results = [result for result in results if result.check in left]
        return matched, results

    def _likeliest_fault(self, results: list[Result]) -> Fault | None:
        """One that fits all of a sample, or else the one that fits most of it, if that is a good part."""
        if fitting := self.matcher.fitting(results):
            return fitting[0]
        usable = [result for result in evidence(results) if result.got is not None]
        sample = spread(usable, 16)
        if count_cases([result.check for result in sample]) <= FEWEST_CASES:
            return None
        seeds = spread(usable[: len(usable) // 2], 3)
        faults = {fault.name: fault for seed in seeds for fault in self.matcher.reproducing([seed])}
        fits = {name: [r for r in sample if self.matcher.reproduces(faults[name], r)] for name in faults}
        best = max(fits, key=lambda name: len(fits[name]), default="")
        return faults[best] if best and self.matcher.fitting(fits[best]) else None

    def _diagnosed(self, symptom: Symptom, results: list[Result], match: bool = True) -> Group:
        group = Group(symptom, results)
        with explaining.best_effort:
            group.trigger = self.contrast.trigger([result.check for result in results])
            if match:
                # Outside the trigger, the kernel may take another path, whose passes say nothing.
                passed = self.contrast.meeting(group.trigger.conditions, self.contrast.passed)
                group.matches = self.matcher.names(results, self.contrast.members(passed))
        return group
