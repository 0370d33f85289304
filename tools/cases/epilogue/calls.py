"""Sequences of calls whose epilogues differ, invalid calls, and empty results."""

from collections.abc import Iterator
from math import prod

from opspec.authoring.layers import new_layer
from tools.cases.epilogue import paths
from tools.cases.epilogue.forms import RELU6, RESIDUAL, fused_case
from tools.cases.layers.filling import integer_input
from tools.cases.making import Case, make, refusal
from tools.cases.sums import Sum, gemm, of_layer, planting, sum_case

_SEED, _PEAK = 11, 3


def cases(op: str) -> Iterator[Case]:
    for number, call in enumerate((paths.small(op)[0], *paths.other_ranks(op))):
        call = call.but(bias=True)
        yield from _state(call, f"{len(call.result) - 2}d-" if op != "matmul" else "")
        yield from _invalid(call, thorough=not number)
    empty = gemm(0, 4, 5) if op == "matmul" else of_layer(op, new_layer(2, (2, 3), 2, n=0, cin=2, cout=3))
    for form in (RELU6, RESIDUAL):
        why = "An empty result has nothing for the epilogue to touch."
        yield fused_case(empty, form, why, clauses="tensor.empty", suits=lambda inputs: True)


def _state(call: Sum, rank: str) -> Iterator[Case]:
    """The limits and the residual have a sequence each, as a kernel may take only one of them."""

    def limited(**limits: float) -> Sum:
        return call.but(attrs=call.attrs | limits)

    added = call.but(residual=True)
    stale = "A cached plan's key leaves out {}."
    limits = [
        ("none", call, "", {}),
        ("relu", limited(clamp_min=0), stale.format("the activation"), {}),
        ("other-min", limited(clamp_min=-3), stale.format("the value of clamp_min"), {}),
        ("max-too", limited(clamp_min=-3, clamp_max=6), stale.format("whether there is a clamp_max"), {}),
        ("other-max", limited(clamp_min=-3, clamp_max=2), stale.format("the value of clamp_max"), {}),
        ("max-alone", limited(clamp_max=2), "An absent clamp_min keeps the last call's value.", {}),
        ("none-again", call, "An absent clamp_max keeps the last call's value.", {}),
    ]
    change = planting({"residual": {tuple(extent // 2 for extent in call.result): 99}})
    residuals = [
        ("none", call, "", {}),
        ("given", added, stale.format("whether there is a residual"), {}),
        ("again", added, "A repeated call builds on what the first left.", {}),
        ("new-values", added, "A copy of the residual, cached by its address, is stale.", {"change": change}),
        ("view", added.viewed(residual="transposed"), stale.format("the residual's strides"), {}),
        ("none-again", call, "An absent residual is still read from the last call's address.", {}),
    ]
    for sequence, steps in ((f"{rank}limits", limits), (f"{rank}residual", residuals)):
        for number, (name, step, why, keys) in enumerate(steps, 1):
            inputs = step.integers(_PEAK, _SEED)
            keys = keys | {"data": lambda _, inputs=inputs: inputs, "sequence": sequence, "tags": ["state"]}
            yield sum_case(step, f"epilogue/state-{sequence}-{number}-{name}", why, "state.none", **keys)


def _invalid(call: Sum, thorough: bool) -> Iterator[Case]:
    def refused(name: str, why: str, clause: str, limits: dict, residual: dict | None = None) -> Case:
        inputs = call.integers(_PEAK, _SEED) | {"residual": residual}
        keys = refusal(call.result) | {"since": 2, "tags": ["invalid"]}
        return make(
            call.op, f"epilogue/invalid-{name}-{call.name}", why, clause, inputs, call.attrs | limits, **keys
        )

    crossed = [
        ("crossed-limits", 6, 0),
        ("barely-crossed-limits", 2.5, 2.25),
        ("crossed-negative-limits", -1, -2),
    ]
    for name, low, high in crossed if thorough else crossed[:1]:
        why = "clamp_min is over clamp_max."
        yield refused(name, why, "epilogue.invalid", {"clamp_min": low, "clamp_max": high})
    *outer, rows, columns = call.result
    shapes = [
        ("too-long", "The residual is one cell too long on its last axis.", [*outer, rows, columns + 1]),
        ("of-one-column", "An axis of extent 1 is not broadcast.", [*outer, rows, 1]),
        ("flat", "The residual has the right number of cells, in another shape.", [prod(call.result)]),
        ("too-short", "The residual is one cell too short on its last axis.", [*outer, rows, columns - 1]),
        ("turned", "The residual has its last two axes swapped.", [*outer, columns, rows]),
        ("of-lower-rank", "A missing first axis is not broadcast.", call.result[1:]),
        ("of-higher-rank", "The residual has a first axis of extent 1 too many.", [1, *call.result]),
        (
            "of-more-samples",
            "The residual is too long on its first axis.",
            [call.result[0] + 1, *call.result[1:]],
        ),
    ]
    for name, why, shape in shapes if thorough else shapes[:3]:
        yield refused(f"residual-{name}", why, "epilogue.invalid", {}, integer_input(shape, _SEED, -9, 9))
    residual = integer_input(call.result, _SEED, -9, 9) | {"dtype": "float16"}
    yield refused("residual-in-float16", "Nothing is promoted.", "tensor.dtype", {}, residual)
