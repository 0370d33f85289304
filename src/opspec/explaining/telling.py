"""The groups of a run, told to a person: an example of each cause, and a line for each other group."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from opspec.explaining import advice, command_lines
from opspec.explaining.element import up_close
from opspec.explaining.grouping import Group
from opspec.explaining.symptoms import complaint
from opspec.explaining.triggers import FEWEST_CASES, count_cases
from opspec.judging.result import Result
from opspec.output import counted, shortened
from opspec.reporting import wording
from opspec.settings import Settings

_MOST_CAUSES, _MOST_LISTED = 10, 12
_FEW_GROUPS = 4  # So many are all shown, even if they are one cause in several operators.


def paragraphs(groups: list[Group], settings: Settings) -> list[list[str]]:
    shown = _examples(groups, settings.failures)
    told, listed = [], []
    for group in groups:
        blocks = [_block(result, group, settings) for result in group.results if result.check in shown]
        if blocks:
            blocks[0][:0] = _heading(group, settings)
            if shrink := command_lines.shrink(group.results[0].check, settings):
                blocks[-1].append(f"  shrink: {shrink}")
            told += blocks
        else:
            listed.append(_in_one_line(group))
    if len(listed) > _MOST_LISTED:
        more = counted(len(listed) - _MOST_LISTED, "more group")
        listed[_MOST_LISTED:] = [f"and {more}: narrow the run with --op, or see --report"]
    help_line = "`opspec show CLAUSE` prints a clause, and `opspec show ID` a check with its values"
    return [*told, listed, [*_hints(groups), help_line]]


def _examples(groups: list[Group], wanted: int | None) -> set[object]:
    """The checks to show in full. Operators often share code, so a like group in another one waits."""
    seen: Counter[object] = Counter()
    firsts: dict[object, Group] = {}
    repeats = []
    for group in groups:
        likeness = group.symptom, group.allow or group.matches[:1]
        seen[group.op, likeness] += 1
        if firsts.setdefault((likeness, seen[group.op, likeness]), group) is not group:
            repeats.append(group)
    if wanted is None:
        wanted = len(groups) if len(groups) <= _FEW_GROUPS else min(len(firsts), _MOST_CAUSES)
    turns = zip_longest(*(_one_dtype_first(group.results) for group in (*firsts.values(), *repeats)))
    return set([result.check for turn in turns for result in turn if result][:wanted])


def _one_dtype_first(results: list[Result]) -> list[Result]:
    firsts = {id(result.check.case): result for result in reversed(results)}
    return sorted(results, key=lambda result: firsts[id(result.check.case)] is not result)


def _title(group: Group) -> str:
    return f"{group.op}: {counted(len(group.results), 'failure')} with {group.symptom.words}"


def _heading(group: Group, settings: Settings) -> list[str]:
    findings = list(_findings(group))
    thin = count_cases([result.check for result in group.results]) < FEWEST_CASES
    if thin and settings.exitfirst and not group.symptom.invalid:
        findings.append("one failure is too little to name a cause; run without -x")
    return [_title(group), *(f"  {line}" for line in findings)]


def _findings(group: Group) -> Iterator[str]:
    if group.matches:
        yield f"matches: {'; or '.join(group.matches)}"
    if group.allow and not group.symptom.invalid:
        yield f"looks like what {' and '.join(group.allow)} would allow"
    trigger = group.trigger
    if trigger.conditions:
        shared = f"all {len(group.results):,} have {' and '.join(trigger.conditions)}"
        if trigger.passing:
            yield f"{shared}; so do {trigger.passing:,} of the {trigger.passed:,} passing checks"
        else:
            yield f"{shared}, and no passing check does"


def _in_one_line(group: Group) -> str:
    example = group.results[0]
    parts = [f"{_title(group)}, such as {example.check.id}"]
    if group.symptom.said:
        parts.append(shortened(complaint(example), 80))
    return "; ".join([*parts, *_findings(group)])


def _block(result: Result, group: Group, settings: Settings) -> list[str]:
    return wording.failure(replace(result, cleared_by=group.allow), settings, up_close(result))


def _hints(groups: list[Group]) -> Iterator[str]:
    results = [result for group in groups for result in group.results]
    cleared: Counter[advice.Allowances] = Counter()
    for group in groups:
        if group.allow:
            cleared[group.allow] += len(group.results)
    for names in sorted(cleared, key=advice.breadth):
        yield f"{wording.allow_flags(names)} would clear {cleared[names]:,} of the {len(results):,} failures"
