"""Draw valid calls of the window and bias operators."""

import itertools
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import get_args

import hypothesis
from hypothesis import strategies as st

from opspec.authoring.layers import BIASES, TRANSPOSED, Ints, Layer, layer, shapes_of
from opspec.fuzzing.examples import Example
from opspec.fuzzing.sizes import Dealer
from opspec.schema import View

_BATCH = 50

# Values are repeated to weight them.
_KERNELS = (1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 5, 5, 6, 7, 9, 11)
_STRIDES = (1, 1, 1, 2, 2, 2, 2, 3, 3, 4, 5, 7)
_DILATIONS = (1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 6)
_PADS = (0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 8)
_VIEWS = st.sampled_from((None, None, *get_args(View)))


@cache
def _one_in(number: int) -> st.SearchStrategy[bool]:
    return st.sampled_from([*[False] * (number - 1), True])


@cache
def _per_axis(values: Ints, rank: int, plain_share: float) -> st.SearchStrategy[Ints]:
    """Fast paths want an attribute plain, or alike on all axes, so both are common."""
    free = list(itertools.product(values, repeat=rank))
    alike = [(value,) * rank for value in values] * (len(free) // len(values) // 2)
    plain = [(values[0],) * rank] * int(plain_share * len(free))
    return st.sampled_from(plain + alike + free)


def _window(draw: st.DrawFn, op: str, takes: Sequence[str]) -> Layer:
    rank = draw(st.sampled_from((1, 1, 2, 2, 2, 2, 3, 3)))
    it = layer(rank, kernel=draw(_per_axis(_KERNELS, rank, 0.1)))
    if "strides" in takes:
        it = it.but(strides=draw(_per_axis(_STRIDES, rank, 0.5)))
    if "dilations" in takes:
        it = it.but(dilations=draw(_per_axis(_DILATIONS, rank, 0.8)))
    if "pads" in takes:
        pads = _per_axis(_PADS, rank, 0.4)
        begins = draw(pads)
        it = it.but(begins=begins, ends=draw(pads) if draw(st.booleans()) else begins)
    if op not in TRANSPOSED or "output_padding" in takes:
        limits = map(max, it.strides, it.dilations) if op in TRANSPOSED else it.strides
        it = it.but(extra=tuple(draw(st.integers(0, limit - 1)) for limit in limits))
    return it.but(
        groups=2 if "groups" in takes and draw(_one_in(3)) else 1,
        bias="bias" in takes and draw(st.booleans()),
        layout="nhwc" if "layout" in takes and draw(st.booleans()) else "nchw",
    )


@st.composite
def _unsized(draw: st.DrawFn, op: str, takes: Sequence[str]) -> Example:
    it = layer(draw(st.sampled_from((0, 1, 2, 2, 3)))) if op in BIASES else _window(draw, op, takes)
    views = {name: draw(_VIEWS) for name in (*shapes_of(op, it), "out")} if draw(_one_in(3)) else {}
    return Example(
        op,
        it.but(n=0) if draw(_one_in(40)) else it,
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
