"""Faults of matmul in its tiles and cache blocks."""

from collections.abc import Callable
from math import prod

import numpy as np

from opspec.faults.call import Array, Call, put
from opspec.faults.common.sizes import LOW, TAILS, declare_along
from opspec.faults.declaration import fault
from opspec.faults.matrices.product import MATMUL, ROUTINES, columns, count, finish, matrices, rows, stacked
from opspec.faults.problem import Problem

EXTENTS: dict[str, Callable[[Problem], int]] = {"M": rows, "K": lambda p: p.shape[-1], "N": columns}


def _without(c: Call, where: tuple[slice, ...]) -> Array:
    return put(stacked(c, c.right), where).reshape(c.right.shape)


def _past(blocks: dict[str, int]) -> Callable[[Problem], bool]:
    return lambda p: all(EXTENTS[axis](p) > block for axis, block in blocks.items())


declare_along("matrices", MATMUL, count, lambda c, start: _without(c, np.s_[start:,]))
declare_along("rows", MATMUL, rows, lambda c, start: _without(c, np.s_[:, start:]))
declare_along("columns", MATMUL, columns, lambda c, start: _without(c, np.s_[:, :, start:]))


def _declare_corner(height: int, width: int) -> None:
    name = f"the corner after the last full tile of {height}x{width} lost"

    @fault(name, TAILS, MATMUL, when=_past({"M": height, "N": width}))
    def _(c: Call) -> Array:
        return _without(c, np.s_[:, rows(c) // height * height :, columns(c) // width * width :])


_declare_corner(6, 16)
_declare_corner(16, 32)


def _declare_leftover_rows(leftover: int) -> None:
    name = f"the code for {leftover} leftover rows of 6 loses the last"
    declare = fault(name, TAILS, MATMUL, when=lambda p: rows(p) > 6 and rows(p) % 6 == leftover)
    declare(lambda c: _without(c, np.s_[:, -1:]))


for _leftover in (2, 5):
    _declare_leftover_rows(_leftover)


def _declare_tails(routine: str, when: Callable[[Problem], bool]) -> None:
    @fault(f"the routine for {routine} loses the terms after 16", TAILS, MATMUL, when=when)
    def _(c: Call) -> Array:
        (a, b), kept = matrices(c), c.shape[-1] // 16 * 16 or None
        return finish(c, a[..., :kept] @ b[:, :kept])

    @fault(f"the routine for {routine} stops at 256 terms", LOW, MATMUL, when=when)
    def _(c: Call) -> Array:
        a, b = matrices(c)
        return finish(c, a[..., :256] @ b[:, :256])


for _routine, _when in ROUTINES.items():
    _declare_tails(_routine, _when)


def _declare_blocks_of_k(block: int) -> None:
    @fault(f"each block of {block:,} terms stored over the one before", LOW, MATMUL, when=_past({"K": block}))
    def _(c: Call) -> Array:
        (a, b), start = matrices(c), (c.shape[-1] - 1) // block * block
        return finish(c, a[..., start:] @ b[:, start:])

    def full(p: Problem) -> bool:
        return p.shape[-1] > block and p.shape[-1] % block == 0

    @fault(f"a full last block of {block:,} terms lost", LOW, MATMUL, when=full)
    def _(c: Call) -> Array:
        a, b = matrices(c)
        return finish(c, a[..., :-block] @ b[:, :-block])


for _block in (128, 384, 1024):
    _declare_blocks_of_k(_block)


def _declare_stale_panel(name: str, blocks: dict[str, int]) -> None:
    """Past a block on each of these axes at once, the terms come from the first block of the first axis."""
    text = " and ".join(f"{block:,} on {axis}" for axis, block in blocks.items())

    @fault(f"the wrong panel of {name} used past {text}", LOW, MATMUL, when=_past(blocks))
    def _(c: Call) -> Array:
        (a, b), (axis, block) = matrices(c), next(iter(blocks.items()))
        wrapped = np.arange(EXTENTS[axis](c)) % block
        if name == "a":
            wrong_a, wrong_b = a.take(wrapped, "_MK".index(axis)), b
        else:
            wrong_a, wrong_b = a, b.take(wrapped, "_KN".index(axis))
        m, k, n = (np.s_[blocks.get(axis, 0) :] for axis in EXTENTS)
        sums = a @ b
        sums[:, m, n] += wrong_a[:, m, k] @ wrong_b[:, k, n] - a[:, m, k] @ b[:, k, n]
        return finish(c, sums)


_declare_stale_panel("a", {"M": 768, "K": 512})
_declare_stale_panel("a", {"M": 512, "N": 512})
_declare_stale_panel("a", {"M": 128, "N": 4096})
_declare_stale_panel("b", {"N": 4096, "K": 256})
_declare_stale_panel("b", {"K": 1024, "N": 256})
_declare_stale_panel("b", {"K": 512, "M": 256, "N": 256})


@fault(
    "a large b packed for the first matrix only", "batch", MATMUL, when=_past({"M": 64, "K": 256, "N": 64})
)
def _(c: Call) -> Array:
    a, b = matrices(c)
    return finish(c, a @ b[:1])


@fault(
    "threads lose the rest of the rows",
    LOW,
    MATMUL,
    when=lambda p: prod(f(p) for f in EXTENTS.values()) > 1 << 24,
)
def _(c: Call) -> Array:
    return _without(c, np.s_[:, rows(c) // 2 * 2 :])
