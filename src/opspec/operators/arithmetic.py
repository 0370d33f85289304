"""Argument checks, and the way into and out of the type that sums are made in."""

from __future__ import annotations

import numpy as np

# What NumPy does not know of the types that ml_dtypes adds.
_LEAST_EXPONENT_AND_FRACTION_BITS = {"bfloat16": (-126, 7), "float8_e4m3fn": (-6, 3), "float8_e5m2": (-14, 2)}
_LIMITS = {"int4": (-8, 7), "uint4": (0, 15), "float8_e4m3fn": (-448, 448), "float8_e5m2": (-57344, 57344)}


def require(condition: object, rule: str) -> None:
    if not condition:
        raise ValueError(rule)


def common_dtype(*operands: np.ndarray | None) -> np.dtype:
    dtypes = {operand.dtype for operand in operands if operand is not None}
    require(len(dtypes) == 1, "all operands must have one dtype")
    return dtypes.pop()


def scalar(x: np.ndarray, name: str) -> np.ndarray:
    """ONNX models hold a scalar with rank 0 or as a vector of one."""
    require(x.shape in ((), (1,)), f"{name} must be a scalar")
    return x.reshape(())


def is_float8(dtype: np.dtype | str) -> bool:
    return np.dtype(dtype).type.__name__.startswith("float8")


def limits(dtype: np.dtype | str) -> tuple[int, int]:
    """The least and the greatest finite value of an integer type or a float8 type."""
    return _LIMITS.get(np.dtype(dtype).type.__name__) or (np.iinfo(dtype).min, np.iinfo(dtype).max)


def widen(x: np.ndarray) -> np.ndarray:
    """To float64. Arrays of Fractions stay as they are: expected values are computed with those."""
    return x if x.dtype == object else x.astype(np.float64)


def round_to(x: np.ndarray, dtype: np.dtype) -> np.ndarray:
    """Round float64 to nearest, ties to even, in one step."""
    if dtype.type.__name__ in _LEAST_EXPONENT_AND_FRACTION_BITS:
        # ml_dtypes would go through float32 and round twice, so count whole steps of the target first.
        least_exponent, fraction_bits = _LEAST_EXPONENT_AND_FRACTION_BITS[dtype.type.__name__]
        step = np.maximum(np.frexp(x)[1] - 1, least_exponent) - fraction_bits
        x = np.ldexp(np.rint(np.ldexp(x, -step)), step)
    return np.asarray(x).astype(dtype)
