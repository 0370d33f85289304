"""A planted fault that shows only on calls that meet three conditions."""

from dataclasses import dataclass
from functools import cache
from random import Random

from opspec import reference
from opspec.authoring.conditions import conditions
from opspec.authoring.examples import Example
from opspec.authoring.sampler import Sampler
from opspec.calling.routes import InProcess
from opspec.catalogue.checks import Check
from opspec.explaining.shrinking.calls import Call, call_of, case_of, check_of
from opspec.faults import FAULTS, Fault, planted
from opspec.faults.declaration import ACCEPTS_INVALID, STALE
from opspec.faults.problem import problem_of
from opspec.judging.result import BAD, Result
from opspec.judging.run import Run
from opspec.operators.groups import SAMPLED

CONDITIONS = 3
_POOL, _MOST_WORK = 500, {300: 6, 1200: 3, 4000: 1}
_TRIES = 60


class Confined(Run):
    """The faulty kernel for calls that meet the conditions, and the reference for the others."""

    def __init__(self, fault, op, confining):
        super().__init__(InProcess(planted(fault, op)))
        self.right, self.confining = Run(InProcess(reference)), confining

    def results(self, checks):
        for check in checks:
            call = call_of(check)
            faulty = call and meets(call.example, self.confining)
            yield from super().results([check]) if faulty else self.right.results([check])


def meets(example: Example, confining) -> bool:
    met = conditions(example)
    met.setdefault("image width", met["width"])  # It is left out where the two are the same.
    return all(condition in met.get(feature, ()) for feature, condition in confining)


@dataclass
class Bug:
    fault: Fault
    op: str
    confining: list[tuple[str, str]]
    failure: Result

    def start(self, settings=None) -> Run:
        return Confined(self.fault, self.op, self.confining)


@cache
def layers(op: str) -> list[Call]:
    """Calls such as the stored sweep has."""
    sampler = Sampler(op, "shrinking")
    return [Call(sampler.within(sampler.example(), sampler.pick(_MOST_WORK))) for _ in range(_POOL)]


def check_for(call: Call) -> Check | None:
    case = case_of(call)
    return case and check_of(call.op, case)


def candidates() -> list[Fault]:
    """A drawn layer is one valid call with explicit pads, so it shows none of the others."""
    return [
        fault
        for fault in FAULTS
        if fault.kind not in (ACCEPTS_INVALID, STALE) and not fault.opt_in and set(fault.ops) & set(SAMPLED)
    ]


def bug_of(fault: Fault, random: Random) -> Bug | None:
    """Confined by conditions of a drawn layer that shows the fault. None if no layer that was tried does."""
    op = random.choice([op for op in fault.ops if op in SAMPLED])
    run = Confined(fault, op, [])
    for call in random.sample(layers(op), _TRIES):
        check = check_for(call)
        if check and fault.when(problem_of(check)) and (result := next(run.results([check]))).outcome in BAD:
            met = conditions(call_of(check).example)
            met.pop("data", None)  # No kernel chooses a routine by the values.
            features = random.sample([feature for feature in met if met[feature]], CONDITIONS)
            return Bug(fault, op, [(feature, random.choice(met[feature])) for feature in features], result)
    return None
