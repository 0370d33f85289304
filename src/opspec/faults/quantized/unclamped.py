"""Routines and tails of the requantising products that lack one end of the clamp."""

from collections.abc import Callable, Sequence
from math import prod

import numpy as np
from numpy.typing import ArrayLike

from opspec.faults.call import Array, Call
from opspec.faults.quantized.clamps import NAMES, clamp_fault
from opspec.faults.quantized.product import (
    QLINEAR_CONVS,
    TRANSPOSED,
    bias,
    has_one_row,
    multiplier,
    sources,
    window_of,
)
from opspec.operators.groups import MATMULS, REQUANTIZING

FAST, TAILS, MATMUL = "fast paths", "vector tails", ["qlinear_matmul"]


def _declare_missing(name: str, kind: str, ops: Sequence[str], where: Callable[[Call], ArrayLike]) -> None:
    """Each limit is an instruction of its own, so a routine can lack either."""
    for limit in NAMES:

        def wrong(c: Call, limit: str = limit) -> Array:
            return np.where(where(c), c.run(**{limit: None}), c.right)

        clamp_fault(f"no {limit} {name}", kind, ops)(wrong)


def _tail(c: Call, axis: int, block: int) -> Array | bool:
    if not -c.right.ndim <= axis < c.right.ndim:
        return False
    size = c.right.shape[axis]
    return np.indices(c.right.shape, sparse=True)[axis] >= (size // block * block or size)


def _channel_axis(c: Call) -> int:
    return -1 if c.op.name in MATMULS else 1


def _row_axis(c: Call) -> int:
    return -2 if c.op.name in MATMULS else -1


def _taps_missing(c: Call) -> Array:
    """[taps, extents of y]"""
    return (sources(c, window_of(c)) == prod(c.shape[2:])).reshape(-1, *c.right.shape[2:])


def _declare_channel_tail(block: int) -> None:
    name = f"after the last full block of {block} channels"
    _declare_missing(name, TAILS, REQUANTIZING, lambda c: _tail(c, _channel_axis(c), block))


_declare_channel_tail(4)
_declare_channel_tail(16)
_declare_missing(
    "after the last full tile of 4 rows or positions",
    TAILS,
    REQUANTIZING,
    lambda c: _tail(c, _row_axis(c), 4),
)
_declare_missing(
    "in the corner after the last full tiles",
    TAILS,
    REQUANTIZING,
    lambda c: _tail(c, _row_axis(c), 4) & _tail(c, _channel_axis(c), 8),
)
_declare_missing("without a bias", FAST, REQUANTIZING, lambda c: not np.any(bias(c)))
_declare_missing("with a bias", FAST, REQUANTIZING, lambda c: bool(np.any(bias(c))))
_declare_missing("with a scale for each channel", FAST, REQUANTIZING, lambda c: multiplier(c).size > 1)
_declare_missing("in the 1x1 shortcut", FAST, QLINEAR_CONVS, lambda c: prod(c["w"].shape[2:]) == 1)
_declare_missing("in the depthwise shortcut", FAST, QLINEAR_CONVS, lambda c: 1 < c.groups == c.shape[1])
_declare_missing("when there is a stride", FAST, QLINEAR_CONVS, lambda c: max(c["strides"]) > 1)
_declare_missing(
    "with scales per row and per column",
    FAST,
    MATMUL,
    lambda c: min(c["a_scale"].size, c["b_scale"].size) > 1,
)
_declare_missing("at the border", "padding", ["qlinear_conv"], lambda c: _taps_missing(c).any(0))
_declare_missing(
    "in the cells that no tap reaches", "padding", QLINEAR_CONVS, lambda c: _taps_missing(c).all(0)
)
_declare_missing(
    "in the cells that no tap reaches, with groups",
    "padding",
    [TRANSPOSED],
    lambda c: _taps_missing(c).all(0) & (c.groups > 1),
)
_declare_missing("in the one-row shortcut", FAST, MATMUL, has_one_row)
_declare_missing(
    "in the one-column shortcut", FAST, MATMUL, lambda c: c["b"].ndim == 1 or c["b"].shape[-1] == 1
)


def _declare_endings(routine: str, op: str, takes: Callable[[Call], bool]) -> None:
    """A routine has an ending for each signedness, and for scales per channel."""

    def declare(ending: str, dtype: str, per_channel: bool) -> None:
        def where(c: Call) -> bool:
            return takes(c) and c.dtype == dtype and (multiplier(c).size > 1) == per_channel

        _declare_missing(f"in {routine}, with {ending}", FAST, [op], where)

    declare("scales per channel", "int8", True)
    declare("one scale", "int8", False)
    declare("uint8", "uint8", False)


def _has_window(c: Call, size: int, stride: int) -> bool:
    return c["w"].shape[2:] == (size, size) and tuple(c["strides"]) == (stride, stride)


def _declare_depthwise(size: int, stride: int) -> None:
    routine = f"the depthwise {size}x{size} of stride {stride}"
    _declare_endings(
        routine, "qlinear_conv", lambda c: 1 < c.groups == c.shape[1] and _has_window(c, size, stride)
    )


_declare_endings("the 7x7 stem", "qlinear_conv", lambda c: c.shape[1] == 3 and _has_window(c, 7, 2))
_declare_depthwise(3, 2)
_declare_depthwise(5, 1)
_declare_depthwise(5, 2)
_declare_endings(
    "one row of over 1,024 terms", "qlinear_matmul", lambda c: has_one_row(c) and c.shape[-1] > 1024
)
