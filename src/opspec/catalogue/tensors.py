"""Turn a case's descriptions of tensors into arrays, and arrays into digests."""

import hashlib
import re
from functools import lru_cache
from math import prod
from typing import Any

import ml_dtypes
import numpy as np

from opspec.catalogue.schema import FLOAT8S, FLOATS, Formula, Patterns, View
from opspec.worker import NIBBLES, row_major

_NUMBER = re.compile(r"[-+]?(([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[-+]?[0-9]+)?|\.?inf(inity)?|\.?nan)", re.I | re.A)
_SMALL_INTEGERS = re.compile(r"(?:\s*+-?[0-9]{1,15}+(?!\S))*+\s*", re.A)
_HEX = re.compile(r"(0x)?[0-9a-f]+", re.I | re.A)
_QUIET_NAN = {"float16": 0x7E00, "bfloat16": 0x7FC0, "float32": 0x7FC00000, "float64": 0x7FF8 << 48}
_QUIET_NAN |= {"float8_e4m3fn": 0x7F, "float8_e5m2": 0x7E}
# Worked out now: a kernel in this process may ask first, with subnormals flushed, and NumPy keeps its answer.
_FLOAT_INFO = {
    name: (float(info.eps) / 2, float(info.smallest_subnormal), float(info.smallest_normal), float(info.max))
    for name, info in zip(_QUIET_NAN, map(ml_dtypes.finfo, _QUIET_NAN))
}


def _text(source: Any, shape: list[int] | None) -> str:
    """Text as it is, a list joined, and nested lists only if they have the tensor's shape."""
    if isinstance(source, str):
        return source.replace(",", " ")
    if not isinstance(source, list):
        raise ValueError("expected numbers, as text or as a list")
    if all(isinstance(item, str) for item in source):
        return " ".join(source).replace(",", " ")
    nested = np.array(source, dtype=object)
    if [n for n in nested.shape if n != 1] != [n for n in shape or [] if n != 1] or not all(
        isinstance(item, str) for item in nested.flat
    ):
        raise ValueError(f"nested lists must have the shape {shape}")
    return " ".join(nested.flat)


def _shaped(array: np.ndarray, shape: list[int]) -> np.ndarray:
    if array.size != prod(shape):
        raise ValueError(f"the shape {shape} needs {prod(shape)} values, but there are {array.size}")
    return array.reshape(shape)


def _number(token: str) -> float:
    if not _NUMBER.fullmatch(token):
        raise ValueError(f"{token[:40]!r} is not a number")
    if token[-1].isalpha():
        return float(token.replace(".", ""))
    value = float(token)
    underflows = value == 0 and token.lower().partition("e")[0].strip("+-0.")
    if underflows or abs(value) == np.inf or (token.lstrip("+-").isdigit() and int(token) != value):
        raise ValueError(f"float64, which numbers are read as, cannot hold {token[:40]}")
    return value


def parse_numbers(source: Any, shape: list[int]) -> np.ndarray:
    text = _text(source, shape)
    tokens = text.split()
    if _SMALL_INTEGERS.fullmatch(text):
        return _shaped(np.array(list(map(float, tokens)), np.float64), shape)
    values = {token: _number(token) for token in dict.fromkeys(tokens)}  # Many are alike, and this is slow.
    return _shaped(np.array([values[token] for token in tokens], np.float64), shape)


def bit_width(dtype: str) -> int:
    return 4 if dtype in NIBBLES else 8 * np.dtype(dtype).itemsize


def parse_hex(source: Any, dtype: str, shape: list[int] | None = None) -> np.ndarray:
    width, tokens = np.dtype(dtype).itemsize, _text(source, shape).split()
    for token in dict.fromkeys(tokens):
        if not _HEX.fullmatch(token) or int(token, 16) >= 2 ** bit_width(dtype):
            raise ValueError(f"{token[:40]!r} is not a {bit_width(dtype)}-bit pattern in hexadecimal")
    bits = np.array([int(token, 16) for token in tokens], f"u{width}")
    return bits if shape is None else _shaped(bits, shape)


@np.errstate(all="ignore")
def require_held(values: np.ndarray, dtypes: list[str]) -> None:
    for dtype in dtypes:
        held = values.astype(dtype).astype(np.float64)
        if held.tobytes() != values.tobytes():
            lost = (held != values) & ~(np.isnan(values) & np.isnan(held))
            if lost.any():
                value, nearest = values[lost][0], held[lost][0]
                advice = f"; the nearest is {nearest}" if dtype in (*FLOATS, *FLOAT8S) else ""
                raise ValueError(f"{dtype} cannot hold {value}{advice}")


def require_formula(formula: Formula, shape: list[int], dtypes: list[str]) -> None:
    if formula.fall is not None and formula.fall >= len(shape):
        raise ValueError(f"fall names axis {formula.fall}, but the shape is {shape}")
    _require_range(formula.low, formula.high, formula.fall is not None, *dtypes)


