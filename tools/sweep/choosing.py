"""Choose layers one at a time, each for the made-up bugs that it newly reaches in the time that it takes."""

from collections.abc import Iterator
from dataclasses import replace
from math import prod, sqrt

import numpy as np

from opspec.authoring.conditions import conditions
from opspec.authoring.epilogues import opted
from opspec.authoring.examples import Example
from opspec.authoring.fusing import tells, with_epilogue
from opspec.authoring.layers import tensors_of, terms
from opspec.authoring.rare import near_limits
from opspec.authoring.sampler import MOST_TINY_TERMS, MOST_WIDE_TERMS, Sampler, work
from opspec.operators.groups import MATRIX_PRODUCTS, REQUANTIZING
from tools.sweep.bugs import ALWAYS, Numbering, made_up, reached
from tools.sweep.corners import corners
from tools.sweep.varying import varied

_SOURCES = 40_000
# For each kind of bug: its conditions, how many each source gives, and whether a dtype and 2-D come on top.
_BUGS = [(4, 16, False), (6, 30, False), (2, 6, True), (3, 12, True), (4, 6, True)]
_FUSED_BUGS = [(3, 8, False), (4, 12, False), (2, 4, True), (3, 8, True)]  # There are far fewer such layers.
_AIMED_AT = 64_000  # Bugs in view at a time. More would only be slower.
_ROUND, _TRIES = 64, 700
_MOST_WORK, _MOST_ELEMENTS = 12_000, 300_000
_MOST_BFLOAT16_TERMS = 4000  # Longer sums, even of 1 and -1, outgrow the integers that bfloat16 holds.
_PRICE_OF_A_TIE, _MOST_TIES = 30, 150  # Each takes room in the file.


