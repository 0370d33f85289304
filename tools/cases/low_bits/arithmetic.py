"""The values at which each opt-in type changes its behaviour, with one scale for the tensor."""

from collections.abc import Iterator

import numpy as np

from opspec.authoring import tensor
from opspec.catalogue.tensors import float_info
from opspec.operators.arithmetic import is_float8, limits
from tools.cases.conversion.bits import bits_of_value, pattern_input
from tools.cases.conversion.float8_values import in_both_loops, kinds_of_value, midpoints
from tools.cases.low_bits.calls import REALS, case
from tools.cases.making import SINGLE, Case
from tools.cases.quantized.linear import QUANTIZE

FULL_SCALE = 0.0372  # It fills the significand of each float type.


def cases(op: str, dtype: str) -> Iterator[Case]:
    if op == QUANTIZE:
        yield from _to_float8(op, dtype) if is_float8(dtype) else _to_integers(op, dtype)
        yield from _inexact_quotients(op, dtype)
        return
    yield from _from_float8(op, dtype) if is_float8(dtype) else _from_integers(op, dtype)
    for real in REALS:
        why = "Every finite value, times a scale that fills its significand, is rounded once."
        operands = [_every_finite(dtype), np.array(FULL_SCALE).astype(real), 0 if is_float8(dtype) else 5]
        yield case(op, f"rounding-to-{real}-from", why, ".rounding", dtype, operands, floats=[real])


def _every_finite(dtype: str) -> dict:
    if not is_float8(dtype):
        return pattern_input(dtype, [71], 0, 1)
    return pattern_input(dtype, [2 * bits_of_value(limits(dtype)[1], dtype) + 2], 0, 1, [0, 0x80])


def _to_integers(op: str, dtype: str) -> Iterator[Case]:
    low, high = limits(dtype)
    zero_point = low + 7  # Odd, so that adding it before rounding shows at a tie.
    why = "Values with and without their highest bit, beside each other in the low nibble and the high one."
    pairs = np.stack(np.meshgrid(*[np.arange(16)[[0, 7, 8, 15, 2, 13]] - 7] * 2), axis=-1)
    yield case(op, "pairs", why, "tensor.packing quant.types", dtype, [tensor(pairs.ravel()), 1, zero_point])
    for name, why, clause, values in (
        ("ties", "Ties go to the even side, before the odd zero point is added.", ".ties",
         [0.5, -2.5, 1.5, -0.5, 2.5, 6.5, -5.5]),
        ("ends", "The clamp comes last, and takes in both ends.", "quant.saturation",
         [8.5, -7.5, 9, -8, 8, -7, 16]),
        ("huge", "Quotients past 8 and 16 bits saturate, and so do infinities.", "quant.saturation",
         [np.inf, -256, 129, -np.inf, 256, 49152, -49152]),
    ):  # fmt: skip
        yield case(op, name, why, clause, dtype, [tensor(in_both_loops(values) / 2), 0.5, zero_point])
    ties = np.arange(-7, 8, dtype=np.float32) + np.float32(0.5)
    beside = np.stack([np.nextafter(ties, -np.inf), np.nextafter(ties, np.inf)], axis=1)
    operands = [tensor(beside, bits=True), 1, zero_point]
    yield case(
        op, "beside-ties", "The neighbours of a tie are no ties.", ".ties", dtype, operands, floats=SINGLE
    )
    for name, end in (("lowest", low), ("highest", high)):
        why, x = "Every result, from a zero point at one end.", tensor(np.arange(low - 1, high + 2) - end)
        yield case(op, f"{name}-zero-point", why, "quant.zero-point", dtype, [x, 1, end])


def _to_float8(op: str, dtype: str) -> Iterator[Case]:
    for name, values, why, _ in kinds_of_value(dtype, saturate=1):
        if name != "zero":  # Its sign is free here.
            scale = 1 if name == "subnormal" else 0.25
            yield case(op, name, why, ".float8", dtype, [tensor(in_both_loops(values) * scale), scale, 0])
    for real in REALS:
        why = "Every midpoint between normal values, and its two neighbours."
        operands = [midpoints(real, dtype), 1, 0]
        yield case(op, f"midpoints-{real}-to", why, ".float8", dtype, operands, floats=[real])
    why = "Every sign, exponent and first 4 fraction bits of a quotient, with the rest 0 or 1 or all ones."
    offsets = [sign + rest for sign in (0, 1 << 31) for rest in (0, 1, (1 << 19) - 1)]
    operands = [pattern_input("float32", [4080, 6], 0, 1 << 19, offsets), 2.0**-20, 0]
    yield case(op, "every-prefix", why, ".float8", dtype, operands, floats=SINGLE)
    why = "A quotient that overflows the dtype of x saturates like any other."
    yield case(op, "infinite-quotient", why, ".float8", dtype, [tensor([49152, -49152, 2**-7]), 2**-10, 0])


def some_ties(dtype: str) -> np.ndarray:
    if is_float8(dtype):
        unit, tiny, _, _ = float_info(dtype)
        return np.array([2.5 * tiny, 1 + unit, -1 - 3 * unit, 64 + 320 * unit])
    return np.array([-0.5, 2.5, -3.5, 1.5])


def _inexact_quotients(op: str, dtype: str) -> Iterator[Case]:
    ties, zero_point = some_ties(dtype), 0 if is_float8(dtype) else limits(dtype)[0] + 7
    scale = np.float32(FULL_SCALE)
    near = np.outer(ties * np.float64(scale), [1 - 2**-21, 1, 1 + 2**-21]).astype(np.float32)
    why = "A reciprocal may decide the middle of each row either way, but not its neighbours."
    operands = [tensor(near, bits=True), scale, zero_point]
    yield case(op, "inexact-quotients", why, ".division", dtype, operands, floats=SINGLE)


def _from_integers(op: str, dtype: str) -> Iterator[Case]:
    low, high = limits(dtype)
    why = "All 256 bytes: each value beside each other, in the low nibble and in the high one."
    x = pattern_input(dtype, [256, 2], 0, 1, [word for high_nibble in range(16) for word in (0, high_nibble)])
    yield case(op, "pairs", why, "tensor.packing quant.types", dtype, [x, 1, None])
    for name, why, end in (
        ("lowest", "Differences reach 15.", low),
        ("highest", "Differences reach -15.", high),
    ):
        x = pattern_input(dtype, [71], 0, 1)
        yield case(op, f"{name}-zero-point", why, "quant.zero-point", dtype, [x, 0.25, end])


def _from_float8(op: str, dtype: str) -> Iterator[Case]:
    yield case(op, "all", "All 256 patterns.", ".float8", dtype, [pattern_input(dtype, [256], 0, 1), 1, None])
    for name, why, words in (
        ("subnormal", "Subnormals have their full value, in vectors and in the tail.", [0x01, 0x83, 0x02]),
        ("highest-exponent", "Of the highest exponent, only some patterns are NaN.", [0xFF, 0xFC, 0x7D]),
    ):
        yield case(op, name, why, ".float8", dtype, [pattern_input(dtype, [71], 0, 0, words), 2, 0])
    why, x = "A product past the result's range is infinity.", tensor([448, -448, 0.5])
    yield case(op, "overflow", why, ".float8", dtype, [x, 256, 0], floats=["float16"])
