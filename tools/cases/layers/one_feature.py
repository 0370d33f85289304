"""Precision and views with one feature at a time: a library may have a path for each, and no other."""

from collections.abc import Iterator
from functools import partial

from opspec.authoring.layers import RANKS, Layer, new_layer, roles, terms
from opspec.catalogue.schema import HALVES
from opspec.operators.groups import CONVS, TO_WEIGHTS, TRANSPOSED
from tools.cases.choices import in_turn
from tools.cases.layers.filling import layer_case, ranged_inputs
from tools.cases.layers.memory import with_views
from tools.cases.layers.precision import rise_and_fall
from tools.cases.making import DIGITS, Case

_FEATURES = {
    "stride": {"strides": 2},
    "dilation": {"dilations": 2},
    "pads": {"begins": 1, "ends": 1},
    "groups": {"groups": 2},
}


def cases(op: str) -> Iterator[Case]:
    for number, (feature, change) in enumerate(_FEATURES.items()):
        name = f"one-feature/{feature}"
        yield from _wide_integers(op, feature, change, number)
        if op in CONVS:
            yield from _long_sums(op, name, change)
        if feature in ("stride", "dilation"):  # The memory cases have pads alone, and groups.
            layer = new_layer(2, (3, 4), 2, n=2, cin=2, cout=3, **change)
            why = f"The path for {feature} alone takes stepped tensors as dense."
            views = partial(with_views, dict.fromkeys(roles(op)[0], "stepped"))
            keys = {"change": views, "out": {"view": "stepped"}, "spelled_out": 4}
            yield layer_case(op, f"{name}-stepped-2d", layer, why, ["memory.views"], **keys)


def _wide_integers(op: str, feature: str, change: dict[str, int], number: int) -> Iterator[Case]:
    clauses = ["im2col.copy" if op == "im2col" else "accuracy.exact"]
    for rank, dtype in [*((rank, "float64") for rank in RANKS), (2, "float32")]:
        layout = in_turn(("nchw", "nhwc"), number) if dtype == "float32" else "nchw"
        layer = new_layer(rank, (3, 3, 4), 2, cin=2, cout=2, layout=layout, **change)
        data = partial(ranged_inputs, op, layer, _peaks(op, layer, dtype, turn=number + rank))
        why = f"The path for {feature} alone works in less than {dtype}."
        full_name = f"one-feature/{feature}-{DIGITS[dtype]}-bits-{rank}d"
        yield layer_case(op, full_name, layer, why, clauses, [dtype], data=data, spelled_out=4)


def _peaks(op: str, layer: Layer, dtype: str, turn: int) -> list[int]:
    """As wide as keeps the sums exact. Two factors cannot both be wide, so they take turns."""
    room = 2 ** DIGITS[dtype] // terms(op, layer)
    narrow = (room >> 31 or 3) if op in CONVS else 1
    wide = min(room // narrow, 2**31) - 1
    return [narrow, wide] if op in CONVS and turn % 2 else [wide, narrow]


def _long_sums(op: str, name: str, change: dict[str, int]) -> Iterator[Case]:
    """Each output needs its bound spelled out, so the result is small."""
    why, clauses = "Partial sums need more than 16 bits.", ["accuracy.accumulator"]
    if op in TO_WEIGHTS:
        layer, falling, axis = new_layer(2, 16, 2), "x" if op in TRANSPOSED else "dy", 2
    else:
        falling, channels = ("dy", "cout") if "grad" in op else ("x", "cin")
        # Of two groups, one only rises and the other only falls, so theirs are shorter.
        layer, axis = new_layer(2, 2, 2, **{channels: 64 if "groups" in change else 256}), 1
    layer = layer.but(**change)
    for dtype in HALVES:
        data = partial(rise_and_fall, op, layer, falling, axis)
        full_name = f"{name}-{DIGITS[dtype]}-bits-2d"
        yield layer_case(op, full_name, layer, why, clauses, [dtype], data=data, way="bounded")
