"""The values at which a conversion changes its behaviour, spelled out."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from opspec.catalogue.schema import FLOATS, HALVES
from opspec.catalogue.tensors import float_info
from tools.cases.conversion.bits import (
    SAME_WIDTH,
    around,
    as_words,
    bits_of_value,
    narrows,
    pair_case,
    pairs,
    pattern_input,
    sign_bit,
)
from tools.cases.making import DIGITS, Case, power_under


def basics(op: str) -> Iterator[Case]:
    if op == "bitcast":
        x = np.array([1, -2, 0.5, -0.0, 65504, np.inf], np.float16)
        why = "The bits stay, so 1.0 becomes 0x3C00, which is 15360."
        yield pair_case(op, "basics/worked-example", "float16", "uint16", x, why, ["bitcast.bits"])
    else:
        x = np.array([1, 1 + 2**-11, 1 + 3 * 2**-11, 65519, 65520, 2**-25, -(2**-24), -0.0], np.float32)
        why = "An exact value, a tie down and a tie up, both sides of overflow, and the smallest values."
        yield pair_case(op, "basics/worked-example", "float32", "float16", x, why, ["cast.rounding"])
    for source, to in pairs(op):
        if op == "bitcast":
            x = pattern_input(source, [2, 3], sign_bit(source) // 2 + 1, sign_bit(source) // 3)
            why, clauses = "The bits and the shape stay.", ["bitcast.bits", "bitcast.shape"]
            yield pair_case(op, "basics/plain", source, to, x, why, clauses)
        else:
            yield from _boundaries(source, to)
        if source != "uint16":
            infinity, digits = bits_of_value(np.inf, source), DIGITS[source] - 1
            payloads = [*(1 << bit for bit in range(digits)), (1 << digits) - 1, (1 << digits - 1) + 1]
            nans = [infinity | payload | sign for sign in (0, sign_bit(source)) for payload in payloads]
            why, clause = "A NaN stays a NaN, whichever bits of its payload are set.", "cast.nan"
            if op == "bitcast":
                why, clause = "Even a signalling NaN keeps its bits.", "bitcast.bits"
            yield pair_case(op, "basics/nan", source, to, as_words(nans, source).view(source), why, [clause])


def _boundaries(source: str, to: str) -> Iterator[Case]:
    unit, tiny, normal, largest = float_info(to)
    _, own_tiny, own_normal, own_largest = float_info(source)

    def case(name: str, x: np.ndarray, why: str, *clauses: str) -> Case:
        return pair_case("cast", f"basics/{name}", source, to, x, why, clauses)

    x = np.array([1, -2, 0.75, 100, -0.15625]).astype(source)
    yield case("exact", x, "A value that the target holds is kept.", "cast.exact")
    x = np.array([0.0, -0.0, np.inf, -np.inf]).astype(source)
    yield case("zero-and-infinity", x, "Zeros and infinities keep their signs.", "cast.zero", "cast.infinity")
    # From float64, neighbours that float32 holds test the rounding; nearer ones, that it is done once.
    twice = source == "float64" and to in HALVES
    step = 1 << 29 if twice else 1
    ties = [1 + unit, 1 + 3 * unit, 2 - unit, 0.5 - unit / 4]
    top = [largest, largest + power_under(largest) * unit]
    low = [tiny / 2, tiny, 1.5 * tiny, 2.5 * tiny, normal - tiny / 2, normal]
    if narrows(source, to):
        why = "Ties go to the even neighbour, the rest to the nearer, and a carry enters the exponent."
        yield case("rounding", around(ties, source, step), why, "cast.rounding")
    if largest < own_largest:
        why = "Overflow starts half a step past the largest finite value, and gives infinity."
        beyond = [power_under(largest) * factor for factor in (2, 3, 4)]
        yield case("overflow", around([*top, *beyond, own_largest / 2], source, step), why, "cast.overflow")
    why = "Subnormals are read and written in full, and what underflows keeps its sign."
    x = np.concatenate(
        [around(low, source, step if tiny > own_tiny else 1), around([own_tiny, own_normal], source)]
    )
    yield case("subnormal", x, why, "cast.subnormal", "cast.zero", "allow.flush-to-zero")
    if twice:
        why = "Rounded to float32 first, these would become ties."
        yield case("once", around([*ties, top[1], *low], source), why, "cast.once", "allow.double-rounding")


def upstream(op: str) -> Iterator[Case]:
    if op == "bitcast":
        why = "As in pytorch#9663: converting the value would store 1.0 as 0x0001, and read 0x3C00 as 15360."
        for source, to, one in (("float16", "uint16", 1), ("uint16", "float16", 0x3C00)):
            yield pair_case(op, "upstream/one", source, to, np.array([one], source), why, ["bitcast.bits"])
        return
    for source, to in (("float32", "float16"), ("float16", "float32")):
        x, why = np.array([1, 1.75, 128.125], source), "The three values that Caffe2 tested at pytorch#9663."
        yield pair_case(op, "upstream/round-trip", source, to, x, why, ["cast.exact"])


def invalid(op: str) -> Iterator[Case]:
    for source, to in product((*FLOATS, "uint16"), repeat=2):
        if (source, to) not in SAME_WIDTH:
            clauses = ["bitcast.invalid", "allow.unchecked-arguments"]
            x, why = np.ones((2, 4), source), "The widths differ, though the bytes would divide evenly."
            yield pair_case(op, "invalid/width", source, to, x, why, clauses, way="refused")
