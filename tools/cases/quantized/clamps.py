"""clamp_min and clamp_max of the requantising products."""

from dataclasses import replace
from itertools import cycle

from opspec.authoring.layers import RANKS
from opspec.operators.groups import MATMULS
from tools.cases.making import refusal, typed
from tools.cases.quantized.arithmetic import factors, matrix_case, multiplier, rise_and_fall, shapes, zeroed
from tools.cases.quantized.biases import bias_for
from tools.cases.quantized.products import (
    S8S8,
    SHORT,
    TRANSPOSED,
    U8S8,
    U8U8,
    channels,
    per_line,
    product,
    stored,
)

CLAUSE = "epilogue.quantized"
INT8_TO_UINT8, UINT8_TO_INT8 = replace(S8S8, y="uint8"), replace(U8S8, y="int8")
# name, why, the pairing, the zero point of y, the two limits
LIMITS = [
    ("relu", "A ReLU's limit is the zero point of y, and not 0.", S8S8, -37, -37, None),
    ("relu6", "The zero point and the lower limit are both -128, as converters make them.",
     S8S8, -128, -128, 22),
    ("max-alone", "The lower end still saturates.", S8S8, 11, None, 60),
    ("min-0", "A limit of 0 is not an absent one.", S8S8, 20, 0, None),
    ("max-0", "A limit of 0 is not an absent one.", S8S8, -20, None, 0),
    ("both-0", "Two limits of 0 are not absent ones.", S8S8, 9, 0, 0),
    ("under-the-zero-point", "Both limits are negative, and the real value 0 is outside them.",
     S8S8, 30, -90, -17),
    ("over-the-zero-point", "Less the zero point, neither limit fits int8.", S8S8, -100, 35, 66),
    ("equal", "Equal limits are valid, and give a constant.", S8S8, -5, 17, 17),
    ("one-short", "Each limit is one step inside the dtype's range.", S8S8, -5, -127, 126),
    ("whole-range", "The limits are the dtype's own, and change nothing.", S8S8, -5, -128, 127),
    ("relu", "Read as int8, the limit would be negative.", U8U8, 131, 131, None),
    ("around-128", "A signed comparison puts these limits in the wrong order.", U8S8, 125, 100, 200),
    ("under-128", "A signed comparison takes results over 127 for small ones.", U8U8, 60, 3, 90),
    ("max-0", "A limit of 0 is not an absent one.", U8U8, 40, None, 0),
    ("whole-range", "The limits are the dtype's own, and change nothing.", U8S8, 125, 0, 255),
    ("to-uint8", "The limits are values of y, which is unsigned though x is not.",
     INT8_TO_UINT8, 120, 140, 250),
    ("to-int8", "The limits are values of y, which is signed though x is not.", UINT8_TO_INT8, -9, -70, 40),
]  # fmt: skip

BY_2, PAD_1 = {"strides": [2, 2]}, {"pads": [1, 1, 1, 1]}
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
    ],
}


def cases(op):
    for topic in (limits, paths, partial_sums, memory, state, invalid):
        yield from topic(op)


def clamp(low, high):
    return {name: limit for name, limit in (("clamp_min", low), ("clamp_max", high)) if limit is not None}


def _ramp(op, types, steps, weights=(1,)):
    """x and w, whose sums are each step times each weight."""
    x_zero, w_zero, _ = types.zero_points
    return factors(op, [[x_zero + step] for step in steps], [[w_zero + weight] for weight in weights])


def limits(op):
    for name, why, types, y_zero, low, high in LIMITS:
        types = zeroed(types, *types.zero_points[:2], y_zero)
        x, w = _ramp(op, types, range(-50, 51, 5))
        yield matrix_case(
            op, f"clamp/{name}", why, CLAUSE, types, x, w, clamp(low, high), **multiplier(16, 3)
        )
    why = "Values pass the limits by more than 16 bits, and must not wrap first."
    x, w = _ramp(op, S8S8, (-100, -65, -33, -16, -1, 1, 16, 33, 65, 100), (1, 63))
    yield matrix_case(op, "clamp/far-past", why, CLAUSE, S8S8, x, w, clamp(-40, 50), **multiplier(16))
    why = "A tie next to a limit has two lawful values inside the limits, and one outside them."
    x, w = _ramp(op, S8S8, range(-8, 9))
    yield matrix_case(
        op, "clamp/ties", why, f"{CLAUSE} quant.gap", S8S8, x, w, clamp(-7, -3), **multiplier(1, 2)
    )
    if op in MATMULS:
        for name, a, b in (("vector-right", [2, 9, 5], [5]), ("two-vectors", [7], [7])):
            why = "A product with a vector has its own code, which must clamp too."
            yield product(op, f"clamp/{name}", why, CLAUSE, S8S8, a, b, clamp(-20, 12))
    else:
        why, attrs = "A cell that no tap reaches is clamped too.", BY_2 if op == TRANSPOSED else PAD_1
        x, w = [1, 2, 2, 2], stored(op, [3, 2, 1, 1])
        yield product(op, "clamp/no-tap-max", why, CLAUSE, S8S8, x, w, attrs | clamp(-60, -9), bias=None)
        bias, y_scale = typed("int32", [-900, 700, -2000]), typed("float32", 0.0625)
        yield product(
            op,
            "clamp/no-tap-relu",
            why,
            CLAUSE,
            S8S8,
            x,
            w,
            attrs | clamp(-5, None),
            bias=bias,
            y_scale=y_scale,
        )


