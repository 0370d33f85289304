"""Sizes that leave a tail after the last full vector or tile."""

from collections.abc import Iterator

from opspec.authoring.layers import RANKS, Layer, new_layer
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import BIASES
from tools.cases.choices import Dice, in_turn
from tools.cases.layers.filling import layer_case
from tools.cases.layers.stretching import axes_of, counted, rank_name, stretched
from tools.cases.making import SINGLE, Case

_TAILS = [size + step for size in (16, 32, 64, 128, 256) for step in (-1, 0, 1)]
_SHORT = (3, 4, 5, 6, 7, 8, 9)
_IN_EVERY_DTYPE = (31, 257)
# Channels and widths get their short lengths as company for a long axis.
_LENGTHS = {
    "batch": (4, 5, 7, 8, 9, *_TAILS),
    "groups": (5, 7, 8, 9, 15, 17, 31, 32, 33, 65, 129, 257),
    "taps": (7, 8, 9, 17, 31, 33, 64, 129, 257),
}


def cases(op: str) -> Iterator[Case]:
    """One axis is long. The others take the short lengths in turn, so that tails meet in a tile's corner."""
    for offset, axis in enumerate(axes_of(op)):
        for number, size in enumerate(_LENGTHS.get(axis, _TAILS)):
            why = f"{counted(axis, size)}: {_against_a_vector(size)}."
            usual = in_turn(RANKS, number + number // 3 + offset)
            ranks = (0, *RANKS) if op in BIASES and axis != "width" else RANKS
            for rank in ranks if size == 257 else [usual]:
                name = f"tails/{axis}-{size}-{rank_name(op, rank)}"
                layer = stretched(_company(Dice(f"{op}/{name}"), rank, axis, size), axis, size)
                dtypes = FLOATS if size in _IN_EVERY_DTYPE and rank == usual else SINGLE
                yield layer_case(op, name, layer, why, ["tensor.sizes"], dtypes)
    why = "Two axes have several tiles and a tail."
    for number, (rank, positions) in enumerate(
        [(2, (17, 19)), (2, (35, 33)), (2, (67, 66)), (3, (9, 10, 11)), (3, (17, 18, 19))]
    ):
        kernel, layout = 3 if rank == 2 else 2, in_turn(("nchw", "nhwc"), number)
        layer = new_layer(rank, positions, kernel, number % 2, cin=2, cout=2, bias=True, layout=layout)
        yield layer_case(op, "tails/tiles-", layer, why, ["tensor.sizes"])


def _against_a_vector(size: int) -> str:
    for vector in (4, 8, 16, 32, 64, 128, 256):
        if abs(size - vector) <= 1:
            relation = {-1: "one short of", 0: "no tail after", 1: "one past"}[size - vector]
            return f"{relation} a vector of {vector}"
    raise ValueError(f"{size} is not next to a vector's length")


def _company(dice: Dice, rank: int, axis: str, size: int) -> Layer:
    short = _SHORT if size < 100 else _SHORT[:3]
    kernel = dice.pick([(1, 2, 2), (2, 1, 3), (1, 3, 3), 1]) if axis != "taps" else (1, 2, 1)
    layer = new_layer(
        rank,
        (2, 2, dice.pick(short)),
        kernel,
        n=dice.pick((1, 2)),
        cin=dice.pick(short),
        cout=dice.pick(short),
    )
    if axis in ("batch", "taps") and size > 9:
        layer = layer.but(cin=2, cout=3)
    if axis.endswith("channels") and size < 100:
        layer = layer.but(groups=dice.pick((1, 1, 2)))
    if rank:
        pad = dice.pick((0, 1)) if layer.kernel[-1] > 1 or axis == "taps" else 0
        layer = layer.on_axis(rank - 1, begins=pad, ends=pad, strides=dice.pick((1, 1, 1, 2)))
    return layer.but(bias=dice.pick((False, True, True)), layout=dice.pick(("nchw", "nhwc")))
