"""Sweeps over many bit patterns."""

import hashlib
from collections.abc import Iterator
from itertools import product
from typing import Any

import ml_dtypes
import numpy as np

from opspec import reference
from opspec.catalogue.schema import HALVES
from opspec.catalogue.tensors import bits_digest, bits_of, float_info
from tools.cases.conversion.bits import bits_of_value, narrows, pair_case, pairs, pattern_input, sign_bit
from tools.cases.making import DIGITS, Case

_CHUNK = 1 << 23


def patterns(op: str) -> Iterator[Case]:
    for source, to in pairs(op):
        clause = (
            "bitcast.bits" if op == "bitcast" else "cast.rounding" if narrows(source, to) else "cast.exact"
        )
        if np.dtype(source).itemsize == 2:
            x = pattern_input(source, [65536], 0, 1)
            yield pair_case(op, "patterns/all", source, to, x, "All 65,536 patterns.", [clause])
            continue
        digits, dropped = DIGITS[source] - 1, max(DIGITS[source] - DIGITS[to], 1)
        half = 1 << dropped - 1
        near_ties = [odd * half + by for odd in (1, 3) for by in (-1, 0, 1)]
        fractions = sorted({0, 1, (1 << digits) - 1, 1 << digits - 1, *near_ties})
        x = pattern_input(source, [2 * sign_bit(source) >> digits, len(fractions)], 0, 1 << digits, fractions)
        why = "Every exponent of the source, in both signs."
        yield pair_case(op, "patterns/every-exponent", source, to, x, why, [clause])
        if op == "cast" and narrows(source, to):
            yield from _midpoints(source, to)


def _midpoints(source: str, to: str) -> Iterator[Case]:
    _, tiny, normal, _ = float_info(to)
    info, digits = ml_dtypes.finfo(to), DIGITS[source] - 1
    dropped, sign = DIGITS[source] - DIGITS[to], sign_bit(source)
    half = 1 << dropped - 1
    once = ["cast.once"] if source == "float64" and to in HALVES else []

    def case(name: str, x: dict[str, Any], why: str, *clauses: str) -> Case:
        return pair_case("cast", f"patterns/{name}", source, to, x, why, [*clauses, *once])

    near = [middle + by for middle in (half, half + sign) for by in (-1, 0, 1)]
    steps = (info.maxexp - info.minexp) << info.nmant
    if to in HALVES:
        why = "Every midpoint between normal values, and its two neighbours."
        rows, counts = steps, list(range(32))
    else:
        why = "Midpoints across the whole range, and their two neighbours."
        rows, counts = 8191, [(1 << bit) + by for bit in range(1, 23) for by in (-2, -1, 0)]
    x = pattern_input(source, [rows, 6], bits_of_value(normal, source), (steps // rows | 1) * 2 * half, near)
    yield case("midpoints", x, why, "cast.rounding")
    offsets = [bits_of_value((count + 0.5) * tiny, source) + by for count in counts for by in (-1, 0, 1)]
    x = pattern_input(source, [2, len(offsets)], 0, sign, offsets)
    why = "Midpoints between subnormals, and their two neighbours."
    yield case("subnormal-midpoints", x, why, "cast.subnormal", "cast.rounding")
    for power in range(5, info.nmant) if to in HALVES else ():  # Within a binade they are evenly spaced.
        first, second = (bits_of_value(((1 << power) + middle) * tiny, source) for middle in (0.5, 1.5))
        x = pattern_input(source, [1 << power, 6], first, second - first, [offset - half for offset in near])
        why = "Every midpoint of a subnormal binade, and its two neighbours."
        yield case(f"subnormal-midpoints-from-{1 << power}", x, why, "cast.subnormal", "cast.rounding")
    why = "One low bit, wherever it is, lifts a tie."
    offsets = [half | 1 << bit | negative for negative in (0, sign) for bit in range(dropped - 1)]
    x = pattern_input(source, [2, len(offsets)], bits_of_value(1, source), 2 * half, offsets)
    yield case("sticky", x, why, "cast.rounding")
    ties = [
        bits_of_value(((1 << shift) // 2 * 2 + 0.5) * tiny, source)
        for shift in range(0, info.nmant, 1 if to in HALVES else 7)
    ]
    offsets = [tie | 1 << bit for tie in ties for bit in range(digits) if 1 << bit < tie & -tie]
    x = pattern_input(source, [2, len(offsets)], 0, sign, offsets)
    yield case("subnormal-sticky", x, why, "cast.subnormal", "cast.rounding")


def exhaustive() -> Iterator[Case]:
    """The result depends on the top 20 bits, and on whether the rest are zero. That spares 2^33 casts."""
    digests: dict[bytes, str] = {}
    for to, first in product(HALVES, range(0, 1 << 32, _CHUNK)):
        blocks = np.arange(first, first + _CHUNK, 1 << 12, dtype=np.uint32)
        on, past = (reference.cast((blocks + by).view(np.float32), to) for by in (0, 1))
        key = hashlib.sha256(to.encode() + on.tobytes() + past.tobytes()).digest()
        if key not in digests:
            result = np.repeat(bits_of(past), 1 << 12)
            result[:: 1 << 12] = bits_of(on)
            digests[key] = bits_digest(result.view(to), any_nan=bool(np.isnan(past).any()))
        yield {
            "id": f"cast/exhaustive/from-{first:08X}-to-{to}",
            "clauses": ["cast.rounding"],
            "dtypes": ["float32"],
            "attrs": {"to": to},
            "inputs": {"x": pattern_input("float32", [_CHUNK], first, 1)},
            "expect": {"shape": [_CHUNK], "bits_digest": digests[key]},
        }
