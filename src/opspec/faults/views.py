"""The memory behind an array, as a C kernel sees it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from opspec.faults.call import Array
from opspec.worker import row_major


def pointer(x: Array) -> int:
    return x.__array_interface__["data"][0]


def at(x: Array, offset: int, shape: Sequence[int], strides: Sequence[int] | None = None) -> Array:
    """What a C kernel finds from x's pointer, counting in elements. NumPy refuses to leave the allocation."""
    memory: Any = x.base
    start = pointer(x) - pointer(memory) + offset * x.itemsize
    steps = [step * x.itemsize for step in (row_major(list(shape)) if strides is None else strides)]
    return np.ndarray(shape, x.dtype, memory, start, steps)


def steps_of(x: Array) -> list[int]:
    """The strides, in elements."""
    return [stride // x.itemsize for stride in x.strides]


def span(x: Array) -> int:
    """The elements from the first to the last, with the gaps between them."""
    return sum((n - 1) * step for n, step in zip(x.shape, steps_of(x))) + 1 if x.size else 0


def dense(x: Array) -> Array:
    """What a kernel that ignores the strides takes x to be."""
    return at(x, 0, x.shape)
