"""Types, sums and requantisation of the products, each made to work as a matrix product.

A forward convolution here has a 1x1 kernel. Libraries have other code for a transposed one with a stride, so
it has three taps and a stride down its one row, and the pads keep what the middle tap gives.
"""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import count

import numpy as np

from opspec.authoring import formula, tensor
from opspec.catalogue.schema import Formula
from opspec.catalogue.tensors import from_formula
from opspec.operators.groups import INTEGER_CONVS, REQUANTIZING
from tools.cases.making import LONG, drawn, typed
from tools.cases.quantized.lawful import gap
from tools.cases.quantized.products import S8S8, S8U8, TRANSPOSED, U8S8, U8U8, product, stored, sums

ONE = typed("float32", 1)


def cases(op):
    yield from pairings(op)
    yield from accumulator(op)
    if op in REQUANTIZING:
        yield from multipliers(op)
        yield from edges_of_the_gap(op)
        yield from cancelling(op)


def _taps(op):
    return 3 if op == TRANSPOSED else 1


def _window(op):
    return {"strides": [2, 1], "pads": [1, 0, 1, 0]} if op == TRANSPOSED else {}


def matrix_case(op, name, why, clauses, types, x, w, attrs=None, **changes):
    """`product`, for an x and a w from `shapes` or `factors`."""
    return product(op, name, why, clauses, types, x, w, _window(op) | (attrs or {}), **changes)


def shapes(op, m, k, n):
    """Those of x and w, for an [m, k] by [k, n] product."""
    return ([1, k, 1, m], stored(op, [n, k, _taps(op), 1])) if op in INTEGER_CONVS else ([m, k], [k, n])


