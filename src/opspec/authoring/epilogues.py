"""An example's opt-in parts: its residual, its clamp, and the bias of a quantised matrix product."""

from collections.abc import Callable, Container
from dataclasses import replace
from math import floor, isfinite

import numpy as np

from opspec.authoring.examples import FITTED, Example
from opspec.operators import OPERATORS
from opspec.operators.epilogue import CLAMP_NAMES

_CLAMPED_SHARE = 0.2  # At each fitted limit.


def opted(example: Example) -> set[str]:
    """The opt-in parameters that it needs."""
    used = {"bias": example.layer.bias, "residual": example.layer.residual}
    used |= {name: limit is not None for name, limit in zip(CLAMP_NAMES, example.clamp)}
    return {name for name in OPERATORS[example.op].added if used.get(name)}


def limited_to(example: Example, takes: Container[str]) -> Example:
    """Without the opt-in parts that are not among these parameters."""
    dropped = {name for name in opted(example) if name not in takes}
    layer = example.layer.but(**dict.fromkeys(dropped & {"bias", "residual"}, False))
    low, high = (None if name in dropped else limit for name, limit in zip(CLAMP_NAMES, example.clamp))
    views = tuple((role, view) for role, view in example.views if role != "residual" or layer.residual)
    return replace(example, layer=layer, clamp=(low, high), views=views)


def clamp_attrs(example: Example, unclamped: Callable[[], np.ndarray]) -> dict[str, float]:
    """`unclamped` gives the results. It is called only if a limit is to be fitted to them."""
    low, high = (
        limit if limit is None or isinstance(limit, str) else _held(example, limit) for limit in example.clamp
    )
    results = unclamped().ravel() if FITTED in example.clamp else np.zeros(0)
    # A fitted limit lies just past a result, so that it changes one even where there are few.
    if isinstance(low, str):
        below = results if high is None or isinstance(high, str) else results[results < high]
        low = _in_range(example, _quantile(below, _CLAMPED_SHARE) + 1)
        low = low if high is None or isinstance(high, str) else min(low, high)
    if isinstance(high, str):
        above = results if low is None else results[results > low]
        high = _in_range(example, _quantile(above, 1 - _CLAMPED_SHARE) - 1)
        high = high if low is None else max(high, _in_range(example, floor(low) + 1))
    return {name: limit for name, limit in zip(CLAMP_NAMES, (low, high)) if limit is not None}


def _quantile(values: np.ndarray, share: float) -> int:
    return floor(np.quantile(values, share, method="nearest")) if values.size else 0


def _in_range(example: Example, limit: int) -> int:
    if example.quantization is None:
        return limit
    limits = np.iinfo(example.quantization.y_dtype)
    return min(max(limit, limits.min), limits.max)


@np.errstate(all="ignore")
def _held(example: Example, limit: float) -> float:
    """The nearest limit that a result can equal, so that one exact result serves every dtype."""
    if example.quantization:
        return _in_range(example, round(limit) + example.quantization.y_zero)
    for dtype in example.dtypes:
        rounded = float(np.array(limit).astype(dtype))
        limit = rounded if isfinite(rounded) else limit
    return int(limit) if limit % 1 == 0 and abs(limit) < 2**53 else limit
