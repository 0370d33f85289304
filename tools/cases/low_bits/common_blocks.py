"""The hard values at each common block size, which real kernels give a routine of its own.

`hard_values` keeps the kinds of value apart. Here there are too many routines for that, so a case has all.
"""

from collections.abc import Iterator
from itertools import product

import numpy as np

from opspec.operators.arithmetic import is_float8, limits
from opspec.worker import NIBBLES
from tools.cases.choices import in_turn
from tools.cases.conversion.bits import bits_of_value, pattern_input
from tools.cases.low_bits.arithmetic import FULL_SCALE, some_ties
from tools.cases.low_bits.calls import QUANTIZED, REALS, case, described, scale_shape, zero_points
from tools.cases.low_bits.hard_values import beside_ties, extremes, finite_patterns, repeated
from tools.cases.making import Case
from tools.cases.quantized.linear import QUANTIZE

_SIZES = (16, 32, 64, 128, 256)
_SCALE = 0.5


def cases(op: str, dtype: str) -> Iterator[Case]:
    operands = _quantizing if op == QUANTIZE else _dequantizing
    for real, shape, attrs in _calls(op, dtype):
        scales = scale_shape(shape, attrs)
        clauses, x, scale = operands(dtype, real, shape, scales)
        name, given = f"hard-in-{real}-{described(shape, attrs)}", [x, scale, zero_points(op, dtype, scales)]
        yield case(op, name, "", clauses, dtype, given, attrs, floats=[real])


def _calls(op: str, dtype: str) -> Iterator[tuple[str, list[int], dict[str, int]]]:
    """Two blocks. Some routines take only whole ones, so only bfloat16 gets a short last block."""
    for number, (size, axis) in enumerate(product(_SIZES, (0, 1)), QUANTIZED.index(dtype)):
        reals = [in_turn(REALS, number)]
        if op != QUANTIZE and dtype in NIBBLES:  # 4-bit weights mostly have float16 scales.
            reals = list(dict.fromkeys([*reals, "float16"]))
        for real in reals:
            length = 2 * size - 3 if real == "bfloat16" else 2 * size
            yield real, [5, length] if axis else [length, 20], {"axis": axis, "block_size": size}


def _quantizing(dtype: str, real: str, shape: list[int], scales: list[int]) -> tuple[str, dict, dict]:
    """The values repeat after a prime number of elements, so that each meets every lane and scale."""
    ties, span = some_ties(dtype) * _SCALE, limits(dtype)[1] - limits(dtype)[0]
    past_the_ends = [] if is_float8(dtype) else [span * _SCALE, -span * _SCALE]
    values = [*ties, *past_the_ends, *extremes(dtype, real, _SCALE)]
    clauses = ".float8" if is_float8(dtype) else ".ties quant.saturation"
    other_scale = 2.0
    if real == "float32":
        values += [*np.nextafter(ties.astype(real), np.float32([np.inf, -np.inf] * 2)), *beside_ties(dtype)]
        values.append(-(2.0**31) * _SCALE - 128)  # Its quotient is the first under the range of int32.
        clauses, other_scale = f"{clauses} .division", FULL_SCALE
    return clauses, repeated(values, real, shape), repeated([_SCALE, other_scale, _SCALE], real, scales)


def _dequantizing(dtype: str, real: str, shape: list[int], scales: list[int]) -> tuple[str, dict, dict]:
    scale = pattern_input(real, scales, bits_of_value(FULL_SCALE, real), 3)
    if not is_float8(dtype):
        return ".rounding", pattern_input(dtype, shape, 0, 1, [0, 5, 11]), scale
    words = [*finite_patterns(dtype), 0xFF, 0x7C, 0x7D, 0xFC]
    return ".rounding .float8", pattern_input(dtype, shape, 0, 0, words), scale
