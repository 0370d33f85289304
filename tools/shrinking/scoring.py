"""Compare the needs that were told with the conditions that were planted.

They are compared by what they mean, on calls that the shrinker did not choose: drawn layers, and crosses of
those with the failing calls.

- A condition is *found* if every call that has the needs meets it.
- A need is *planted* if every call that meets the three conditions has it.
- Another need is the fault's *own* if no call that lacks it fails. "Bias ignored" needs a bias.
- The remaining needs are *extra*. Needs on one quantity, which are told in one phrase, count as one.
"""

from dataclasses import replace
from random import Random

from opspec.authoring.sampler import work
from opspec.explaining.shrinking import NotShrunk, shrink, words
from opspec.explaining.shrinking.calls import Call, call_of, settled
from opspec.explaining.shrinking.needs import all_hold
from opspec.explaining.shrinking.quantities import LazyFacts
from opspec.explaining.symptoms import same_kind
from opspec.settings import Settings
from tools.shrinking.confined import Bug, check_for, layers, meets

_CROSSES, _MOST_WORK, _TRIES_FOR_A_NEED = 1000, 4000, 30
_WINDOW = ("positions", "kernel", "strides", "dilations", "begins", "ends", "extra")


def score(bug: Bug, random: Random) -> dict:
    row = {"op": bug.op, "fault": bug.fault.name, "conditions": [": ".join(c) for c in bug.confining]}
    try:
        shrunk = shrink(bug.failure.check, Settings(), lambda _: None, bug.start)
    except NotShrunk as reason:
        return row | {"told": str(reason), "fails": False}
    findings = shrunk.draft.findings
    row |= {"told": shrunk.draft.lines[0], "fails": True}
    row["elements"] = [bug.failure.check.size, shrunk.result.check.size]
    if findings is None:
        return row | {"missed": row["conditions"], "own": [], "extra": []}
    parents = [call_of(bug.failure.check), call_of(shrunk.result.check)]
    pool = [(call, LazyFacts(call)) for call in _pool(bug, parents, random)]
    with_needs = [call for call, told in pool if all_hold(findings.needs, told)]
    missed = [c for c in bug.confining if not all(meets(call.example, [c]) for call in with_needs)]
    confined = [(call, told) for call, told in pool if meets(call.example, bug.confining)]
    row |= {"missed": [": ".join(c) for c in missed], "own": [], "extra": []}
    for needs in words.by_quantity(findings.needs).values():
        if lacking := [(call, told) for call, told in confined if not all_hold(needs, told)]:
            # Those that lack no other need are the likeliest to fail.
            lacking.sort(key=lambda pair: sum(not need.holds(pair[1]) for need in findings.needs))
            false = _any_fails(bug, [call for call, _ in lacking[:_TRIES_FOR_A_NEED]])
            row["extra" if false else "own"].append(words.phrase(needs))
    return row


def is_right(row: dict) -> bool:
    """The case still fails, each condition was found, and at most one need is extra."""
    return row["fails"] and not row["missed"] and len(row["extra"]) <= 1


def totals(rows: list[dict]) -> dict[str, int]:
    right = list(filter(is_right, rows))
    return {
        "bugs": len(rows),
        "still fail": sum(row["fails"] for row in rows),
        "right": len(right),
        "right, with no extra need": sum(not row["extra"] for row in right),
        "right, if the fault's own needs count as extra": sum(len(r["own"] + r["extra"]) <= 1 for r in right),
    }


def _any_fails(bug: Bug, calls: list[Call]) -> bool:
    results = bug.start().results(filter(None, map(check_for, calls)))
    return any(same_kind(result, bug.failure) for result in results)


def _pool(bug: Bug, parents: list[Call], random: Random) -> list[Call]:
    drawn = layers(bug.op)
    crosses = (_cross(random.choice(parents), random.choice(drawn), random) for _ in range(_CROSSES))
    pool = [*filter(None, crosses), *drawn]
    return [call for call in dict.fromkeys(pool) if work(bug.op, call.layer) <= _MOST_WORK]


def _cross(parent: Call, other: Call, random: Random) -> Call | None:
    """The parent, with some of the other's fields."""
    share = random.choice((0.1, 0.25, 0.5))

    def taken(source: object, names) -> dict:
        return {name: getattr(source, name) for name in names if random.random() < share}

    layer = parent.layer
    if random.random() < share / 2:  # The other's number of axes.
        layer = replace(layer, **{name: getattr(other.layer, name) for name in _WINDOW}).but(
            **{name: getattr(layer, name) for name in _WINDOW if layer.rank}
        )
    names = ["n", "groups", "cin", "cout", "bias", "layout", *(_WINDOW if other.layer.rank else ())]
    call = parent.but(layer=layer.but(**taken(other.layer, names)), **taken(other.example, ["views", "fill"]))
    if random.random() < share:
        call = call.but(dtypes=other.example.dtypes, quantization=other.example.quantization)
    elif q := call.example.quantization:
        flags = ["per_row"] if q.zeros_differ else ["per_row", "per_channel"]
        call = call.but(quantization=replace(q, **taken(other.example.quantization, flags)))
    return settled(call)
