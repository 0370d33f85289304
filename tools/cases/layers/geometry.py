"""Features in combination: any three meet in float32, and any two in every dtype."""

import heapq
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from math import prod

from opspec.authoring.layers import RANKS, Layer, new_layer
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import COLUMNS, SLIDING, TRANSPOSED, WITH_BIAS
from tools.cases.choices import Dice
from tools.cases.layers.filling import layer_case
from tools.cases.making import SINGLE, Case

_CANDIDATES = 5000
_LARGEST = 3000
# Groups, and the channels in and out of each.
_CHANNELS = [
    (1, 1, 3), (1, 2, 1), (1, 2, 3), (1, 3, 2), (1, 4, 4),
    (2, 2, 3), (2, 3, 2), (3, 2, 2),
    (3, 1, 1), (4, 1, 1), (3, 1, 2), (2, 1, 3),
]  # fmt: skip


def cases(op: str) -> Iterator[Case]:
    # Operators with the same features share one search for layers.
    model = op if op in WITH_BIAS else next(ops[1] for ops in (SLIDING, TRANSPOSED, COLUMNS) if op in ops)
    for layer, dtypes in _covering(model):
        why = ", ".join(label for label in features(op, layer) if not label.startswith("no "))
        yield layer_case(op, "geometry/", layer, f"Together {why}.", (), dtypes)


def features(op: str, layer: Layer) -> list[str]:
    """A stride or dilation counts only on an axis where it has an effect."""
    strides = {s if n > 1 else 1 for s, n in zip(layer.strides, layer.positions)}
    dilations = {d if k > 1 else 1 for d, k in zip(layer.dilations, layer.kernel)}
    gaps = any(s > reach and n > 1 for s, reach, n in zip(layer.strides, layer.reach, layer.positions))
    pads, extents = layer.begins + layer.ends, layer.positions if op in TRANSPOSED else layer.image
    outputs = 1 if op in COLUMNS else layer.cout
    found = [
        f"{layer.rank}-D",
        _first(
            {
                "1x1": max(layer.kernel) == 1,
                "3x3": set(layer.kernel) == {3},
                "1xK": layer.kernel[0] == 1,
                "Kx1": layer.kernel[-1] == 1,
            },
            "another kernel",
        ),
        _first(
            {"stride over kernel": gaps, "no stride": strides == {1}, "equal strides": len(strides) == 1},
            "unequal strides",
        ),
        _first(
            {"no dilation": dilations == {1}, "equal dilations": len(dilations) == 1}, "unequal dilations"
        ),
        _first({"no pads": not any(pads), "even pads": layer.begins == layer.ends}, "uneven pads"),
        _first(
            {"no groups": layer.groups == 1, "groups": layer.cin > 1, "depthwise": outputs == 1},
            "a depthwise multiplier",
        ),
        _first(
            {"an extent of 1": 1 in extents, "equal extents": set(extents) == {layer.groups * layer.cin}},
            "no equal extents",
        ),
        "oversized pads"
        if any(pad >= reach for pad, reach in zip(pads, layer.reach * 2))
        else "no oversized pads",
        ("" if any(layer.extra) else "no ") + ("output_padding" if op in TRANSPOSED else "a remainder"),
        "a batch" if layer.n > 1 else "no batch",
    ]
    if op in WITH_BIAS:
        found.append("bias" if layer.bias else "no bias")
    if op in COLUMNS:
        found.append(layer.layout)
    return found


def _first(labels: dict[str, bool], otherwise: str) -> str:
    return next((label for label, holds in labels.items() if holds), otherwise)


