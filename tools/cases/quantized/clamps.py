"""clamp_min and clamp_max of the requantising products."""

from dataclasses import replace

from opspec.authoring.layers import RANKS
from opspec.operators.groups import MATMULS
from tools.cases.making import refusal, typed
from tools.cases.quantized.arithmetic import factors, matrix_case, multiplier, rise_and_fall, shapes, zeroed
from tools.cases.quantized.products import S8S8, TRANSPOSED, U8S8, U8U8, per_line, product, stored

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


def cases(op):
    for topic in (limits, partial_sums, memory, state, invalid):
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
        rows, columns = per_line(S8S8, [7], "x"), per_line(S8S8, [19])
        for name, vectors in (("per-row", rows), ("per-row-and-column", rows | columns)):
            why, attrs = "Scales per row have their own code, which must clamp too.", clamp(-9, 2)
            clauses = f"{CLAUSE} .per-row"
            yield product(op, f"clamp/{name}", why, clauses, S8S8, [7, 9], [9, 19], attrs, **vectors)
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
            op,
            f"state/clamp-{name}",
            why,
            f"state.none {CLAUSE}",
            S8S8,
            x,
            w,
            attrs,
            seed="state",
            sequence="clamp",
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
