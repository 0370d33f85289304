"""quantize_linear, dequantize_linear and the float8 conversions, on bare bit patterns and flat indices."""

from math import prod
from types import SimpleNamespace

import numpy as np

from tools.proof.arrays import narrow
from tools.proof.floating.rules import need

RANGES = {"int4": (-8, 7), "uint4": (0, 15), "int8": (-128, 127), "uint8": (0, 255)}
# Fraction bits, the exponent's bias, and the first pattern that is not finite.
FORMATS = {"float8_e4m3fn": (3, 7, 0x7F), "float8_e5m2": (2, 15, 0x7C)}


class OptedIn(SimpleNamespace):
    OPSPEC_OPT_IN = ("float8_e4m3fn", "float8_e5m2", "int4", "uint4")


def magnitudes(dtype):
    """The value of each positive pattern, were all of them finite."""
    fraction_bits, bias, _ = FORMATS[dtype]
    exponent, fraction = np.divmod(np.arange(128), 1 << fraction_bits)
    significand = np.where(exponent > 0, 1 << fraction_bits, 0) + fraction
    return np.ldexp(significand, np.maximum(exponent, 1) - bias - fraction_bits)


def values_of(x):
    """In float64."""
    dtype = x.dtype.name
    if dtype in FORMATS:
        table = magnitudes(dtype)
        table[FORMATS[dtype][2] :] = np.nan
        if dtype == "float8_e5m2":
            table[0x7C] = np.inf
        return np.concatenate([table, -table])[x.view(np.uint8)]
    if dtype in ("int4", "uint4"):
        shifted = np.asarray(x.view(np.uint8) << 4)
        return (shifted.view(np.int8 if dtype == "int4" else np.uint8) >> 4).astype(np.float64)
    return x.astype(np.float64)


def nearest_float8(values, dtype, saturate):
    """A search among the midpoints. The two searches differ only at a tie, and then one of them is even."""
    beyond = FORMATS[dtype][2]
    table = magnitudes(dtype)[: beyond + 1]
    below, above = (
        np.searchsorted((table[1:] + table[:-1]) / 2, abs(values), side) for side in ("left", "right")
    )
    patterns = np.minimum(np.where(below % 2, above, below), beyond - 1 if saturate else beyond)
    patterns = np.where(np.isnan(values), 0x7F, patterns) | np.where(np.signbit(values), 0x80, 0)
    return np.asarray(patterns, np.uint8).view(dtype)


def cast(x, to, saturate):
    return (
        nearest_float8(values_of(x), to, saturate) if to in FORMATS else narrow(np.asarray(values_of(x)), to)
    )


def bitcast(x, to):
    need(x.itemsize == np.dtype(to).itemsize)
    return np.frombuffer(x.tobytes(), to).reshape(x.shape)


def scale_index(shape, scale, zero_point, axis, block_size):
    """For each element, where its scale is in the flat scales."""
    need(block_size >= 0)
    need(zero_point is None or zero_point.shape == scale.shape or zero_point.size == scale.size == 1)
    if not block_size and scale.size == 1:
        return np.zeros(shape, int)
    need(axis in range(-len(shape), len(shape)))
    axis %= len(shape)
    length, width = shape[axis], prod(shape[axis + 1 :])
    outer, along, inner = np.indices((prod(shape[:axis]), length, width)).reshape(3, *shape)
    if not block_size:
        need(scale.shape == (length,))
        return along
    blocks = len(range(0, length, block_size))
    need(scale.shape == (*shape[:axis], blocks, *shape[axis + 1 :]))
    return (outer * blocks + along // block_size) * width + inner


def quantizing(divide):
    def quantize_linear(x, y_scale, y_zero_point, axis, block_size):
        index = scale_index(x.shape, y_scale, y_zero_point, axis, block_size)
        quotient = np.asarray(divide(x, y_scale.ravel()[index]), np.float64)
        dtype = "uint8" if y_zero_point is None else y_zero_point.dtype.name
        if dtype in FORMATS:
            return nearest_float8(quotient, dtype, saturate=True)
        zero_point = 0 if y_zero_point is None else np.ravel(values_of(y_zero_point))[index]
        low, high = RANGES[dtype]
        y = np.clip(np.rint(quotient) + zero_point, low, high).astype(int)
        return np.asarray(y & high - low, np.uint8).view(dtype)

    return OptedIn(quantize_linear=quantize_linear)


def dequantizing(working_type):
    def dequantize_linear(x, x_scale, x_zero_point, axis, block_size):
        need(x_zero_point is None or x_zero_point.dtype == x.dtype)
        index = scale_index(x.shape, x_scale, x_zero_point, axis, block_size)
        steps = values_of(x) - (0 if x_zero_point is None else np.ravel(values_of(x_zero_point))[index])
        dtype = working_type or x_scale.dtype
        return (np.asarray(steps).astype(dtype) * x_scale.ravel()[index].astype(dtype)).astype(x_scale.dtype)

    return OptedIn(dequantize_linear=dequantize_linear)


def _by_reciprocal(x, scale):
    return x.astype(np.float32) * (1 / scale.astype(np.float32))


VARIANTS = {
    "float8 by a table and a search": OptedIn(cast=cast, bitcast=bitcast),
    "quotient in the dtype of x": quantizing(np.divide),
    "quotient in float64": quantizing(lambda x, scale: x.astype(np.float64) / scale.astype(np.float64)),
    "float32 reciprocal": quantizing(_by_reciprocal),
    "float32 reciprocal, narrowed product": quantizing(lambda x, s: _by_reciprocal(x, s).astype(x.dtype)),
    "product in float32": dequantizing(np.float32),
    "product in the result's dtype": dequantizing(None),
}