def chosen(
    op: str, earlier: list[Example], price: float, thorough: bool, stored: int, fused: bool
) -> Iterator[Example]:
    """Layers without end. `price` is a check's cost before its size counts: a higher one buys larger.

    `stored` counts the sweep's layers among the earlier calls. If there are any, they hold the corners.
    """
    sampler = Sampler(op, f"sweep {stored}" if stored else "sweep")
    numbering, random = Numbering(), np.random.default_rng(stored)
    sources = [sampler.example() for _ in range(_SOURCES)]
    sources += [near_limits(sampler.example(), sampler) for _ in range(_SOURCES // 8)]
    if fused:
        sources = [with_epilogue(source, sampler) for source in sources]
        sources = list(filter(opted, sources))
    bugs, source_of = _bugs(sources, _FUSED_BUGS if fused else _BUGS, numbering, random)
    earlier = list(earlier)
    for dtype, layer in () if stored else corners(op, sampler, thorough):
        donor = next(source for source in sampler.random.sample(sources, 500) if _is_usual(source, dtype))
        corner = replace(donor, layer=layer.but(bias=donor.layer.bias), views=(), data="plain")
        corner = with_epilogue(corner, sampler) if fused else corner
        if _likely_ties(corner) <= _MOST_TIES:
            earlier.append(corner)
            yield corner
    while True:
        left = ~reached(bugs, earlier, numbering)
        bugs, source_of, earlier = bugs[left], source_of[left], []
        aims = random.permutation(len(bugs))[:_AIMED_AT]
        targets = Targets(bugs[aims], numbering)
        for aim in aims[:_ROUND]:
            start = sampler.within(sources[source_of[aim]], price)
            if example := _climbed(start, targets, sampler, sources, price):
                targets.strike(example)
                earlier.append(example)
                yield example


def _is_usual(example: Example, dtype: str) -> bool:
    """Whether nearly any kernel for that dtype takes the example's types."""
    q = example.quantization
    return example.dtypes == (dtype,) and not (q and (q.w_zero or q.per_row or q.y_dtype != dtype))


def _bugs(
    sources: list[Example], kinds: list[tuple[int, int, bool]], numbering: Numbering, random
) -> tuple[np.ndarray, np.ndarray]:
    """The bugs, and their sources. A real bug is mostly in one dtype's 2-D code, so some name those."""
    anchors = np.array([_anchors(source, numbering) for source in sources], np.int16)
    bugs, source_of = [], []
    for size, each, anchored in kinds:
        source_of.append(np.repeat(np.arange(len(sources)), each))
        some = made_up(sources, numbering, size, each, random)
        if anchored:
            some = np.hstack([some, anchors[source_of[-1]]])
        bugs.append(np.pad(some, [(0, 0), (0, 6 - some.shape[1])], constant_values=ALWAYS))
    return np.concatenate(bugs), np.concatenate(source_of)


def _anchors(source: Example, numbering: Numbering) -> list[int]:
    dtype = numbering["dtype", source.dtypes[0]]
    if source.op in MATRIX_PRODUCTS:
        return [dtype, ALWAYS]
    return [dtype, numbering["spatial axes", "2"]] if source.layer.rank == 2 else [ALWAYS, ALWAYS]


class Targets:
    """Bugs that are not reached yet, as the bits of integers, so that a layer's gain is quick to count."""

    def __init__(self, bugs: np.ndarray, numbering: Numbering) -> None:
        self.left = (1 << len(bugs)) - 1
        self.needing: dict[str, dict[str, int]] = {}
        for (feature, condition), number in numbering.items():
            bits = np.packbits((bugs == number).any(axis=1), bitorder="little")
            self.needing.setdefault(feature, {})[condition] = int.from_bytes(bits.tobytes(), "little")
        self.missed: dict[tuple, int] = {}

    def reached_by(self, example: Example) -> int:
        met, missed = conditions(example), 0
        for feature, needing in self.needing.items():
            key = feature, met.get(feature, ())
            if key not in self.missed:
                self.missed[key] = 0
                for condition in needing.keys() - key[1]:
                    self.missed[key] |= needing[condition]
            missed |= self.missed[key]
        return self.left & ~missed

    def strike(self, example: Example) -> None:
        self.left &= ~self.reached_by(example)


def _climbed(
    example: Example, targets: Targets, sampler: Sampler, donors: list[Example], price: float
) -> Example | None:
    """Change one thing at a time, and keep what reaches more for its time. Idle sizes thus shrink."""

    def worth(candidate: Example) -> float:
        time = work(candidate.op, candidate.layer) + _PRICE_OF_A_TIE * _likely_ties(candidate)
        return 0 if time > _MOST_WORK else targets.reached_by(candidate).bit_count() / (price + time)

    best = worth(example) if _can_be_stored(example) else 0
    for _ in range(_TRIES):
        candidate = varied(example, sampler.random.choice(donors), sampler)
        if candidate != example and (found := worth(candidate)) >= best and _can_be_stored(candidate):
            example, best = candidate, found
    return example if best else None


def _likely_ties(example: Example) -> float:
    """The share of results with two lawful values is about the multiplier, which falls as a sum grows."""
    op, layer = example.op, example.layer
    if op not in REQUANTIZING or example.data == "tiny":
        return 0
    return prod(tensors_of(op, layer)["y"]) * 0.025 / sqrt(terms(op, layer))


def _can_be_stored(example: Example) -> bool:
    op, layer, q = example.op, example.layer, example.quantization
    count = terms(op, layer)
    if example.data == "wide" and (
        count > MOST_WIDE_TERMS or example.dtypes[0] not in ("float32", "float64")
    ):
        return False
    if example.data == "tiny" and count > MOST_TINY_TERMS:
        return False
    if example.dtypes[0] == "bfloat16" and count > _MOST_BFLOAT16_TERMS:
        return False
    if q and q.y_zero == np.iinfo(q.y_dtype).min and op in REQUANTIZING and not layer.bias:
        return False  # Half of the results would saturate.
    if not tells(example):
        return False
    # A layer that is mostly padding has few terms in which to go wrong.
    if prod(layer.image) * 8 < prod(layer.positions):
        return False
    return max(map(prod, tensors_of(op, layer).values())) <= _MOST_ELEMENTS