@lru_cache
def _require_range(low: int, high: int, negated: bool, *dtypes: str) -> None:
    if low > high or low == high == 0:
        raise ValueError("a formula needs a non-zero integer from low to high")
    # A type that holds two neighbouring integers holds every smaller one.
    edges = np.array([low, min(low + 1, high), max(high - 1, low), high], np.float64)
    require_held(np.append(edges, -edges) if negated else edges, list(dtypes))


@lru_cache(maxsize=4)  # A case asks once for each of its dtypes.
def from_formula(formula: Formula, shape: tuple[int, ...]) -> np.ndarray:
    h = np.arange(prod(shape), dtype=np.uint32)
    h += formula.seed * 0x9E3779B9 % 2**32
    for multiplier in (0x85EBCA6B, 0xC2B2AE35):
        h ^= h >> 16
        h *= multiplier
    h ^= h >> 16
    spans_zero = formula.low <= 0 <= formula.high
    count = formula.high - formula.low + 1 - spans_zero
    h -= h // count * count  # NumPy vectorises a division, but not a remainder.
    values = h.view(np.int32).reshape(shape)
    values += formula.low
    if spans_zero:
        values += values >= 0
    if formula.fall is not None:
        np.moveaxis(values, formula.fall, 0)[shape[formula.fall] // 2 :] *= -1
    return values


def from_patterns(patterns: Patterns, shape: list[int], dtype: str) -> np.ndarray:
    first, step = (parse_hex(number, dtype, []) for number in (patterns.first, patterns.step))
    offsets = parse_hex(patterns.offsets, dtype)
    if not offsets.size:
        raise ValueError("patterns needs at least one offset")
    bases = np.arange(-(-prod(shape) // offsets.size), dtype=np.uint32).astype(offsets.dtype, copy=False)
    bases *= step
    bases += first
    bits = (bases[:, None] + offsets).ravel()[: prod(shape)]
    if dtype in NIBBLES:
        bits &= 0xF
    return bits.reshape(shape).view(dtype)


def bits_of(array: np.ndarray) -> np.ndarray:
    return array.view(f"u{array.itemsize}")


@np.errstate(all="ignore")
def values_digest(array: np.ndarray) -> str:
    values = np.add(array.ravel(), 0.0, dtype=np.float64)  # Turns -0 into +0.
    if np.isnan(values.max(initial=0)):
        values[np.isnan(values)] = np.nan
    return hashlib.sha256(values.data).hexdigest()


@np.errstate(all="ignore")
def bits_digest(array: np.ndarray, any_nan: bool) -> str:
    bits = bits_of(array)
    if any_nan:
        bits = np.where(np.isnan(array), bits.dtype.type(_QUIET_NAN[array.dtype.name]), bits)
    return hashlib.sha256(bits.ravel().data).hexdigest()


def quiet_bit(dtype: str) -> int:
    """The bit that arithmetic sets in a signalling NaN."""
    return 1 << (ml_dtypes.finfo(dtype).nmant - 1)


def float_info(dtype: str) -> tuple[float, float, float, float]:
    """Unit roundoff, smallest subnormal, smallest normal and largest finite value."""
    return _FLOAT_INFO[dtype]


def layout(view: View | None, shape: list[int]) -> dict[str, Any]:
    """A view as the protocol gives it: strides and an offset, in elements."""
    if view is None:
        return {}
    strides = row_major(shape)
    if view == "transposed":
        strides = row_major(shape[::-1])[::-1]
    elif view in ("transposed-matrices", "padded-columns") and len(shape) > 1:
        rows = shape[-2] + 3 if view == "padded-columns" else shape[-2]
        *leading, column, row = row_major([*shape[:-2], shape[-1], rows])
        strides = [*leading, row, column]
    elif view == "padded-matrices" and len(shape) > 2:
        strides = row_major([*shape[:-2], shape[-2] + 3, shape[-1]])
    elif view == "interleaved-matrices" and len(shape) > 2:
        *leading, row, matrix, column = row_major([*shape[:-3], shape[-2], shape[-3], shape[-1]])
        strides = [*leading, matrix, row, column]
    elif view in ("channels-last", "channel-slice") and len(shape) > 2:
        channels = shape[1] + 3 if view == "channel-slice" else shape[1]
        batch, *spatial, channel = row_major([shape[0], *shape[2:], channels])
        strides = [batch, channel, *spatial]
    elif view == "stepped":
        strides = [2 * stride for stride in row_major([*(n + 1 for n in shape[:-1]), *shape[-1:]])]
    elif view == "padded-rows" and shape:
        strides = row_major([*shape[:-1], shape[-1] + 3])
    return {"strides": strides, "offset": {"offset": 1, "channel-slice": 2, "stepped": 3}.get(view, 0)}