def paths(op):
    """Wide limits leave sums to check. Narrow ones move nearly every element, so a lone cell cannot hide."""
    wide = "wide", "Each routine and tail must apply both limits.", S8S8, (-17, 14)
    narrow = "narrow", "Nearly every element is clamped.", S8S8, (-3, -1)
    relus = cycle(
        ("relu", "A ReLU often has code of its own.", types, (types.zero_points[2], None))
        for types in (S8S8, U8S8, S8S8, U8U8, U8S8)
    )
    # The cycles differ in length, so that each kind of limits comes with and without the other two.
    with_bias, with_scales = cycle((True, False)), cycle((True, True, False, True, False, True, False))
    for name, x, w, attrs in PATHS[op]:
        weights = w if op in MATMULS else stored(op, w, attrs.get("groups", 1))
        count = channels(op, weights, attrs)
        for kind, why, types, ends in (wide, narrow, next(relus)):
            given = {"attrs": attrs | clamp(*ends), "spelled_out": SHORT}
            if not next(with_bias):
                given["bias"] = None
            elif op in MATMULS:
                given["bias"] = bias_for(name, w)
            if next(with_scales) and count < 40 and (op not in MATMULS or len(w) == 2):
                given |= per_line(types, [count])
            yield product(op, f"clamp/{name}-{kind}", why, CLAUSE, types, x, weights, **given)


def partial_sums(op):
    why = "The sum passes the upper limit by far and comes back, so only the whole sum may be clamped."
    x, w = rise_and_fall(op)
    clauses = f"{CLAUSE} quant.accumulator"
    given = multiplier(1) | {"attrs": clamp(-110, 110)}
    yield matrix_case(op, "accumulator/clamp-rise-and-fall", why, clauses, zeroed(S8S8, -128), x, w, **given)
    why = "Some sums are negative after many terms and positive at the end, so a ReLU must wait for the last."
    x, w = shapes(op, 3, 8500, 7)
    yield matrix_case(op, "clamp/longer-sum-relu", why, CLAUSE, S8S8, x, w, clamp(-5, None))


def memory(op):
    x, w = shapes(op, 5, 3, 4)
    for view in ("padded-rows", "stepped", "transposed" if op in MATMULS else "channels-last"):
        why, out = (
            "A second pass that clamps must follow the strides of out.",
            {"view": view, "fill": "finite"},
        )
        yield matrix_case(
            op, f"memory/clamp-out-{view}", why, f"{CLAUSE} memory.views", S8S8, x, w, clamp(3, 30), out=out
        )


def state(op):
    x, w = shapes(op, 4, 3, 4)
    for name, low, high in (
        ("first", -20, 9),
        ("new-min", -9, 9),
        ("new-max", -9, 25),
        ("dropped", None, None),
        ("back", -20, 9),
    ):
        why, attrs = "Limits that are stored in a plan must not outlive their call.", clamp(low, high)
        yield matrix_case(
            op, f"state/clamp-{name}", why, "state.none", S8S8, x, w, attrs, seed="state", sequence="clamp"
        )


def invalid(op):
    if op in MATMULS:
        calls = {"": ([3, 5], [5, 4], [3, 4])}
    else:
        ones = {rank: [1] * rank for rank in RANKS}
        calls = {f"-{r}d": ([2, 3, *ones[r]], stored(op, [4, 3, *ones[r]]), [2, 4, *ones[r]]) for r in RANKS}
    for suffix, (x, w, y) in calls.items():
        why = "clamp_min is over clamp_max."
        yield product(
            op, f"invalid/clamp-crossed{suffix}", why, CLAUSE, S8S8, x, w, clamp(1, 0), **refusal(y)
        )
