"""What a fused kernel does to a finished sum: add a residual, then clamp."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from opspec.operators.arithmetic import require, widen
from opspec.operators.record import Attribute, Operand

Array = np.ndarray


def add_residual(sums: Array, residual: Array | None) -> Array:
    if residual is None:
        return sums
    require(residual.shape == sums.shape, f"residual must have the result's shape, {list(sums.shape)}")
    return sums + widen(residual)


def clamp(y: Array, low: float | None, high: float | None) -> Array:
    require(low is None or high is None or low <= high, "clamp_min must not be above clamp_max")
    if low is not None:
        y = np.maximum(y, low)
    if high is not None:
        y = np.minimum(y, high)
    return np.asarray(y)


def clamp_quantized(y: Array, low: int | None, high: int | None) -> Array:
    limits = np.iinfo(y.dtype)
    for bound in (low, high):
        require(bound is None or limits.min <= bound <= limits.max, f"a clamp must be a value of {y.dtype}")
    return clamp(y, low, high).astype(y.dtype)


RESIDUAL = Operand("residual", "Added after the bias; of the result's shape", optional=True, opt_in_since=2)
CLAMP_MIN = Attribute("clamp_min", "float", "The least result", None, opt_in_since=2, neutral=-np.inf)
CLAMP_MAX = Attribute("clamp_max", "float", "The greatest result", None, opt_in_since=2, neutral=np.inf)
CLAMPS = (CLAMP_MIN, CLAMP_MAX)
CLAMP_NAMES = (CLAMP_MIN.name, CLAMP_MAX.name)
QUANTIZED_CLAMPS = (
    replace(CLAMP_MIN, kind="int", doc="The least result, as a quantised value", neutral=-(2**31)),
    replace(CLAMP_MAX, kind="int", doc="The greatest result, as a quantised value", neutral=2**31 - 1),
)
