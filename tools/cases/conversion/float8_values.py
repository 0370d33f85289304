"""Casts to and from float8: each kind of value by itself, and sweeps over bit patterns."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

import ml_dtypes
import numpy as np

from opspec import authoring, reference
from opspec.catalogue.schema import FLOAT8S, FLOATS, HALVES
from opspec.catalogue.tensors import float_info
from tools.cases.conversion.bits import bits_of_value, pattern_input, sign_bit
from tools.cases.making import DIGITS, Case, check_of, make, power_under

# Full vectors of up to 64, and then a tail of 7, or of 3 after vectors of 4. So the last three values of a
# repeated list meet both loops of a kernel.
BOTH_LOOPS = 71


def float8_case(
    op: str, name: str, sources: Sequence[str], to: str, x: Any, why: str, clauses: str, **keys: Any
) -> Case:
    """One case for all the sources, which must give the same bits. A check's id ends in its source."""
    attrs = {"to": to, "saturate": 1} if keys.pop("saturate", 0) else {"to": to}
    topic = "saturate" if "saturate" in attrs and "sequence" not in keys else "float8"
    name = f"{topic}/{name}-{sources[0]}-to-{to}" if len(sources) == 1 else f"{topic}/{name}-to-{to}"
    keys = {"since": 2, "spelled_out": 16} | keys
    first, *others = (make(op, name, why, clauses, {"x": x}, attrs, [source], **keys) for source in sources)
    if op == "cast" and _depends_on_saturate(first):
        rule = "cast.saturate" if "saturate" in attrs else "cast.float8-overflow"
        first["clauses"] = list(dict.fromkeys([*first["clauses"], rule]))
    assert all(other["expect"] == first["expect"] for other in others), name
    return first | {"dtypes": list(sources)}


def _depends_on_saturate(case: Case) -> bool:
    check = check_of(case)
    with np.errstate(all="ignore"):
        plain, saturated = (reference.cast(check.inputs()["x"], check.attrs["to"], on) for on in (0, 1))
    return plain.tobytes() != saturated.tobytes()


def in_both_loops(values: Sequence[float]) -> np.ndarray:
    """The values, repeated so that the first of them comes last."""
    return np.resize(values, BOTH_LOOPS)[::-1]


def cases() -> Iterator[Case]:
    x = authoring.tensor([1, 1.0625, 1.1875, 464, 465, -np.inf, 2**-10, -(2**-9)])
    why = "An exact value, a tie down and a tie up, both sides of overflow, and the smallest values."
    for saturate in (0, 1):
        clauses = "cast.float8 cast.saturate"
        yield float8_case("cast", "example", ["float32"], FLOAT8S[0], x, why, clauses, saturate=saturate)
    for to, saturate in product(FLOAT8S, (0, 1)):
        for name, values, why, clauses in kinds_of_value(to, saturate):
            x = authoring.tensor(in_both_loops(values))
            yield float8_case("cast", name, FLOATS, to, x, why, clauses, saturate=saturate)
        for source in FLOATS:
            for name, x, why, clauses in _sweeps(source, to):
                yield float8_case("cast", name, [source], to, x, why, clauses, saturate=saturate)
    for source, to in product(FLOAT8S, (*FLOATS, *FLOAT8S)):
        yield from _from_float8(source, to)
    for source, to in (("float32", "float16"), ("float32", "bfloat16"), ("float64", "float32")):
        x = authoring.tensor([float_info(source)[3], -np.inf, 2.0**15 * 1.875, -512])
        why = "`saturate` has no effect on a target that is not float8."
        yield float8_case("cast", "ignored", [source], to, x, why, "cast.saturate", saturate=1)


def kinds_of_value(to: str, saturate: int) -> Iterator[tuple[str, list[float], str, str]]:
    """Values that all four wide types hold."""
    unit, tiny, normal, largest = float_info(to)
    top, nudge = largest + power_under(largest) * unit, power_under(largest) / 128
    why = "Values that the target holds are kept, up to the largest."
    yield "exact", [largest, -1.75, normal, -largest, 256, 0.75, 320], why, "cast.exact cast.float8"
    why = "Ties go to the even neighbour, and a carry enters the exponent."
    ties = [1 + unit, -1 - 3 * unit, 2 - unit, -16 - 16 * unit, 16 + 48 * unit]
    yield "ties", ties, why, "cast.rounding"
    why = "What is no tie goes to the nearer neighbour. Just under the overflow, that is the largest value."
    beside = [1 + unit + 2**-7, -1 - 3 * unit + 2**-7, top - nudge, 1.9375, -19]
    yield "beside-ties", beside, why, "cast.rounding"
    why = "Overflow gives the largest value, with its sign." if saturate else "Overflow does not saturate."
    past = [
        top + nudge,
        -65280,
        top,
        -top - nudge,
        min(480 / 448 * largest, 65280),
        min(2 * top, 65024),
        -top,
    ]
    yield "overflow", past, why, "cast.saturate" if saturate else "cast.float8-overflow"
    why = "Subnormal results are rounded like any others."
    low = [0.75 * tiny, -2.5 * tiny, normal - tiny / 2, tiny / 2, 1.5 * tiny, -tiny, normal - tiny]
    yield "subnormal", low, why, "cast.subnormal allow.flush-to-zero"
    yield "zero", [-0.0, -tiny / 4, 0], "Zero keeps its sign, and so does what underflows.", "cast.zero"
    why = "Infinity saturates too." if saturate else "Infinity stays, or is NaN in a type that has none."
    yield "infinity", [np.inf, -np.inf, 1], why, "cast.saturate" if saturate else "cast.float8-overflow"
    why = "A clamp must let NaN through." if saturate else "A NaN stays a NaN, and spares its neighbours."
    yield "nan", [np.nan, 2, np.nan], why, "cast.nan"


