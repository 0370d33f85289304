"""Choose how a failure can be shrunk, and confirm the outcome in a fresh process."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from opspec.authoring.example_cases import clauses_of
from opspec.authoring.examples import FITTED
from opspec.authoring.layers import describe
from opspec.catalogue.checks import Check
from opspec.explaining.shrinking import files, words
from opspec.explaining.shrinking.calls import Call, CaseData, call_of, case_of, check_of, settled
from opspec.explaining.shrinking.needs import all_hold
from opspec.explaining.shrinking.own_values import OwnValues, unusual_values
from opspec.explaining.shrinking.probing import Findings, Probing
from opspec.explaining.shrinking.quantities import facts
from opspec.explaining.shrinking.repeating import (
    NotShrunk,
    afresh,
    needed_steps,
    now_and_then,
    require_steady,
    require_steady_passes,
    why_not_failing,
)
from opspec.explaining.shrinking.smallest import complexity, smallest
from opspec.explaining.shrinking.trials import Progress, Start, Trials, Verdict
from opspec.explaining.symptoms import same_kind
from opspec.judging import run
from opspec.judging.result import BAD, Result
from opspec.operators.groups import REQUANTIZING
from opspec.settings import Settings

_HANG_SECONDS = (0.3, 3, 30)  # What counts as a hang. If the outcome is not confirmed, the next is tried.
_SEEDS = 3
_SEEDS_WITHOUT_TIES = 8
_CALLS_ALONE = 3  # Before earlier calls are blamed.
_ROUNDS = 2
_MOST_WRITTEN_OUT = 20_000


@dataclass
class Draft:
    cases: list[CaseData]  # Several are a sequence.
    name: str
    #: What the failure needs and does not need, or why it was not shrunk.
    lines: list[str]
    findings: Findings | None = None


@dataclass
class Shrunk:
    draft: Draft
    #: Of the last case, in a fresh process.
    result: Result

    def file(self, name: str, tag: str, why: str) -> tuple[str, Result]:
        """The case file's text, and the failure under the id that it has there."""
        text = files.text_of(self.result.check.op.name, self.draft.cases, name, tag, why)
        return text, replace(self.result, check=files.checks_in(text)[-1])


def shrink(
    check: Check, settings: Settings, progress: Progress, start: Start = run.start, hang: Result | None = None
) -> Shrunk:
    """Raises NotShrunk. `hang` is a time-out that the check just had, and spares the wait for another."""
    failure, seconds = (hang, 0.0) if hang else afresh(start, settings, [check])
    if failure.outcome in BAD:
        drafts = _drafts(failure, seconds, settings, progress, start)
    elif check.prelude and (later := afresh(start, settings, [*check.prelude, check]).result).outcome in BAD:
        failure = later
        if any(afresh(start, settings, [check]).result.outcome in BAD for _ in range(_CALLS_ALONE)):
            raise now_and_then("by itself it passed, and later failed")
        drafts = iter([_sequence([*needed_steps(start, settings, check.prelude, failure), check])])
    else:
        raise why_not_failing(start, settings, failure)
    for draft in drafts:
        checks = files.checks_in(files.text_of(check.op.name, draft.cases, draft.name, "draft", "A draft."))
        if not files.passes_on_reference(checks):
            raise NotShrunk("fails on `reference` too, so the mistake is in the case")
        result = afresh(start, settings, checks).result
        if same_kind(result, failure):
            return Shrunk(draft, result)
    raise now_and_then("it did not fail in the same way again")


def _drafts(
    failure: Result, seconds: float, settings: Settings, progress: Progress, start: Start
) -> Iterator[Draft]:
    """The best first. The last is the check as it is."""
    check = failure.check
    if failure.outcome != "failed":  # In this process, a crash or a hang would be the end of us too.
        settings = replace(settings, in_process=False)
    why = "the smallest failing call did not fail in a fresh process"
    for limit in _HANG_SECONDS if failure.outcome == "timeout" else [2 + 10 * seconds]:
        trials = Trials(start, settings, limit, failure, progress)
        with trials.run:
            if failure.outcome != "timeout":
                require_steady(trials, check)
            draft = _shrunk(trials, check)
        if isinstance(draft, str):
            why = draft
            break
        yield draft
        if limit >= settings.timeout:
            break
    yield Draft([files.copied(check)], _own_name(check), [f"not shrunk: {why}"])


