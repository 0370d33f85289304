"""Draw valid calls of the window and bias operators."""

import itertools
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import get_args

import hypothesis
from hypothesis import strategies as st

from opspec.authoring.fuzzing.examples import Example
from opspec.authoring.fuzzing.sizes import Dealer
from opspec.authoring.layers import Ints, Layer, new_layer, shapes_of
from opspec.catalogue.schema import View
from opspec.operators.groups import BIASES, TRANSPOSED

_BATCH = 50

# Values are repeated to weight them.
_KERNELS = (1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 5, 5, 6, 7, 9, 11)
_STRIDES = (1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5, 7)
_DILATIONS = (1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 6)
_PADS = (0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 8)
_VIEWS = st.sampled_from((None, None, *get_args(View)))


@cache
def _any_of(values: tuple) -> st.SearchStrategy:
    """Only for a few values: among many, Hypothesis favours the first."""
    return st.sampled_from(values)


def _one_in(number: int) -> st.SearchStrategy[bool]:
    return _any_of((*[False] * (number - 1), True))


def _per_axis(draw: st.DrawFn, values: Ints, rank: int, plain: int) -> Ints:
    """Fast paths want an attribute plain, or alike on all axes, so both are common."""
    form = draw(_any_of((*["plain"] * plain, "alike", "alike", "free", "free", "free", "free")))
    if form == "free":
        return tuple(draw(_any_of(values)) for _ in range(rank))
    return (values[0] if form == "plain" else draw(_any_of(values)),) * rank


def _window(draw: st.DrawFn, op: str, takes: Sequence[str]) -> Layer:
    rank = draw(_any_of((1, 1, 2, 2, 2, 2, 3, 3)))
    layer = new_layer(rank, kernel=_per_axis(draw, _KERNELS, rank, 0))
    if "strides" in takes:
        layer = layer.but(strides=_per_axis(draw, _STRIDES, rank, 2))
    if "dilations" in takes:
        layer = layer.but(dilations=_per_axis(draw, _DILATIONS, rank, 3))
    if "pads" in takes:
        begins = _per_axis(draw, _PADS, rank, 2)
        layer = layer.but(
            begins=begins, ends=_per_axis(draw, _PADS, rank, 1) if draw(st.booleans()) else begins
        )
    if op not in TRANSPOSED or "output_padding" in takes:
        limits = map(max, layer.strides, layer.dilations) if op in TRANSPOSED else layer.strides
        layer = layer.but(extra=tuple(draw(st.integers(0, limit - 1)) for limit in limits))
    return layer.but(
        groups=2 if "groups" in takes and draw(_one_in(3)) else 1,
        bias="bias" in takes and draw(st.booleans()),
        layout="nhwc" if "layout" in takes and draw(st.booleans()) else "nchw",
    )


@st.composite
def _unsized(draw: st.DrawFn, op: str, takes: Sequence[str]) -> Example:
    layer = new_layer(draw(_any_of((0, 1, 2, 2, 3)))) if op in BIASES else _window(draw, op, takes)
    views = {name: draw(_VIEWS) for name in (*shapes_of(op, layer), "out")} if draw(_one_in(3)) else {}
    return Example(
        op,
        layer.but(n=0) if draw(_one_in(40)) else layer,
        seed=draw(st.integers(0, 999)),
        views=tuple((name, view) for name, view in views.items() if view),
        fill="finite" if draw(_one_in(3)) else "nan",
        real=draw(_one_in(6)),
    )


def drawn(op: str, takes: Sequence[str], seed: int, scratch: Path) -> Iterator[Example]:
    """Examples without end, for a function with the parameters `takes`. Hypothesis caches in `scratch`."""
    hypothesis.configuration.set_hypothesis_home_dir(scratch)
    dealer = Dealer(f"{seed} {op}")
    for number in itertools.count():
        yield from map(dealer.sized, _batch(_unsized(op, takes), f"{seed} {op} {number}"))


def _batch(strategy: st.SearchStrategy[Example], seed: str) -> list[Example]:
    """Drawn as one list, the one after the simplest. Drawn singly, most would be variations of a few."""
    batches: list[list[Example]] = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=2,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(st.lists(strategy, min_size=_BATCH, max_size=_BATCH))
    def collect(batch: list[Example]) -> None:
        batches.append(batch)

    collect()
    return batches[-1]