def midpoints(source: str, to: str, step: int = 1) -> dict[str, Any]:
    """Each midpoint between normal values of the target, in both signs, between patterns `step` away."""
    _, _, normal, largest = float_info(to)
    half = 1 << DIGITS[source] - ml_dtypes.finfo(to).nmant - 2
    rows = bits_of_value(largest, to) - bits_of_value(normal, to)
    offsets = [middle + by for middle in (half, half + sign_bit(source)) for by in (-step, 0, step)]
    return pattern_input(source, [rows, 6], bits_of_value(normal, source), 2 * half, offsets)


def _sweeps(source: str, to: str) -> Iterator[tuple[str, dict[str, Any], str, str]]:
    _, tiny, _, largest = float_info(to)
    sign, digits, kept = sign_bit(source), DIGITS[source] - 1, ml_dtypes.finfo(to).nmant
    half = 1 << digits - kept - 1
    # From float64, neighbours that float32 holds test the rounding; nearer ones, that it is done once.
    near = 1 << 29 if source == "float64" else 1

    def both_signs(offsets: list[int]) -> dict[str, Any]:
        return pattern_input(source, [2, len(offsets)], 0, sign, offsets)

    why = "Every midpoint between normal values, and its two neighbours."
    yield "midpoints", midpoints(source, to, near), why, "cast.rounding"
    if source in ("float16", "float32"):
        why = "A NaN stays a NaN, whichever bits of its payload are set, in vectors and in the tail."
        nans = [bits_of_value(np.inf, source) + 1, 2 * sign - 1, sign - 1]
        yield "nan-payloads", pattern_input(source, [BOTH_LOOPS], 0, 0, nans), why, "cast.nan"
    if source in HALVES:
        yield "all", pattern_input(source, [65536], 0, 1), "All 65,536 patterns.", "cast.rounding"
        return
    low_ties = [bits_of_value((count + 0.5) * tiny, source) for count in range(1 << kept)]
    top = bits_of_value(largest, source) + half
    offsets = [half | 1 << bit for bit in range(digits - kept - 1)]
    if source == "float32":
        why = "Every sign, exponent and first 4 fraction bits, with the rest 0 or 1 or all ones."
        x = pattern_input(source, [8192, 3], 0, 1 << 19, [0, 1, (1 << 19) - 1])
        yield "every-prefix", x, why, "cast.rounding cast.subnormal cast.nan"
        why = "One low bit, wherever it is, lifts a tie."
        yield "sticky", pattern_input(source, [2, len(offsets)], 0x3F800000, sign, offsets), why, "cast.once"
        why = "One low bit lifts a tie in every binade, the subnormal ones included."
        lifted = [bits | 1 << bit for bits in (0, 1 << 21) for bit in range(19)]
        x = pattern_input(source, [20, len(lifted)], low_ties[0], 1 << 23, lifted)
        yield "subnormal-sticky", x, why, "cast.once cast.subnormal"
        return
    why = "Every exponent of the source, in both signs."
    x = pattern_input(source, [4096, 3], 0, 1 << digits, [0, half + near, (1 << digits) - near])
    yield "every-exponent", x, why, "cast.rounding"
    why = "The midpoints between subnormals and the one past the largest value, and their two neighbours."
    x = both_signs([tie + by for tie in (*low_ties, top) for by in (-near, 0, near)])
    yield "outer-midpoints", x, why, "cast.subnormal cast.rounding"
    why, clauses = "Rounded to float32 first, these would become ties.", "cast.once allow.double-rounding"
    yield "once", midpoints(source, to), why, clauses
    yield "outer-once", both_signs([tie + by for tie in (*low_ties, top) for by in (-1, 1)]), why, clauses
    why = "One low bit, wherever it is, lifts a tie or makes a NaN."
    x = both_signs([*(bits_of_value(1, source) + bits for bits in offsets[::3]), 0x7FF << 52 | 1])
    yield "sticky-once", x, why, f"{clauses} cast.nan"


def _from_float8(source: str, to: str) -> Iterator[Case]:
    def case(name: str, x: dict[str, Any], why: str, clauses: str, saturate: int = 0) -> Case:
        return float8_case("cast", name, [source], to, x, why, clauses, saturate=saturate)

    def repeated(*words: int) -> dict[str, Any]:
        return pattern_input(source, [BOTH_LOOPS], 0, 0, words)

    _, _, normal, largest = float_info(source)
    clause = "cast.rounding" if to in FLOAT8S and to != source else "cast.exact"
    every = pattern_input(source, [256], 0, 1)
    yield case("all", every, "All 256 patterns.", f"{clause} cast.float8")
    if to in FLOAT8S and (source, to) != ("float8_e5m2", "float8_e5m2"):
        yield case("all", every, "All 256 patterns.", f"{clause} cast.saturate", saturate=1)
    if to == source:
        return
    first, last = bits_of_value(normal, source), bits_of_value(min(largest, float_info(to)[3]), source)
    x = pattern_input(source, [last - first + 1, 2], first, 1, [0, 0x80])
    yield case("normal", x, "Every normal value in the target's range.", clause)
    why = "Subnormals have their full value, and -0 its sign, in vectors and in the tail."
    yield case("subnormal", repeated(0x01, 0x80, 0x80 + first - 1), why, "cast.subnormal cast.zero")
    why = "Of the highest exponent, only some patterns are NaN, in vectors and in the tail."
    yield case("highest-exponent", repeated(0xFF, 0xFC, 0x7D), why, "cast.float8 cast.nan")
