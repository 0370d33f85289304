"""The clamp in each routine that a library has for a requantising product."""

from itertools import cycle
from typing import NamedTuple

from opspec.operators.groups import MATMULS
from tools.cases.quantized.biases import bias_for
from tools.cases.quantized.clamps import BY_2, CLAUSE, PAD_1, clamp
from tools.cases.quantized.products import (
    S8S8,
    SHARED_SEED,
    SHORT,
    TRANSPOSED,
    U8S8,
    U8U8,
    Types,
    channels,
    per_line,
    product,
    stored,
)

# Libraries have an ending for each routine and each tail. These are calls that they tell apart.
# name, the shapes of x and of a forward convolution's w, attributes
PATHS = {
    "qlinear_conv": [
        ("pointwise", [1, 9, 5, 7], [19, 9, 1, 1], {}),
        ("pointwise-whole-tiles", [1, 16, 4, 8], [32, 16, 1, 1], {}),
        ("pointwise-strided", [2, 8, 5, 6], [11, 8, 1, 1], BY_2),
        ("three-by-three", [1, 16, 6, 7], [19, 16, 3, 3], PAD_1),
        ("stem", [1, 3, 9, 21], [8, 3, 3, 3], BY_2 | PAD_1),
        ("one-row", [1, 4, 1, 36], [7, 4, 1, 5], {"pads": [0, 2, 0, 2]}),
        ("whole-image", [3, 4, 3, 3], [21, 4, 3, 3], {}),
        ("depthwise-3x3", [1, 35, 4, 7], [35, 1, 3, 3], PAD_1 | {"groups": 35}),
        ("depthwise-5x5-strided", [1, 16, 7, 9], [16, 1, 5, 5], BY_2 | {"pads": [2] * 4, "groups": 16}),
        ("depthwise-7x7", [1, 9, 5, 5], [9, 1, 7, 7], {"pads": [3] * 4, "groups": 9}),
        ("depthwise-multiplier", [1, 3, 5, 6], [12, 1, 2, 3], {"groups": 3}),
        ("grouped-dilated", [2, 8, 6, 7], [10, 4, 2, 3], {"dilations": [2, 2], "groups": 2}),
        ("long-sum", [1, 130, 3, 4], [7, 130, 3, 3], PAD_1),
        ("many-channels", [1, 4, 1, 3], [263, 4, 1, 1], {}),
        ("many-positions", [1, 2, 23, 25], [2, 2, 2, 2], {}),
        ("1d", [2, 3, 21], [5, 3, 3], {"pads": [1, 1]}),
        ("3d", [1, 2, 3, 4, 5], [5, 2, 2, 2, 2], {}),
        ("stem-7x7", [1, 3, 8, 18], [16, 3, 7, 7], BY_2 | {"pads": [3] * 4}),
        ("depthwise-5x5", [1, 19, 5, 7], [19, 1, 5, 5], {"pads": [2] * 4, "groups": 19}),
        ("depthwise-3x3-strided", [1, 19, 6, 9], [19, 1, 3, 3], BY_2 | PAD_1 | {"groups": 19}),
    ],
    TRANSPOSED: [
        ("kernel-2-stride-2", [1, 16, 3, 5], [19, 16, 2, 2], BY_2),
        ("kernel-4-stride-2", [2, 8, 4, 4], [16, 8, 4, 4], BY_2 | PAD_1),
        ("kernel-3-doubling", [1, 5, 3, 4], [9, 5, 3, 3], BY_2 | PAD_1 | {"output_padding": [1, 1]}),
        ("stride-1", [1, 4, 4, 5], [7, 4, 3, 3], PAD_1),
        ("pointwise", [1, 9, 3, 3], [11, 9, 1, 1], {}),
        ("uncovered", [1, 3, 2, 3], [9, 3, 2, 2], {"strides": [3, 3], "output_padding": [1, 2]}),
        ("depthwise", [1, 19, 3, 3], [19, 1, 4, 4], BY_2 | PAD_1 | {"groups": 19}),
        ("grouped-dilated", [2, 8, 3, 3], [10, 4, 2, 3], BY_2 | {"dilations": [2, 3], "groups": 2}),
        ("long-sum", [1, 300, 2, 3], [5, 300, 3, 3], BY_2),
        ("1d", [2, 3, 9], [5, 3, 4], {"strides": [2]}),
        ("3d", [1, 2, 2, 2, 3], [5, 2, 2, 2, 3], {"strides": [2, 2, 2]}),
        ("grouped-uncovered", [1, 16, 2, 3], [16, 8, 2, 2], BY_2 | {"output_padding": [1, 1], "groups": 2}),
    ],
    "qlinear_matmul": [
        ("one-row", [1, 40], [40, 35], {}),
        ("one-column", [19, 12], [12, 1], {}),
        ("vector-left", [7], [7, 21], {}),
        ("whole-tiles", [16, 32], [32, 32], {}),
        ("tails-7-by-19", [7, 9], [9, 19], {}),
        ("tails-17-by-71", [17, 33], [33, 71], {}),
        ("many-rows", [263, 4], [4, 3], {}),
        ("many-columns", [2, 4], [4, 263], {}),
        ("batched", [3, 4, 5], [3, 5, 6], {}),
        ("shared-right", [2, 3, 2, 6], [6, 7], {}),
        ("long-sum", [5, 1100], [1100, 9], {}),
        ("one-row-long-sum", [1, 1100], [1100, 31], {}),
    ],
}
# Those that models use most, which libraries write once for each ending.
COMMON_PATHS = {
    "qlinear_conv": (
        "pointwise", "three-by-three", "stem", "stem-7x7",
        "depthwise-3x3", "depthwise-3x3-strided", "depthwise-5x5", "depthwise-5x5-strided",
    ),
    TRANSPOSED: ("kernel-2-stride-2", "kernel-4-stride-2"),
    "qlinear_matmul": ("one-row", "one-column", "tails-7-by-19", "long-sum", "one-row-long-sum"),
}  # fmt: skip


