"""Argument checks, and the way into and out of the type that sums are made in."""

from __future__ import annotations

import numpy as np

_BFLOAT16_LEAST_EXPONENT, _BFLOAT16_FRACTION_BITS = -126, 7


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


def widen(x: np.ndarray) -> np.ndarray:
    """To float64. Arrays of Fractions stay as they are: expected values are computed with those."""
    return x if x.dtype == object else x.astype(np.float64)


def round_to(x: np.ndarray, dtype: np.dtype) -> np.ndarray:
    """Round float64 to nearest, ties to even, in one step."""
    if dtype.type.__name__ == "bfloat16":
        # ml_dtypes would go through float32 and round twice, so count whole steps of the target first.
        step = np.maximum(np.frexp(x)[1] - 1, _BFLOAT16_LEAST_EXPONENT) - _BFLOAT16_FRACTION_BITS
        x = np.ldexp(np.rint(np.ldexp(x, -step)), step)
    return np.asarray(x).astype(dtype)
