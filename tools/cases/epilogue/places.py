"""Every place where a kernel must apply the epilogue, and those where it must not."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product as crossed

from opspec.catalogue.schema import FLOATS
from tools.cases.choices import in_turn
from tools.cases.epilogue import forms, paths
from tools.cases.epilogue.forms import (
    MAX,
    RANGE,
    RELU,
    RELU6,
    RESIDUAL,
    RESIDUAL_RANGE,
    RESIDUAL_RELU,
    fused_case,
)
from tools.cases.layers.filling import Inputs
from tools.cases.making import SINGLE, VIEWS, Case
from tools.cases.matrices.memory import BETWEEN_MATRICES, batches, views_for
from tools.cases.sums import SWAPPED, Sum

_WITH_HALF = ("float16", "float32")
_MOST_TERMS_FOR_RELU6 = 70  # Longer sums hardly ever lie between 0 and 6.


def cases(op: str) -> Iterator[Case]:
    yield from _routines(op)
    if op != "matmul":
        yield from _named_shortcuts(op)
    yield from _without_terms(op)
    yield from _long_sums(op)
    yield from _many_outputs(op)
    yield from _views(op)
    yield from _strides_in_routines(op)


def _routines(op: str) -> Iterator[Case]:
    """On each routine, each of the three arguments comes without the others, and in every dtype."""
    for number, (what, call) in enumerate(paths.routines(op).items()):
        why = f"The routine for {what} needs the epilogue too, in its tails and at its borders."
        plans = [
            (RELU, SINGLE),
            (RELU6 if call.terms < _MOST_TERMS_FOR_RELU6 else RESIDUAL_RANGE, _WITH_HALF),
            (MAX, SINGLE),
            (RANGE, ("bfloat16", "float32", "float64")),
            (RESIDUAL, FLOATS),
            (RESIDUAL_RELU, SINGLE),
        ]
        for turn, (form, dtypes) in enumerate(plans):
            yield fused_case(call.but(bias=(number + turn) % 2 == 0), form, why, dtypes)


def _named_shortcuts(op: str) -> Iterator[Case]:
    """The id names the layer, and that is all there is to say."""
    for number, call in enumerate(paths.named_shortcuts(op)):
        for turn, (form, dtypes) in enumerate(((RANGE, _WITH_HALF), (RESIDUAL, _WITH_HALF), (RELU, SINGLE))):
            yield fused_case(call.but(bias=(number + turn) % 3 > 0), form, "", dtypes)


def _without_terms(op: str) -> Iterator[Case]:
    why = "An output without a product is filled by other code, and still gets the epilogue."
    clause = {"conv": "window.pads", "conv_transpose": ".uncovered", "matmul": ".empty"}[op]
    for number, call in enumerate(paths.without_terms(op)):
        dtypes = SINGLE if number else FLOATS
        for form in (forms.POSITIVE_MIN, forms.NEGATIVE_MAX, RESIDUAL):
            yield fused_case(call, form, why, dtypes, clauses=clause)
        for form in (RANGE, RESIDUAL_RELU) if number < 3 else ():
            yield fused_case(call.but(bias=True), form, why, clauses=clause)


def _long_sums(op: str) -> Iterator[Case]:
    for number, call in enumerate(paths.long_sums(op)):
        why = f"In a sum of {call.terms:,} terms, the clamp and the residual each belong to one block."
        for turn, form in enumerate((RELU, RESIDUAL, in_turn((MAX, RESIDUAL_RANGE), number // 2))):
            dtypes = FLOATS if 512 <= call.terms <= 1031 and call.terms % 2 and not turn else SINGLE
            yield fused_case(call.but(bias=(number + turn) % 2 == 0), form, why, dtypes)
    call, deviation = paths.longest_sum(op), 250
    why = (
        "Partial sums lie far past the limit, so a clamp before the last block shows, for any size of block."
    )
    yield fused_case(call, RELU, why, data=_falling_then_rising, deviation=deviation)
    yield fused_case(call, MAX, why, data=_rising_then_falling, deviation=deviation)
    yield fused_case(call, RESIDUAL, "The residual is added in one block only, for any size of block.")


def _falling_then_rising(call: Sum, seed: int) -> Inputs:
    return call.turning((1, 2), (-2, -1), seed)


def _rising_then_falling(call: Sum, seed: int) -> Inputs:
    return call.turning((1, 2), (1, 2), seed)


def _many_outputs(op: str) -> Iterator[Case]:
    why = "Every block of outputs is clamped, and finds its own part of the residual."
    for call in paths.many_outputs(op):
        for form in (RELU, MAX, RESIDUAL):
            yield fused_case(call.but(bias=True), form, why, clauses="tensor.sizes")


def _views(op: str) -> Iterator[Case]:
    general, *shortcuts = paths.usual(op)
    clauses = "memory.views memory.bounds"
    turned = SWAPPED if op == "matmul" else "channels-last"
    for number, call in enumerate((general, *shortcuts, *paths.other_ranks(op))):
        if op == "matmul":
            views = views_for(call.result)
        else:
            views = (*VIEWS, "channel-slice") if call is general else (turned, "stepped")
        for view in views:
            why = "The residual has strides of its own, which are not those of the result."
            dtypes = FLOATS if call is general and view == turned else SINGLE
            yield fused_case(call.viewed(residual=view), RESIDUAL, why, dtypes, clauses=clauses)
        yield fused_case(call.viewed(out=turned), RESIDUAL, why, clauses=clauses)
        for view in ("padded-rows", "stepped") if call is general else ("padded-rows",):
            why = "An epilogue in a pass of its own takes the result for dense."
            yield fused_case(call.viewed(out=view), in_turn((RELU, RANGE), number), why, clauses=clauses)
            if call is general:
                yield fused_case(call.viewed(out=view), RESIDUAL, why, clauses=clauses)
        why = "With every tensor in the other layout, another routine runs."
        call = call.but(bias=True).viewed(**dict.fromkeys([*call.factors, "out"], turned))
        yield fused_case(call, RELU6, why, clauses=clauses)
        yield fused_case(call.viewed(residual=turned), RESIDUAL_RELU, why, clauses=clauses)
    for call in (general, shortcuts[0]):
        why = (
            "What out held, here a large number, must not show, though a clamp would make it look plausible."
        )
        for form in (RELU6, RESIDUAL):
            keys = {"clauses": "memory.out", "out": {"fill": "finite"}}
            yield fused_case(call, replace(form, name=f"finite-out-{form.name}"), why, **keys)


def _strides_in_routines(op: str) -> Iterator[Case]:
    """With rows that have gaps, a vector loop still runs. With a last stride of 2, it must not."""
    plans = [("residual", "padded-rows"), ("residual", "stepped")]
    if op == "matmul":
        plans.append(("out", "padded-rows"))
    calls = [(what, call, plans) for what, call in paths.main_routines(op).items()]
    if op == "matmul":
        plans = list(crossed(("residual", "out"), BETWEEN_MATRICES))
        calls += [(what, call, plans) for what, call in batches().items() if len(call.result) > 2]
    for what, call, plans in calls:
        why = f"The routine for {what} takes the residual and the result to have the same strides."
        for name, view in plans:
            if len(call.result) > 1 or view == "stepped":
                viewed = call.but(bias=True).viewed(**{name: view})
                yield fused_case(viewed, RESIDUAL, why, clauses="memory.views memory.bounds")