def factors(op, rows, columns):
    """x and w, such that each result is the sum over a row and a column."""
    rows, columns = np.array(rows), np.array(columns)
    if op in INTEGER_CONVS:
        weights = columns.T if op == TRANSPOSED else columns
        outer_taps = [(0, 0), (0, 0), (_taps(op) // 2, _taps(op) // 2), (0, 0)]
        return tensor(rows.T[None, :, None]), tensor(np.pad(weights[:, :, None, None], outer_taps))
    return tensor(rows), tensor(columns.T)


def zeroed(types, x=0, w=0, y=None):
    return replace(types, zero_points=(x, w, types.zero_points[2] if y is None else y))


def multiplier(numerator, denominator=1):
    scales = {"x_scale": typed("float32", np.float32(numerator)), "y_scale": typed("float32", denominator)}
    return scales | {"w_scale": ONE, "bias": None}


def extremes(dtype):
    low = np.iinfo(dtype).min
    return [[low + step] for step in (0, 1, 127, 128, 254, 255)]


def pairings(op):
    for types in (S8S8, U8S8, U8U8, S8U8):
        x, w = factors(op, extremes(types.x), extremes(types.w))
        why = "Zero points at the ends of their ranges make differences of 255 and -255."
        ends = zeroed(types, np.iinfo(types.x).max, np.iinfo(types.w).min)
        yield matrix_case(op, "types/extreme-zero-points", why, "quant.types quant.zero-point", ends, x, w)
    x, w = shapes(op, 3, 5, 4)
    why = "Scalars come as vectors of one."
    vectors = {f"{name}_zero_point": typed("int8", [zero]) for name, zero in zip("xwy", (-23, 0, 4))}
    vectors |= {f"{name}_scale": typed("float32", [scale]) for name, scale in zip("xwy", (0.25, 0.125, 5))}
    yield matrix_case(op, "types/scalars-of-rank-1", why, "quant.scalar", S8S8, x, w, **vectors)
    if op in REQUANTIZING:
        for types, y, zero_point in ((S8S8, "uint8", 120), (U8S8, "int8", -9)):
            why, mixed = "The result takes the dtype of its zero point.", replace(types, y=y)
            yield matrix_case(
                op, f"types/to-{y}", why, "quant.types .shape", zeroed(mixed, 5, 0, zero_point), x, w
            )
        return
    for name, types, absent in (
        ("no-zero-points", S8S8, "xw"),
        ("no-left-zero-point", U8U8, "x"),
        ("no-right-zero-point", U8S8, "w"),
    ):
        missing = {f"{operand}_zero_point": None for operand in absent}
        yield matrix_case(
            op, f"types/{name}", "An absent zero point is 0.", "quant.zero-point", types, x, w, **missing
        )


def accumulator(op):
    clause = "quant.accumulator"
    for types in (S8S8, U8S8, U8U8):
        (x_low,), *_, (x_high,) = extremes(types.x)
        (w_low,), *_, (w_high,) = extremes(types.w)
        x, w = factors(op, [[x_low] * 16, [x_high] * 16], [[w_low] * 16, [w_high] * 16, [w_low, w_high] * 8])
        why = "The sum of two neighbouring products does not fit 16 bits."
        yield matrix_case(op, "accumulator/pair-sums", why, clause, zeroed(types), x, w, bias=None)
    for types in (S8S8, U8U8):
        top, weights = np.iinfo(types.x).max, (60, 63) if types.w == "int8" else (120, 127)
        x, w = shapes(op, 1, LONG, 2)
        why = "The sums are far past 2^24, and have more than 65,536 terms."
        x, w = drawn("large x", x, top - 9, top), drawn("large w", w, *weights)
        yield matrix_case(
            op, "accumulator/long-sum", why, f"{clause} tensor.sizes", zeroed(types, top - 255), x, w
        )
    x, w = shapes(op, 2, 4099, 2)
    why = "The sums are small, but those of the raw products are past 2^24."
    x, w = drawn("raw x", x, 253, 255), drawn("raw w", w, 253, 255)
    yield matrix_case(
        op, "accumulator/large-corrections", why, clause, zeroed(U8U8, 254, 254), x, w, **multiplier(1)
    )
    x, w = (formula(shape, 0, 255, 255) for shape in shapes(op, 1, 33025, 1))
    why = "The sum is 2,147,450,625, just under 2^31."
    yield matrix_case(op, "accumulator/almost-2-to-31", why, clause, zeroed(U8U8), x, w, bias=None)


def multipliers(op):
    """Every sum from -32 to 31."""
    for name, why, scales, pairing in (
        ("one", "Nothing is rounded.", (1, 1), [S8S8]),
        ("one-half", "Every odd sum is a tie, where both neighbours are lawful.", (1, 2), [S8S8]),
        ("one-eighth", "Fixed point may round 3/8 up, but not 2/8.", (1, 8), [S8S8, U8U8]),
        ("just-over-half", "Fixed point rounds once here, so every element has one value.", (33, 65), [S8S8]),
        ("just-under-half", "Fixed point's first rounding moves a value most here.", (32, 65), [S8S8]),
        ("over-one", "The multiplier needs a left shift.", (19, 7), [S8S8, U8U8]),
    ):
        for types in pairing:
            x_zero, w_zero, _ = types.zero_points
            x, w = factors(op, x_zero + np.arange(-32, 32)[:, None], [[w_zero + 1]])
            clauses = "quant.requantize quant.gap"
            yield matrix_case(
                op, f"requantize/multiplier-{name}", why, clauses, types, x, w, **multiplier(*scales)
            )
    for types in (S8S8, U8U8):
        x_zero, w_zero, _ = types.zero_points
        steps = np.array([1, 2, 3, 7, 8, 9, 10, 16, 17, 33, 100])
        x, w = factors(op, x_zero + np.append(steps, -steps)[:, None], [[w_zero + 1], [w_zero + 63]])
        why = "Values pass both ends of the range, some by more than 16 bits. The zero point is off centre."
        shifted = zeroed(types, x_zero, w_zero, np.iinfo(types.y).min + 100)
        yield matrix_case(
            op, "requantize/saturation", why, "quant.saturation", shifted, x, w, **multiplier(16)
        )


def edges_of_the_gap(op):
    """Each column's scale puts its value just outside the gap around a tie."""
    x, w = shapes(op, 1, 512, 24)
    for types, sign in ((S8S8, 1), (S8S8, -1), (U8S8, 1)):
        types = zeroed(types, np.iinfo(types.x).min, 0, np.iinfo(types.y).min + 128)
        low, high = sorted((20 * sign, 63 * sign))
        inputs = {
            "x": drawn("edge x", x, np.iinfo(types.x).min, np.iinfo(types.x).max),
            "w": drawn("edge w", w, low, high, dtype="int8"),
            "x_zero_point": typed(types.x, types.zero_points[0]),
            "w_zero_point": typed("int8", np.zeros(24)),
        }
        scales = []
        for column, total in enumerate(np.abs(sums(op, types, inputs, _window(op))).ravel().tolist()):
            tie = Fraction(253 - 6 * column, 2)
            scales.append(float((tie + (-1) ** column * gap(total, tie / total) * 5 / 4) / total))
        why = "Each value is just outside the gap around a tie, so a multiplier with too few bits fails."
        given = multiplier(1) | inputs | {"w_scale": typed("float32", np.float32(scales))}
        name = f"requantize/edges-of-the-gap-{'positive' if sign > 0 else 'negative'}"
        yield matrix_case(op, name, why, "quant.gap", types, **given)


@cache
def _cancelling_seed(terms, taps):
    """The first seed for which the two halves of the middle tap's sum all but cancel."""
    x = from_formula(Formula(seed=0, low=253, high=255), (terms,))
    weights = (from_formula(Formula(seed=s, low=61, high=63, fall=0), (terms, taps)) for s in count(1))
    return next(seed for seed, w in enumerate(weights, 1) if abs(x @ w[:, taps // 2]) < 100)


def rise_and_fall(op):
    """x and w, for a sum of 65,536 terms whose second half takes back the first. x's zero point is -128."""
    terms = 1 << 16
    x, w = shapes(op, 1, terms, 1)
    w = formula(w, _cancelling_seed(terms, _taps(op)), 61, 63)
    w["formula"]["fall"] = w["shape"].index(terms)
    return formula(x, 0, 125, 127), w


def cancelling(op):
    """Requantisation hides small errors in a large sum, so these sums come back to a small value."""
    why, types = "The sum climbs far past 2^24 and comes back to under 100.", zeroed(S8S8, -128)
    x, w = rise_and_fall(op)
    yield matrix_case(op, "accumulator/rise-and-fall", why, "quant.accumulator", types, x, w, **multiplier(1))
    x, w = shapes(op, 1, 4099, 4)
    inputs = {"x": drawn("bias x", x, 100, 127), "w": drawn("bias w", w, 50, 63, dtype="int8")}
    inputs |= {"x_zero_point": typed("int8", -128), "w_zero_point": typed("int8", 0)}
    bias = typed("int32", np.array([37, -6, 3, -90]) - sums(op, types, inputs, _window(op)).ravel())
    why = "The bias cancels a sum past 2^24, so it must be added as an integer."
    given = multiplier(1) | inputs | {"bias": bias} | ({} if op in INTEGER_CONVS else {"since": 2})
    yield matrix_case(op, "accumulator/bias-cancels", why, "quant.accumulator .bias", types, **given)
