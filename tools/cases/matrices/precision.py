"""Data that a narrower format, a narrow accumulator or a flushed subnormal cannot get right."""

from collections.abc import Iterator
from functools import partial

from opspec.catalogue.schema import FLOATS, HALVES
from opspec.catalogue.tensors import float_info
from tools.cases.making import DIGITS, Case, power_under
from tools.cases.matrices.paths import paths
from tools.cases.sums import SWAPPED, gemm, product, sum_case

_MATRIX_UNITS = {
    "sizes for matrix units": gemm(64, 64, 64),
    "sizes for matrix units and a transposed b": gemm(48, 96, 80).viewed(b=SWAPPED),
    "several blocks": gemm(131, 259, 133),
}


def cases() -> Iterator[Case]:
    yield from _short_sums()
    yield from _wide_integers()
    yield from _long_sums()
    yield from _ends_of_the_range()


def _short_sums() -> Iterator[Case]:
    calls = [gemm(2, 4, 3), gemm(2, 3, 3, True), gemm(1, 3, 5, True), gemm(5, 3, 1)]
    for dtype in FLOATS:
        why = f"The values use every bit of {dtype}, so a coarser step shows."
        clauses = "accuracy.bound allow.tf32" if dtype == "float32" else "accuracy.bound"
        name = f"precision/reals-{DIGITS[dtype]}-bits-"
        for call in calls:
            yield sum_case(call, name, why, clauses, [dtype], data=partial(call.reals, dtype), way="bounded")
    for dtype in HALVES:
        why = f"The sums need more bits than {dtype} has, in a full tile and its tails, and round to nearest."
        peak, name = 2 ** DIGITS[dtype] - 1, f"precision/rounding-{DIGITS[dtype]}-bits-"
        for call in (gemm(5, 4, 17), gemm(1, 4, 35).viewed(b=SWAPPED)):
            data = partial(call.ranged, {"a": (-peak, peak), "b": (-3, 3)})
            yield sum_case(call, name, why, "accuracy.bound", [dtype], data=data, way="bounded")


def _wide_integers() -> Iterator[Case]:
    """Exact, and so as sharp in a long sum as in a short one. Both factors cannot be wide at once."""
    clauses = "accuracy.exact allow.transform"
    for number, (what, call) in enumerate((paths(37) | _MATRIX_UNITS).items()):
        for dtype in ("float32", "float64"):
            room = 2 ** (DIGITS[dtype] - 1) // call.terms
            other = room >> 30 or 1
            peak, addend = room // other, min(2 ** (DIGITS[dtype] - 1), 2**31 - 1)
            peak = min(peak, 2**31 - 1)
            for wide, narrow in (("a", "b"), ("b", "a")):
                if dtype == "float32" or wide == "a" or number % 2:
                    why = f"With {what}, anything narrower than {dtype} rounds the integers in {wide}."
                    ranges = {wide: (-peak, peak), narrow: (-other, other), "bias": (-addend, addend)}
                    biased, name = call.but(bias=wide == "a"), f"precision/{DIGITS[dtype]}-bit-{wide}-"
                    yield sum_case(biased, name, why, clauses, [dtype], data=partial(biased.ranged, ranges))
    why, call = "Each output is one product, which needs every bit of the dtype.", gemm(9, 1, 17)
    for dtype in ("float16", "bfloat16", "float32"):
        peak = 2 ** DIGITS[dtype] - 1
        for wide, narrow in (("a", "b"), ("b", "a")):
            data = partial(call.ranged, {wide: (-peak, peak), narrow: (-1, 1)})
            name = f"precision/all-{DIGITS[dtype]}-bits-of-{wide}"
            yield sum_case(call, name, why, "accuracy.exact", [dtype], data=data)


def _long_sums() -> Iterator[Case]:
    clauses = "accuracy.accumulator allow.half-accumulate"
    why = "A sum of ones in 16 bits stalls: at 256 in bfloat16, and at 2,048 in float16."
    for call in (gemm(2, 4608, 3), gemm(1, 4608, 3), gemm(3, 4608, 1), product([4608], [4608])):
        ones = partial(call.ranged, {"a": (1, 1), "b": (1, 1)})
        yield sum_case(call, "precision/ones-", why, clauses, HALVES, data=ones)
    calls = paths(1280, m=9, n=35) | {
        "sizes for matrix units": gemm(32, 1280, 48),
        "a K of many blocks": gemm(3, 4608, 5),
    }
    for number, (what, call) in enumerate(calls.items()):
        for dtype, values in (("float16", (4, 7)), ("bfloat16", (1, 2))):
            why = f"With {what}, the sum rises and falls, so a partial sum in {dtype} shows."
            biased = call.but(bias=number % 2 == 1)
            data = partial(biased.turning, values, values)
            name = f"precision/rise-and-fall-{DIGITS[dtype]}-bits-"
            yield sum_case(biased, name, why, clauses, [dtype], data=data)
    for call in (gemm(11, 16, 21), gemm(1, 16, 21), gemm(11, 16, 1), gemm(11, 16, 21).viewed(b=SWAPPED)):
        for dtype, values in (("float16", (45, 55)), ("bfloat16", (15, 19))):
            why = f"A short sum whose products need more bits than {dtype} has, though its result does not."
            data = partial(call.turning, values, values)
            yield sum_case(
                call, f"precision/wide-products-{DIGITS[dtype]}-bits-", why, clauses, [dtype], data=data
            )
    why = "The partial sums pass float16's largest value, and the result does not."
    call = gemm(3, 64, 5)
    data = partial(call.turning, (63, 64), (63, 64))
    yield sum_case(call, "precision/partial-overflow-", why, clauses, ["float16"], data=data)


def _ends_of_the_range() -> Iterator[Case]:
    subnormal = "accuracy.subnormal allow.flush-to-zero"
    for dtype in FLOATS:
        _, tiny, normal, largest = float_info(dtype)
        top, bits = power_under(largest), f"{DIGITS[dtype]}-bits"
        for name, scales, why, clauses in (
            ("subnormal-a", (tiny, top / 128), "A subnormal in a counts in a normal result.", subnormal),
            ("subnormal-b", (top / 128, tiny), "A subnormal in b counts in a normal result.", subnormal),
            ("subnormal-result", (tiny, 1), f"Subnormal {dtype} values are flushed to zero.", subnormal),
            ("subnormal-product", (normal, 2.0**-7), "Normal factors give subnormal products.", subnormal),
            ("large", (top / 128, 1), f"A step with less range than {dtype} overflows.", "accuracy.exact"),
        ):
            for call in (gemm(2, 3, 2), gemm(1, 3, 2)) if "result" in name else (gemm(2, 3, 2),):
                biased = call.but(bias="result" in name)
                data = partial(biased.scaled, scales, (-4, 4))
                yield sum_case(biased, f"precision/{name}-{bits}-", why, clauses, [dtype], data=data)
        why, call = "A result past the largest finite value is infinity.", gemm(2, 4, 2)
        for name, sign in (("overflow", 1), ("negative-overflow", -1)):
            data = partial(call.scaled, (top / 4, sign), (2, 3))
            yield sum_case(
                call, f"precision/{name}-{bits}", why, "special.infinity", [dtype], data=data, way="rounded"
            )
