"""Measure how often a diagnosis is right, silent and wrong. docs/coverage.md gives the method.

`python -m tools.diagnosis` rewrites diagnosis.json beside this file, and fails if 2% or more are wrong.
"""

import json
import sys
import zlib
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import count, islice
from pathlib import Path
from random import Random
from unittest.mock import patch

import numpy as np

from opspec.explaining import features, grouping, matching
from opspec.explaining.symptoms import symptom_of
from opspec.faults import FAULTS, planted
from opspec.faults.declaration import ACCEPTS_INVALID, STALE
from opspec.judging.result import BAD, Cause, Result
from tools.proof.examine import can_catch, default_checks, results

RECORD = Path(__file__).with_name("diagnosis.json")
OPS = ("conv", "conv_grad_input", "conv_grad_weight", "conv_transpose", "im2col", "col2im", "qlinear_conv")
UNKNOWN, ONE_DTYPE, FAST_PATH = KINDS = ("Unknown", "Known, in one dtype", "Known, on a fast path")
VERDICTS = ("right", "silent", "wrong")
SEED, TRIALS, MOST_WRONG = 3, 150, 0.02

_PRECISION = ("narrow accumulators", "hidden precision change")
# The kinds of fault that each allowance is meant for.
MEANT_FOR = {
    "finite-inputs": ("NaN spread", "half bit patterns and NaN"),
    "flush-to-zero": ("half range",),
    "half-accumulate": _PRECISION,
    "tf32": _PRECISION,
    "transform": _PRECISION,
}


@cache
def conditions_of(op):
    """For each valid check of a default run, the conditions that it meets."""
    checks = [check for check in default_checks(op) if not check.case.expect.refused]
    masks = features.masks(checks)
    return {check: {name for name in masks if masks[name] >> at & 1} for at, check in enumerate(checks)}


def is_held_out(check):
    return zlib.crc32(check.case.id.encode()) % 5 == 0


def confinement(kind, op, random):
    """The conditions under which the fault is active."""
    check = random.choice(list(conditions_of(op)))
    kind = random.choice(KINDS) if kind == UNKNOWN else kind
    if kind == FAST_PATH:
        return set(random.sample(sorted(conditions_of(op)[check]), 2))
    return {f"dtype {check.dtype}"} if kind == ONE_DTYPE else set()


def run_of(fault, op, confined_to):
    """Where the fault is not active the reference answers, so those checks pass without a call."""
    met, problems = conditions_of(op), default_checks(op)
    offered = [check for check in met if fault.opt_in or not check.opts_in]
    active = [c for c in offered if confined_to <= met[c] and can_catch(fault, c, problems[c])]
    called = {result.check: result for result in results(planted(fault, op), active)}
    return [called.get(check) or Result(check, Cause.RIGHT) for check in offered]


def wrong_hints(groups, fault, held_out) -> Iterator[str]:
    for group in groups:
        alike = [result for result in held_out if symptom_of(result) == group.symptom]
        if group.matches and fault.name not in group.matches and not gives_their_answers(group, alike):
            yield f"matches: {group.matches[0]}"
        triggers = [set(other.trigger.conditions) for other in groups if other.symptom == group.symptom]
        outside = [r for r in alike if not any(t <= conditions_of(group.op)[r.check] for t in triggers)]
        if len(outside) > max(1, len(alike) / 10):
            yield f"all have {' and '.join(group.trigger.conditions)}"
        yield from (f"--allow {name}" for name in group.allow if fault.kind not in MEANT_FOR.get(name, ()))


@np.errstate(all="ignore")
def gives_their_answers(group, failed):
    """With nothing held out to confirm it, another fault's name counts as wrong."""
    matcher, sample = matching.Matcher(group.op), matching.spread(matching.evidence(failed), 40)
    return bool(sample) and any(
        sum(matcher.reproduces(fault, result) for result in sample) >= 0.9 * len(sample)
        for fault in matcher.faults
        if fault.name in group.matches
    )


def verdict(groups, wrong):
    if wrong:
        return "wrong"
    return "right" if any(g.matches or g.trigger.conditions or g.allow for g in groups) else "silent"


def trial(kind, op, random):
    """None if the run does not catch the fault."""
    fault = random.choice([f for f in FAULTS if op in f.ops and f.kind not in (ACCEPTS_INVALID, STALE)])
    confined_to = confinement(kind, op, random)
    whole = run_of(fault, op, confined_to)
    seen = [result for result in whole if not is_held_out(result.check)]
    held_out = [result for result in whole if is_held_out(result.check) and result.outcome in BAD]
    failing = [at for at, result in enumerate(seen) if result.outcome in BAD]
    if not failing:
        return None
    with patch.object(matching, "FAULTS", [f for f in FAULTS if kind != UNKNOWN or f.name != fault.name]):
        groups = grouping.groups_of(seen)
        first = grouping.groups_of(seen[: failing[0] + 1], stopped_early=True)
    wrong = sorted(set(wrong_hints(groups, fault, held_out)))
    return {
        "kind": kind,
        "op": op,
        "fault": fault.name,
        "confined_to": sorted(confined_to),
        "failures": len(failing),
        "groups": len(groups),
        "verdict": verdict(groups, wrong),
        "named": any(fault.name in group.matches for group in groups),
        "wrong": wrong,
        "first": verdict(first, list(wrong_hints(first, fault, held_out))),
    }


def trials(seed, ops=OPS):
    """Without end, each kind in turn."""
    for number in count():
        random, found = Random(f"{seed} {number}"), None
        while found is None:
            found = trial(KINDS[number % len(KINDS)], random.choice(ops), random)
        yield found


def main() -> int:
    done = list(islice(trials(SEED), TRIALS))
    lines = ",\n".join(map(json.dumps, done))
    RECORD.write_text(f'{{"seed": {SEED}, "trials": [\n{lines}\n]}}\n')
    counts = Counter(found["verdict"] for found in done)
    print(", ".join(f"{counts[name]} {name}" for name in VERDICTS))
    return int(counts["wrong"] >= MOST_WRONG * len(done))


if __name__ == "__main__":
    sys.exit(main())