@cache
def _covering(op: str) -> list[tuple[Layer, tuple[str, ...]]]:
    dice = Dice(f"geometry {op}")
    pool: list[Layer] = []
    while len(pool) < _CANDIDATES:
        layer = _draw(op, dice)
        if layer.suits(op) and _size(layer) <= _LARGEST and _every_tap_counts(layer):
            pool.append(layer)
    labels = [features(op, layer) for layer in pool]
    # A lone channel takes a path of its own in many kernels; it need meet each feature only once.
    lone = [f"{layer.groups * layer.cin == 1} in, {layer.groups * layer.cout == 1} out" for layer in pool]
    pairs = _greedy([set(combinations([*found, one], 2)) for found, one in zip(labels, lone)], pool, [])
    triples = _greedy([set(combinations(found, 3)) for found in labels], pool, pairs)
    return [(pool[i], FLOATS) for i in pairs] + [(pool[i], SINGLE) for i in triples]


def _greedy(meets: list[set], pool: list[Layer], taken: list[int]) -> list[int]:
    """Again and again, the layer with the most combinations still unmet; the smallest, of equals."""
    met = set().union(*(meets[i] for i in taken))
    queue = sorted((-len(found), _size(layer), i) for i, (found, layer) in enumerate(zip(meets, pool)))
    picked = []
    while queue:
        promised, size, i = heapq.heappop(queue)
        gain = len(meets[i] - met)
        if gain == -promised:
            picked.append(i)
            met |= meets[i]
        elif gain:
            heapq.heappush(queue, (-gain, size, i))
    return picked


def _size(layer: Layer) -> int:
    return (
        layer.n
        * layer.groups
        * max(layer.cin, layer.cout)
        * max(prod(layer.image), prod(layer.positions) * prod(layer.kernel) // 4)
    )


def _every_tap_counts(layer: Layer) -> bool:
    """A tap that meets only padding hides its mistakes. Along an extent of 1, some must."""
    for size, n, k, s, d, begin in zip(
        layer.image, layer.positions, layer.kernel, layer.strides, layer.dilations, layer.begins
    ):
        counting = sum(any(0 <= p * s - begin + t * d < size for p in range(n)) for t in range(k))
        if counting < (1 if size == 1 or n == 1 else k):
            return False
    return True


def _draw(op: str, dice: Dice) -> Layer:
    rank = dice.pick(RANKS)

    def each(*options: int) -> tuple[int, ...]:
        return tuple(dice.pick(options) for _ in range(rank))

    def plain_equal_or_not(*options: int) -> int | tuple[int, ...]:
        return dice.pick([1, dice.pick(options), each(1, *options)])

    long = dice.pick((2, 3, 4, 5))
    kernel = dice.pick([1, 3, (1,) * (rank - 1) + (long,), (long,) + (1,) * (rank - 1), each(2, 2, 3, 4)])
    groups, cin, cout = dice.pick(_CHANNELS)
    layer = new_layer(
        rank,
        each(2, 3, 4, 5),
        kernel,
        strides=plain_equal_or_not(2, 2, 3, 4),
        dilations=plain_equal_or_not(2, 2, 3, 4),
    )
    layer = layer.but(n=dice.pick((1, 1, 2, 3)), groups=groups, cin=cin, cout=1 if op in COLUMNS else cout)
    layer = layer.but(bias=dice.pick((False, True)), layout=dice.pick(("nchw", "nhwc")))

    oversized = dice.below(3) == 0
    begins, ends = (tuple(dice.below(r + 2 if oversized else min(r, 4)) for r in layer.reach) for _ in "be")
    begins, ends = dice.pick([(0, 0), (begins, begins), (begins, ends), (begins, ends)])
    limits = map(max, layer.strides, layer.dilations) if op in TRANSPOSED else layer.strides
    layer = layer.but(begins=begins, ends=ends, extra=dice.pick([0, tuple(map(dice.below, limits))]))

    extents = dice.pick(("unequal", "unequal", "equal", "unit"))
    if extents == "unequal":
        return layer
    given, axis = list(layer.positions if op in TRANSPOSED else layer.image), dice.below(rank)
    given[axis] = 1
    wanted = groups * cin if extents == "equal" else tuple(given)
    return layer.but(positions=wanted) if op in TRANSPOSED else layer.over(wanted)
