"""Faults of arithmetic that one routine of matmul alone has, and NaN that leaves its row or column."""

from collections.abc import Callable
from functools import partial

import numpy as np

from opspec.catalogue.schema import HALVES
from opspec.faults.call import Array, Call, put
from opspec.faults.layers.precision import (
    HIDDEN,
    NARROW,
    arithmetic,
    as_float32,
    in_blocks,
    in_own_dtype,
    tf32,
)
from opspec.faults.layers.special import SPREAD, skipping_zeros, spread_nan
from opspec.faults.matrices.product import MATMUL, ROUTINES, columns, count, finish, matrices, rows, stacked
from opspec.faults.problem import Problem
from opspec.operators.arithmetic import widen


def _declare_narrow(where: str, when: Callable[[Problem], bool]) -> None:
    def of(dtype: str) -> Callable[[Problem], bool]:
        return lambda p: p.dtype == dtype and when(p)

    arithmetic(f"TF32 used {where}", HIDDEN, MATMUL, when=of("float32"))(tf32)
    arithmetic(f"float32 used {where}", HIDDEN, MATMUL, when=of("float64"))(as_float32)
    for dtype in HALVES:
        arithmetic(f"sums kept in {dtype} {where}", NARROW, MATMUL, when=of(dtype))(in_own_dtype)


for _routine, _when in ROUTINES.items():
    _declare_narrow(f"in the routine for {_routine}", _when)
_declare_narrow("from 32 on every axis", lambda p: min(rows(p), p.shape[-1], columns(p)) >= 32)
arithmetic("partial sums kept in 16 bits", NARROW, MATMUL, when=lambda p: p.dtype in HALVES)(in_own_dtype)


@arithmetic("the halves of a split K stored in 16 bits", NARROW, MATMUL, when=lambda p: p.dtype in HALVES)
def _(c: Call) -> Array | None:
    return in_blocks(c, c.dtype, 2) if c.shape[-1] > 1024 else None


@arithmetic(
    "products rounded to 16 bits", NARROW, MATMUL, when=lambda p: p.dtype in HALVES and p.shape[-1] <= 16
)
def _(c: Call) -> Array:
    a, b = matrices(c)
    return finish(c, widen(c.rounded(a[..., None] * b[:, None])).sum(axis=2))


def _declare_skipping(routine: str, when: Callable[[Problem], bool]) -> None:
    declare = partial(arithmetic, kind=SPREAD, ops=MATMUL, when=when)
    declare(f"the vector loop for {routine} skips zeros of a")(lambda c: skipping_zeros(c, "a", "b"))
    declare(f"the vector loop for {routine} skips zeros of b")(lambda c: skipping_zeros(c, "b", "a"))


_declare_skipping("tiles", lambda p: rows(p) >= 16 and columns(p) >= 64)
_declare_skipping("one row", lambda p: rows(p) == 1 and columns(p) >= 64)
_declare_skipping("one column", lambda p: columns(p) == 1 and p.shape[-1] >= 32)


def _declare_spread(name: str, axis: int, block: int) -> None:
    @arithmetic(name, SPREAD, MATMUL, when=lambda p: count(p) * rows(p) * columns(p) > 1)
    def _(c: Call) -> Array:
        a, b = matrices(c)
        as_batch = c.wide.changed(a=a, b=b)
        return c.rounded(spread_nan(as_batch, axis, block).reshape(c.right.shape))


_declare_spread("NaN spreads to the next matrix", 0, 2)
_declare_spread("NaN spreads over a tile of 4 rows", 1, 4)
_declare_spread("NaN spreads over a tile of 4 columns", 2, 4)


@arithmetic(
    "a row filled up to 4 terms from the next, times zero", SPREAD, MATMUL, when=lambda p: p.shape[-1] % 4
)
def _(c: Call) -> Array:
    spoilt = ~np.isfinite(matrices(c)[0][:, 1:, : -c.shape[-1] % 4]).all(axis=2)
    return put(stacked(c, c.right), np.nonzero(spoilt), np.nan).reshape(c.right.shape)


@arithmetic(
    "the last term read again for the tail, times zero", SPREAD, MATMUL, when=lambda p: p.shape[-1] % 4
)
def _(c: Call) -> Array:
    a, b = matrices(c)
    return finish(c, a @ b + a[..., -1:] * 0)
