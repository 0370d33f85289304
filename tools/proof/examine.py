"""Run faults and implementations against the default catalogue, in this process."""

import os
import zlib
from functools import cache

import numpy as np

from opspec import catalogue
from opspec.calling.routes import InProcess
from opspec.catalogue.schema import SWEEP_TAG
from opspec.faults import Fault, planted
from opspec.faults.declaration import ACCEPTS_INVALID, STALE
from opspec.faults.problem import problem_of
from opspec.judging.result import BAD
from opspec.judging.run import Run
from opspec.reporting.wording import message
from opspec.settings import Settings

_ABOUT_VALUES = ("accuracy.", "special.", "epilogue.limits", "matmul.empty")
_last_topic = {}


@cache
def default_checks(op):
    """Smallest first, as a run has them, each with its shapes and attributes."""
    return {check: problem_of(check) for check in catalogue.select(Settings(op=[op]))}


def proof_checks(op):
    """For a slow proof: a fixed sample of the like cases, and all others. `make proof` takes all."""
    whole = os.environ.get("OPSPEC_WHOLE_PROOF")
    return [
        check for check in default_checks(op) if whole or zlib.crc32(check.id.encode()) % _one_in(check) == 0
    ]


def _one_in(check):
    if SWEEP_TAG in check.case.tags:
        return 20
    # On small integers every lawful method is exact, so these tell little about one.
    of_values = any(clause.startswith(_ABOUT_VALUES) for clause in check.case.clauses)
    is_many = check.op.name == "matmul" or "epilogue" in check.case.tags
    return 8 if is_many and not of_values and not check.case.expect.refused else 1


def results(module, checks, allow=()):
    with np.errstate(all="ignore"), Run(InProcess(module), allow) as run:
        yield from run.results(checks)


def outside(outcomes, found):
    """A line for each result with another outcome."""
    return [f"{r.check.id}: {r.outcome}: {message(r)}" for r in found if r.outcome not in outcomes]


def not_passed(module, checks):
    assert checks, "no check was selected"
    return outside({"passed"}, results(module, checks))


def harmless(function, kind="batch", fills=False, opt_in=False):
    """A fault that is not declared, for a function that should change nothing."""
    return Fault("harmless", kind, (), function, lambda problem: True, None, True, fills, opt_in)


def can_catch(fault, check, problem):
    """False for checks on which the fault stays silent anyway. Leaving them out only saves time."""
    if not fault.opt_in and check.opts_in:
        return False
    return check.case.expect.refused == (fault.kind == ACCEPTS_INVALID) and fault.when(problem)


def topic(check):
    return check.id.split("/")[1]


@cache
def search_order(op, rank, likely):
    """The topic where a catch is likely comes first, and the large checks and the layers last."""
    checks = [check for check, problem in default_checks(op).items() if rank in (None, problem.rank)]
    return sorted(
        checks, key=lambda check: (check.size > 10_000 or topic(check) == SWEEP_TAG, topic(check) != likely)
    )


def first_catch(fault, op, rank=None, allow=(), among=None):
    """The first result that fails the fault, if there is one."""
    problems, module = default_checks(op), planted(fault, op)
    if fault.kind == STALE:
        # Other checks follow each other only by chance, and not at all under xdist.
        checks = [check for check in search_order(op, rank, None) if check.case.sequence]
    else:  # The order cannot matter to a fault without state.
        checks = among or search_order(op, rank, _last_topic.get(fault.name) or _last_topic.get(fault.kind))
    worthwhile = (check for check in checks if can_catch(fault, check, problems[check]))
    caught = next((result for result in results(module, worthwhile, allow) if result.outcome in BAD), None)
    if module.accidents:
        raise module.accidents[0]
    if caught:
        _last_topic[fault.name] = _last_topic[fault.kind] = topic(caught.check)
    return caught
