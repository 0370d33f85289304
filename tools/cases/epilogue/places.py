"""Every place where a kernel must apply the epilogue, and those where it must not."""

from collections.abc import Iterator
from dataclasses import replace

from opspec.catalogue.schema import FLOATS
from tools.cases.choices import in_turn
from tools.cases.epilogue import forms, paths
from tools.cases.epilogue.forms import (
    MAX,
    MIN,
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
from tools.cases.matrices.memory import views_for
from tools.cases.sums import SWAPPED, Sum

_WITH_HALF = ("float16", "float32")


def cases(op: str) -> Iterator[Case]:
    yield from _routines(op)
    yield from _without_terms(op)
    yield from _long_sums(op)
    yield from _many_outputs(op)
    yield from _views(op)


def _routines(op: str) -> Iterator[Case]:
    plans = [
        (RELU, FLOATS),
        (MIN, SINGLE),
        (MAX, SINGLE),
        (RELU6, _WITH_HALF),
        (RESIDUAL_RELU, _WITH_HALF),
        (RANGE, FLOATS),
        (RESIDUAL, FLOATS),
        (RESIDUAL_RANGE, SINGLE),
    ]
    for number, (what, call) in enumerate(paths.routines(op).items()):
        why = f"The routine for {what} needs the epilogue too, in its tails and at its borders."
        for turn, (form, dtypes) in enumerate(plans):
            if form.relative or call.terms < 70:
                yield fused_case(call.but(bias=(number + turn) % 2 == 0), form, why, dtypes)
        if call.takes_bias:  # The other way round from above, so that the residual alone meets both.
            yield fused_case(call.but(bias=number % 2 == 1), RESIDUAL, why)


def _without_terms(op: str) -> Iterator[Case]:
    why = "An output without a product is filled by other code, and still gets the epilogue."
    clause = {"conv": "window.pads", "conv_transpose": ".uncovered", "matmul": ".empty"}[op]
    for number, call in enumerate(paths.without_terms(op)):
        dtypes = SINGLE if number else FLOATS
        for form in (forms.POSITIVE_MIN, forms.NEGATIVE_MAX, RESIDUAL):
            yield fused_case(call, form, why, dtypes, clauses=clause)
        for form in (RELU, RANGE, RESIDUAL, RESIDUAL_RELU):
            yield fused_case(call.but(bias=True), form, why, clauses=clause)


def _long_sums(op: str) -> Iterator[Case]:
    for number, call in enumerate(paths.long_sums(op)):
        why = "The clamp waits for the last block of a long sum, and the residual is added in one block only."
        short = max(call.terms, 1) < 1100
        for turn, form in enumerate((RELU, MAX, RESIDUAL, RESIDUAL_RANGE)):
            dtypes = FLOATS if short and number % 2 and turn % 2 == 0 else SINGLE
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
        for form in (RANGE, RESIDUAL):
            yield fused_case(call.but(bias=True), form, why, clauses="tensor.sizes")


def _views(op: str) -> Iterator[Case]:
    general, *shortcuts = paths.usual(op)
    clauses = "memory.views memory.bounds"
    for number, call in enumerate((general, *shortcuts, *paths.other_ranks(op))):
        views = views_for(call.result) if op == "matmul" else (*VIEWS, "channel-slice")
        for turn, view in enumerate(views):
            if number and view == "offset":
                continue
            dtypes = FLOATS if not number and not turn else SINGLE
            why = "The residual has strides of its own, which are not those of the result."
            yield fused_case(call.viewed(residual=view), RESIDUAL, why, dtypes, clauses=clauses)
            if not number or view in ("channels-last", "padded-rows", SWAPPED):
                yield fused_case(call.viewed(out=view), RESIDUAL, why, clauses=clauses)
                why = "A clamp in a pass of its own takes the result for dense."
                form = in_turn((RELU, RANGE), turn + number)
                yield fused_case(call.viewed(out=view), form, why, clauses=clauses)
        why = "With every tensor in the other layout, another routine runs."
        turned = SWAPPED if op == "matmul" else "channels-last"
        call = call.but(bias=True).viewed(**dict.fromkeys([*call.factors, "out"], turned))
        yield fused_case(call, RELU6, why, clauses=clauses)
        yield fused_case(call.viewed(residual=turned), RESIDUAL_RELU, why, clauses=clauses)
    for call in (general, *shortcuts):
        why = (
            "What out held, here a large number, must not show, though a clamp would make it look plausible."
        )
        for form in (RELU6, RESIDUAL):
            keys = {"clauses": "memory.out", "out": {"fill": "finite"}}
            yield fused_case(call, replace(form, name=f"finite-out-{form.name}"), why, **keys)
