"""Give a drawn window its batch, channels and extents.

Hypothesis favours small and repeated numbers, and so would miss a fault at one particular width. Sizes are
dealt from shuffled decks instead: each comes up once before any comes up again.
"""

from collections import defaultdict
from dataclasses import replace
from math import prod
from random import Random

from opspec.authoring.fuzzing.examples import Example, is_short
from opspec.authoring.layers import Layer, tensors_of
from opspec.operators.groups import BIASES, CONVS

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
        op, layer, random = example.op, example.layer, self.random
        for axis in range(layer.rank):
            layer = _with_size(op, layer, axis, 1, "positions")
        grouped = layer.groups > 1
        sizes: list[Size] = list(range(-layer.rank, 0))
        free = {"n": layer.n > 0, "groups": grouped, "cout": op in CONVS}
        free["cin"] = not grouped or random.random() < 0.7  # Or else it is depthwise.
        sizes += [name for name in free if free[name]]
        random.shuffle(sizes)
        dealt = [] if example.real else [size for size in sizes if random.random() < _DEALT[size]]
        for size in sorted(sizes, key=lambda size: size not in dealt):
            side = random.choice(("image", "positions")) if isinstance(size, int) and op not in BIASES else ""
            deck = self.decks[layer.rank, size, side, grouped]
            if not deck:
                deck += random.sample(_DECK, len(_DECK))
            for value in (*(deck[-1:] if size in dealt else []), random.choice(_SMALL), 2):
                larger = _with_size(op, layer, size, value, side)
                if is_short(op, larger) if example.real else _is_quick(op, larger):
                    layer = larger
                    break
            if size in dealt:  # A card that did not fit goes back into the deck, so it blocks no other.
                card = deck.pop()
                if card != value and card <= 72:
                    deck.insert(random.randint(0, len(deck)), card)
        return replace(example, layer=layer)


def _with_size(op: str, layer: Layer, size: Size, value: int, side: str) -> Layer:
    """For an axis, `side` says which extent gets the value. Failing that, it gets the next valid one."""
    if isinstance(size, str):
        return layer.but(**{size: value})
    axis = size % layer.rank
    if side == "image":
        fitted = layer.over((*layer.image[:axis], value, *layer.image[axis + 1 :]))
        layer, value = layer.on_axis(axis, extra=fitted.extra[axis]), max(fitted.positions[axis], 1)
    layer = layer.on_axis(axis, positions=value)
    lacking = max(1 - layer.image[axis], 0)
    return layer.on_axis(axis, positions=value - lacking // -layer.strides[axis])


def _is_quick(op: str, layer: Layer) -> bool:
    layer = layer.but(n=layer.n or 1)
    unfolded = (
        layer.n * layer.groups * max(layer.cin, layer.cout) * prod(layer.kernel) * prod(layer.positions)
    )
    return unfolded <= _MAX_UNFOLDED and max(map(prod, tensors_of(op, layer).values())) <= _MAX_CELLS
