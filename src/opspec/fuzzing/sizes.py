"""Give a drawn window its batch, channels and extents.

Hypothesis favours small and repeated numbers, and so would miss a fault at one particular width. Sizes are
dealt from shuffled decks instead: each comes up once before any comes up again.
"""

from collections import defaultdict
from dataclasses import replace
from math import prod
from random import Random

from opspec.authoring.layers import Layer, tensors_of
from opspec.fuzzing.examples import Example, is_short
from opspec.operators.families import BIASES, CONVS

_DECK = (*range(1, 73), 96, 127, 128, 129, 255, 256, 257)  # 72 is past a tile of 64 and a vector of 8.
_SMALL = (1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8)
_MAX_CELLS = 20_000  # In any one tensor. Many quick calls find more than a few large ones.
_MAX_UNFOLDED = 100_000

# How often a size is dealt from its deck, and is not just small. Axes count from the last.
_DEALT = {"n": 0.15, "groups": 0.4, "cin": 0.7, "cout": 0.7, -1: 0.85, -2: 0.4, -3: 0.4}

Size = str | int


class Dealer:
    def __init__(self, seed: str) -> None:
        self.random = Random(seed)
        self.decks: dict[tuple, list[int]] = defaultdict(list)

    def sized(self, example: Example) -> Example:
        """Sizes grow in a random order while the call stays quick, so any of them can be the large one."""
        op, it, random = example.op, example.layer, self.random
        for axis in range(it.rank):
            it = _with_size(op, it, axis, 1, "positions")
        grouped = it.groups > 1
        sizes: list[Size] = list(range(-it.rank, 0))
        sizes += ["n"] * (it.n > 0) + ["groups"] * grouped + ["cout"] * (op in CONVS)
        sizes += ["cin"] * (not grouped or random.random() < 0.7)  # Or else it is depthwise.
        random.shuffle(sizes)
        dealt = [] if example.real else [size for size in sizes if random.random() < _DEALT[size]]
        for size in sorted(sizes, key=lambda size: size not in dealt):
            side = random.choice(("image", "positions")) if isinstance(size, int) and op not in BIASES else ""
            deck = self.decks[it.rank, size, side, grouped]
            if not deck:
                deck += random.sample(_DECK, len(_DECK))
            for value in (*deck[-1:] * (size in dealt), random.choice(_SMALL), 2):
                larger = _with_size(op, it, size, value, side)
                if is_short(op, larger) if example.real else _is_quick(op, larger):
                    it = larger
                    break
            if size in dealt:  # A card that did not fit goes back into the deck, so it blocks no other.
                card = deck.pop()
                if card != value and card <= 72:
                    deck.insert(random.randint(0, len(deck)), card)
        return replace(example, layer=it)


def _with_size(op: str, it: Layer, size: Size, value: int, side: str) -> Layer:
    """For an axis, `side` says which extent gets the value. Failing that, it gets the next valid one."""
    if isinstance(size, str):
        return it.but(**{size: value})
    axis = size % it.rank
    if side == "image":
        fitted = it.over((*it.image[:axis], value, *it.image[axis + 1 :]))
        it, value = it.on_axis(axis, extra=fitted.extra[axis]), max(fitted.positions[axis], 1)
    it = it.on_axis(axis, positions=value)
    lacking = max(1 - it.image[axis], 0)
    return it.on_axis(axis, positions=value - lacking // -it.strides[axis])


def _is_quick(op: str, it: Layer) -> bool:
    it = it.but(n=it.n or 1)
    unfolded = it.n * it.groups * max(it.cin, it.cout) * prod(it.kernel) * prod(it.positions)
    return unfolded <= _MAX_UNFOLDED and max(map(prod, tensors_of(op, it).values())) <= _MAX_CELLS
