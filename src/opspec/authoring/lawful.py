"""The results that a product of integers may have. `arguments` are those of a call, by name."""

from typing import Any

import numpy as np

from opspec.authoring.layers import bias_of, roles
from opspec.authoring.text import numbers
from opspec.catalogue import tensors
from opspec.operators import OPERATORS
from opspec.operators.convolution import OUTPUT_PADDING
from opspec.operators.epilogue import clamp
from opspec.operators.groups import MATRIX_PRODUCTS, SPREADING
from opspec.operators.integer_products import conv_integer, conv_transpose_integer, matmul_integer
from opspec.operators.window import WINDOW

Arguments = dict[str, Any]
Range = tuple[np.ndarray, np.ndarray]


def sums_of(op: str, arguments: Arguments) -> np.ndarray:
    """Without the bias. A factor that is a vector counts as a matrix here, so the sums keep its axis."""
    x, w = (arguments[name] for name in roles(op)[0])
    x_zero, w_zero = (arguments[f"{name}_zero_point"] for name in roles(op)[0])
    if op in MATRIX_PRODUCTS:
        sums = matmul_integer(np.atleast_2d(x), w if w.ndim > 1 else w[:, None], x_zero, w_zero)
    else:
        window = {
            a.name: arguments[a.name] for a in OPERATORS[op].attributes if a in (*WINDOW, OUTPUT_PADDING)
        }
        summing: Any = conv_transpose_integer if op in SPREADING else conv_integer
        sums = summing(x, w, x_zero, w_zero, **window)
    return sums.astype(np.float64)


def reals_of(op: str, arguments: Arguments, sums: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The sums with their bias, and the real value of 1 in each."""

    def along(name: str, axis: int) -> np.ndarray:
        values = arguments[name].astype(np.float64)
        return values.reshape(-1, *[1] * (sums.ndim - 1 - axis % sums.ndim)) if values.ndim == 1 else values

    (x, w), channels = roles(op)[0], -1 if op in MATRIX_PRODUCTS else 1
    if arguments.get(bias_of(op)) is not None:
        sums = sums + along(bias_of(op), channels)
    return sums, along(f"{x}_scale", -2) * along(f"{w}_scale", channels)


def lawful_range(op: str, arguments: Arguments, sums: np.ndarray) -> Range:
    """The least and the greatest value that `quant.gap` allows each element, before any clamp."""
    sums, unit = reals_of(op, arguments, sums)
    multiplier, zero = unit / arguments["y_scale"].item(), arguments["y_zero_point"].item()
    power = 2.0 ** np.floor(np.log2(multiplier * (1 + 2.0**-21)))
    first_rounding = np.where(multiplier < 0.5, np.minimum(power, 0.25), 0)
    real = sums * multiplier
    gap = first_rounding + np.abs(real) * 2.0**-21 + 2.0**-16
    limits = np.iinfo(arguments["y_zero_point"].dtype)
    low, high = np.ceil(real - gap - 0.5), np.floor(real + gap + 0.5)
    return np.clip(low + zero, limits.min, limits.max), np.clip(high + zero, limits.min, limits.max)


def expect_of(lawful: Range, attrs: dict[str, Any], shape: list[int], spelled_out: int) -> dict[str, Any]:
    """Clamped as the attributes say. An element with two lawful values needs a digest with `ties`."""
    low, high = (clamp(end.ravel(), attrs.get("clamp_min"), attrs.get("clamp_max")) + 0.0 for end in lawful)
    ties = np.flatnonzero(low != high)
    if not ties.size and low.size <= spelled_out:
        return {"shape": shape, "data": numbers(low)}
    expect = {"shape": shape, "digest": tensors.values_digest(low)}
    return expect | {"ties": numbers(np.stack([ties, low[ties]], axis=1))} if ties.size else expect
