"""How these cases are made, and plain operands for a call of any shape."""

from collections.abc import Sequence
from math import prod
from typing import Any

import numpy as np

from opspec.authoring import tensor
from opspec.catalogue.schema import HALVES, OPT_IN_DTYPES
from opspec.operators.arithmetic import is_float8
from opspec.operators.quantization import blocked_shape
from opspec.worker import NIBBLES
from tools.cases.conversion.bits import pattern_input
from tools.cases.making import SINGLE, Case, drawn, make, refusal
from tools.cases.quantized.lawful import with_lawful_range
from tools.cases.quantized.linear import QUANTIZE, linear

QUANTIZED = ("int8", "uint8", *OPT_IN_DTYPES)
REALS = ("float32", *HALVES)

# Ranges for dequantize_linear's x, and for zero points. They span the sign bit, and each float type holds
# every difference times a scale of up to 8.
_QUANTIZED_VALUES = {
    "int8": (-15, 15),
    "uint8": (113, 143),
    "int4": (-8, 7),
    "uint4": (0, 15),
    "float8_e4m3fn": (-16, 16),
    "float8_e5m2": (-8, 8),
}
# With the scales below, no quotient of an integer up to this is near a tie, even in bfloat16.
_LARGEST_REAL = {"int8": 120, "uint8": 120, "int4": 30, "uint4": 30, "float8_e4m3fn": 50, "float8_e5m2": 26}
_SCALES_WITHOUT_TIES = (3, 7, 5, 3, 5, 7, 5, 3, 7, 3, 7)
_MOST_SPELLED_OUT = 12
_LONG = 10_000


def case(
    op: str, name: str, why: str, clauses: str, dtype: str, operands: Sequence, attrs=None, **keys: Any
) -> Case:
    """`operands` are x, the scale and the zero point. Each of `floats` gives a check."""
    topic = "float8" if is_float8(dtype) else "4-bit"
    if attrs and attrs.get("block_size"):
        topic = "blocks"
        clauses = clauses if ".blocks" in clauses.split() else f"{clauses} .blocks"
    floats: Sequence[str] = REALS
    if prod(operands[0]["shape"]) > _LONG:  # To save time. 4-bit weights mostly have float16 scales.
        floats = ("float32", "float16") if dtype in NIBBLES else SINGLE
    keys = {"floats": floats, "since": 2, "spelled_out": 32} | keys
    return with_lawful_range(linear(op, f"{topic}/{name}", why, clauses, dtype, *operands, attrs, **keys))


def scale_shape(shape: Sequence[int], attrs: dict[str, int] | None) -> list[int]:
    """Without attributes, that of one scale for the whole tensor."""
    if attrs is None:
        return []
    axis, block_size = attrs.get("axis", 1), attrs.get("block_size")
    return list(blocked_shape(shape, axis, block_size)) if block_size else [shape[axis]]


def plain(op: str, dtype: str, shape: Sequence[int], attrs: dict[str, int] | None = None) -> list[dict]:
    """Operands that give one result in every float type, with scales that differ between neighbours."""
    scales, limit = scale_shape(shape, attrs), _LARGEST_REAL[dtype]
    x = drawn("x", shape, *((-limit, limit) if op == QUANTIZE else _QUANTIZED_VALUES[dtype]))
    if prod(scales) <= _MOST_SPELLED_OUT:
        scale = tensor(np.resize(_SCALES_WITHOUT_TIES, scales))
    else:  # These make ties, but only under a power of two, where one result is right.
        scale = drawn("scale", scales, 1, 5 if op == QUANTIZE and not is_float8(dtype) else 8)
    return [x, scale, zero_points(op, dtype, scales)]


def zero_points(op: str, dtype: str, shape: list[int]) -> dict:
    if is_float8(dtype):
        return pattern_input(dtype, shape, 0, 0) | {"dtype": dtype} if shape else tensor(0, dtype=dtype)
    low, high = _QUANTIZED_VALUES[dtype]
    if op == QUANTIZE:  # Further in, so that few results saturate.
        low, high = low + 4, high - 4
    if not shape:
        return tensor((high - 2) | 1 if low >= 0 else (low + 1) | 1, dtype=dtype)
    return drawn("zero point", shape, low, high, dtype=dtype)


def refused(
    op: str, name: str, why: str, dtypes: Sequence[str], shapes: Sequence[list[int]], attrs: dict[str, int]
) -> Case:
    """An invalid call with operands of these shapes. Its checks differ in the quantised type."""
    x, scale, zero_point = (np.ones(shape) for shape in shapes)
    prefix = "y" if op == QUANTIZE else "x"
    inputs = {
        "x": tensor(x, dtype="float32") if op == QUANTIZE else tensor(x),
        f"{prefix}_scale": tensor(scale, dtype="float32"),
        f"{prefix}_zero_point": tensor(0 * zero_point),
    }
    return make(op, name, why, ".invalid", inputs, attrs, dtypes, since=2, **refusal(shapes[0]))


def described(shape: Sequence[int], attrs: dict[str, int]) -> str:
    """Such as 3x70-axis-1-by-32."""
    words = ["x".join(map(str, shape)), f"axis-{attrs.get('axis', 'default')}".replace("--", "-minus-")]
    return "-".join([*words, f"by-{attrs['block_size']}"] if "block_size" in attrs else words)