class Ending(NamedTuple):
    name: str
    why: str
    types: Types
    limits: tuple[int | None, int | None]
    has_bias: bool
    has_scales: bool = False


def cases(op):
    """Wide limits leave sums to check. Narrow ones move nearly every element, so a lone cell cannot hide."""
    wide = "wide", "Each routine and tail must apply both limits.", S8S8, (-17, 14)
    narrow = "narrow", "Nearly every element is clamped.", S8S8, (-3, -1)
    relus = cycle(
        ("relu", "A ReLU often has code of its own.", types, (types.zero_points[2], None))
        for types in (S8S8, U8S8, S8S8, U8U8, U8S8)
    )
    # The cycles differ in length, so that each kind of limits comes with and without the other two.
    with_bias, with_scales = cycle((True, False)), cycle((True, True, False, True, False, True, False))
    unsigned = cycle((U8U8, U8S8))
    for name, x, w, attrs in PATHS[op]:
        weights = w if op in MATMULS else stored(op, w, attrs.get("groups", 1))
        count = channels(op, weights, attrs)
        may_scale = count < 40 and (op not in MATMULS or len(w) == 2)
        endings = [
            Ending(*kind, next(with_bias), next(with_scales) and may_scale)
            for kind in (wide, narrow, next(relus))
        ]
        if name in COMMON_PATHS[op]:
            endings += _as_converted(endings[:2], next(unsigned), has_bias=op not in MATMULS)
        for ending in endings:
            given = {"attrs": attrs | clamp(*ending.limits), "spelled_out": SHORT, "seed": SHARED_SEED}
            clauses = f"{CLAUSE} .bias" if ending.has_bias and op in MATMULS else CLAUSE
            if not ending.has_bias:
                given["bias"] = None
            elif op in MATMULS:
                given["bias"] = bias_for(name, w)
            if ending.has_scales:
                given |= per_line(ending.types, [count])
            yield product(
                op, f"clamp/{name}-{ending.name}", ending.why, clauses, ending.types, x, weights, **given
            )


def _as_converted(met, unsigned, has_bias):
    """Both limits in each ending that is not among those met. A matrix product may lack the opt-in bias."""
    why = "A routine has an ending for each signedness, and for scales per channel."
    for name, has_scales in (("per-channel", True), ("per-tensor", False)):
        if not any((ending.has_bias, ending.has_scales) == (has_bias, has_scales) for ending in met):
            yield Ending(name, why, S8S8, (-9, 2), has_bias, has_scales)
    yield Ending("per-tensor", why, unsigned, (120, 135), has_bias)