def _shrunk(trials: Trials, check: Check) -> Draft | str:
    """Or why the check cannot be shrunk."""
    if check.case.expect.refused:
        return "the call is invalid, and a changed call might break another rule, or none"
    call = call_of(check)
    if call is None or settled(call) is None:
        return "no valid call of a layer has these shapes and attributes"
    if failing := _steady(trials, call):
        return _with_needs(trials, failing, call.opted)
    own = OwnValues(trials, check, call)
    own.shrink()
    if own.case is None or own.call.elements > _MOST_WRITTEN_OUT:
        return "neither fresh operands nor a small part of its own made it fail steadily in the same way"
    if failing := _steady(trials, own.call):
        return _with_needs(trials, failing, call.opted)
    return _with_own_values(trials, own)


def _steady(trials: Trials, call: Call) -> Call | None:
    """The call with fresh data on which it fails, and not by luck. Luck would pass for a need."""
    return next(filter(trials.always_fails, _with_fresh_data(call)), None)


def _with_fresh_data(call: Call) -> Iterator[Call]:
    """The plainest data first."""
    q = call.example.quantization
    kinds = ["plain", "tiny"] if call.op in REQUANTIZING else ["plain"] if q else ["plain", "wide", "real"]
    # The check's own limits may clamp all of the fresh results, or none.
    fitted = tuple(limit if limit in (None, 0) else FITTED for limit in call.example.clamp)
    for data, clamp, seed in product(kinds, dict.fromkeys([fitted, call.example.clamp]), range(_SEEDS)):
        if fresh := settled(call.but(data=data, clamp=clamp, seed=seed)):
            yield fresh


def _with_needs(trials: Trials, call: Call, opt_in: frozenset[str]) -> Draft:
    first, call = call, smallest(call, trials.fails)
    for _ in range(_ROUNDS):
        if trials.always_fails(call):
            findings = Probing(trials, call, opt_in, outputs=1).findings()
        else:  # The wrong values are rare, so the needs are sought around a call with enough outputs.
            steady = smallest(first, trials.always_fails)
            findings = Probing(trials, steady, opt_in, outputs=4 * steady.outputs).findings()
        # The probing may have come upon a simpler call by another way.
        call = smallest(min(trials.calls(Verdict.FAILS), key=complexity), trials.fails)
        if all(all_hold(findings.needs, facts(failing)) for failing in trials.calls(Verdict.FAILS)):
            break
    else:  # No need is told that a failing call lacks.
        failing = [*map(facts, trials.calls(Verdict.FAILS))]
        findings.needs = [need for need in findings.needs if all(map(need.holds, failing))]
        findings.complete = False
    case = _without_ties(trials, call)
    if trials.failure.outcome != "timeout":
        require_steady(trials, check_of(call.op, case))
    require_steady_passes(trials)
    case = files.readable(call.op, case | {"clauses": clauses_of(call.example)})
    return Draft([case], describe(call.op, call.layer), words.lines(findings), findings)


def _without_ties(trials: Trials, call: Call) -> CaseData:
    """A result with ties is stated by a digest, which nobody can read. Other data may have none."""
    case = case_of(call)
    assert case
    for seed in range(_SEEDS_WITHOUT_TIES if "ties" in case["expect"] else 0):
        other = case_of(call.but(seed=seed))
        if other and "ties" not in other["expect"] and trials.fails(call.but(seed=seed)):
            return other
    return case


def _with_own_values(trials: Trials, own: OwnValues) -> Draft:
    assert own.case
    call, unusual = own.call, unusual_values(own.operands)
    held = f" (they hold {', '.join(unusual)})" if unusual else ""
    if any(trials.of(fresh) is Verdict.PASSES for fresh in _with_fresh_data(call)):
        lines = [f"needs: these operands{held}, as the same call passed with others"]
    else:
        lines = [f"could not try: fresh operands in place of these{held}"]
    lines += words.needless([*map(facts, own.failing)])
    lines.append("note: the case's own values were kept, so only smaller calls were tried")
    case = own.case | {"clauses": trials.failure.check.case.clauses or clauses_of(call.example)}
    return Draft([files.readable(call.op, case)], describe(call.op, call.layer), lines)


def _sequence(steps: list[Check]) -> Draft:
    earlier = ", ".join(step.id for step in steps[:-1])
    lines = [
        f"needs: to be called after {earlier}, as it passed by itself",
        "not shrunk: the failure hangs on what the calls have in common, so each is kept as it is",
    ]
    return Draft([*map(files.copied, steps)], _own_name(steps[-1]), lines)


def _own_name(check: Check) -> str:
    call = None if check.case.expect.refused else call_of(check)
    return describe(call.op, call.layer) if call else check.case.id.rpartition("/")[2][:120] or "case"
