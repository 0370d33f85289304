"""A matmul's extents, its operands as batches of matrices, and the routines that a library has for it."""

from collections.abc import Callable
from math import prod

import numpy as np

from opspec.faults.call import Array, Call
from opspec.faults.problem import Problem

MATMUL = ("matmul",)


def rows(p: Problem) -> int:
    return prod(p.shape[-2:-1])


def columns(p: Problem) -> int:
    return prod(p.shapes["b"][1:][-1:])


def stack(p: Problem) -> tuple[int, ...]:
    """The batch axes of the result."""
    return np.broadcast_shapes(p.shape[:-2], p.shapes["b"][:-2])


def count(p: Problem) -> int:
    return prod(stack(p))


def has_bias(p: Problem) -> bool:
    return "bias" in p.shapes


def matrices(c: Call) -> tuple[Array, Array]:
    """a and b in float64, with one batch axis: [B, M, K] and [B, K, N]."""
    a, b = c.wide["a"], c.wide["b"]
    a, b = np.atleast_2d(a), b if b.ndim > 1 else b[:, None]
    a, b = (np.broadcast_to(x, (*stack(c), *x.shape[-2:])) for x in (a, b))
    return a.reshape(count(c), *a.shape[-2:]), b.reshape(count(c), *b.shape[-2:])


def stacked(c: Call, result: Array) -> Array:
    """A copy as [B, M, N]."""
    return np.array(result).reshape(count(c), rows(c), columns(c))


def finish(c: Call, sums: Array) -> Array:
    """From sums as [B, M, N] to the result."""
    return c.rounded((sums + c.wide_bias if has_bias(c) else sums).reshape(c.right.shape))


ROUTINES: dict[str, Callable[[Problem], bool]] = {
    "one row": lambda p: rows(p) == 1 < columns(p),
    "one column": lambda p: columns(p) == 1 < rows(p),
    "a dot product": lambda p: rows(p) == columns(p) == 1,
    "a batch": lambda p: count(p) > 1 and len(p.shapes["b"]) > 2,
    "a batch with one b": lambda p: count(p) > 1 and len(p.shapes["b"]) == 2,
    "whole tiles": lambda p: min(rows(p), p.shape[-1], columns(p)) >= 8,
}
