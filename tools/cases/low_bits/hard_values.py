"""Ties, saturation, NaN and rounding in each loop that a kernel has for scales per axis or per block."""

from collections.abc import Iterator

import numpy as np

from opspec.catalogue.schema import HALVES, OPT_IN_DTYPES
from opspec.operators.arithmetic import is_float8, limits
from tools.cases.choices import in_turn
from tools.cases.conversion.bits import bits_of_value, pattern_input
from tools.cases.low_bits.arithmetic import FULL_SCALE, some_ties
from tools.cases.low_bits.calls import case, described, scale_shape, zero_points
from tools.cases.making import SINGLE, Case, drawn
from tools.cases.quantized.linear import QUANTIZE

_PER_AXIS = ({"axis": 0}, {"axis": 1})
_BLOCKED = ({"axis": 0, "block_size": 4}, {"axis": 1, "block_size": 32})
_SHAPE = [7, 71]  # Whole blocks and vectors, and a tail of each.


def cases(op: str, dtype: str) -> Iterator[Case]:
    for number, attrs in enumerate((*_BLOCKED, *_PER_AXIS) if dtype in OPT_IN_DTYPES else _BLOCKED):
        scales = scale_shape(_SHAPE, attrs)
        zero_point = zero_points(op, dtype, scales)
        half = in_turn(HALVES, number + number // 2 + dtype.startswith("u"))
        kinds = _quantizing(dtype, scales, half) if op == QUANTIZE else _dequantizing(dtype, scales, half)
        for name, clauses, x, scale, keys in kinds:
            name = f"{name}-{described(_SHAPE, attrs)}"
            yield case(op, name, "", clauses, dtype, [x, scale, zero_point], attrs, **keys)


def repeated(values: list[float], dtype: str, shape: list[int]) -> dict:
    return pattern_input(dtype, shape, 0, 0, [bits_of_value(value, dtype) for value in values])


def beside_ties(dtype: str) -> list[float]:
    """Under FULL_SCALE: far enough from a tie for any lawful division, and too near for a narrowed one."""
    return list(np.outer(some_ties(dtype) * np.float32(FULL_SCALE), [1 - 2**-20, 1 + 2**-20]).ravel()[:7])


def extremes(dtype: str, real: str, scale: float = 1) -> list[float]:
    largest = 65504 if real == "float16" else 2.0**100
    values = [np.inf, -largest, 1, largest, -np.inf]
    if is_float8(dtype):  # Rounding alone carries the last out of range.
        values += [np.nan, 1.09375 * limits(dtype)[1] * scale]
    return values


def finite_patterns(float8: str) -> list[int]:
    """Patterns that count up would meet the NaNs."""
    largest = bits_of_value(limits(float8)[1], float8)
    return [*range(1, largest, 13), 0x80 + largest, 0x80, 0xC5]


def _quantizing(dtype: str, scales: list[int], half: str) -> Iterator[tuple]:
    scale, most = drawn("ties", scales, 1, 2), 15 if dtype.endswith("4") else 63
    yield "ties", ".float8" if is_float8(dtype) else ".ties", drawn("x", _SHAPE, -most, most), scale, {}
    full = pattern_input("float32", scales, bits_of_value(FULL_SCALE, "float32"), 0)
    near = repeated(beside_ties(dtype), "float32", _SHAPE)
    yield "beside-ties", ".division", near, full, {"floats": SINGLE}
    for real in ("float32", half):
        clause = ".float8" if is_float8(dtype) else "quant.saturation"
        x = repeated(extremes(dtype, real), real, _SHAPE)
        yield f"extremes-in-{real}", clause, x, scale, {"floats": [real]}


def _dequantizing(dtype: str, scales: list[int], half: str) -> Iterator[tuple]:
    if is_float8(dtype):
        x = pattern_input(dtype, _SHAPE, 0, 0, finite_patterns(dtype))
    else:
        x = pattern_input(dtype, _SHAPE, 0, 1, [0, 5, 11])
    for real in ("float32", half):
        scale = pattern_input(real, scales, bits_of_value(FULL_SCALE, real), 3)
        yield f"rounding-to-{real}", ".rounding", x, scale, {"floats": [real]}
    if is_float8(dtype):
        x = pattern_input(dtype, _SHAPE, 0, 0, [0xFF, 0x7C, 0x38, 0x7D, 0xFC])
        yield "nan", ".float8", x, drawn("nan", scales, 1, 2), {}
