"""Faults of matmul with views, with what lies past an operand, and with what an earlier call left."""

from collections.abc import Callable

import numpy as np

from opspec.faults.call import Array, Call, put
from opspec.faults.common.memory import DIRTY, LAYOUT, OUTSIDE
from opspec.faults.common.state import cached, declare_stale
from opspec.faults.declaration import STALE, fault
from opspec.faults.matrices.product import MATMUL, ROUTINES, columns, has_bias, rows
from opspec.faults.problem import Problem
from opspec.faults.views import at, dense, span, steps_of

Misreading = Callable[[Array], Array]


def _is_transposed(x: Array) -> bool:
    return x.ndim > 1 and steps_of(x)[-2] == 1 < steps_of(x)[-1]


def _flag_lost(x: Array) -> Array:
    return dense(x) if _is_transposed(x) else x


def _columns_without_gaps(x: Array) -> Array:
    return dense(x.swapaxes(-1, -2)).swapaxes(-1, -2) if _is_transposed(x) else x


def _rows_without_gaps(x: Array) -> Array:
    return dense(x) if steps_of(x)[-1:] == [1] else x


def _square_taken_for_dense(x: Array) -> Array:
    return _flag_lost(x) if x.shape[-2:-1] == x.shape[-1:] else x


def _matrices_back_to_back(x: Array) -> Array:
    if x.ndim != 3 or steps_of(x)[0] < x.shape[1] * x.shape[2]:
        return x
    return at(x, 0, x.shape, [x.shape[1] * x.shape[2], *steps_of(x)[1:]])


def batch_folded(x: Array) -> Array:
    """What a kernel takes x to be if, to it, dense rows mean that each matrix starts where the last ended."""
    if x.ndim < 3 or steps_of(x)[-1] != 1 or steps_of(x)[-2] != x.shape[-1]:
        return x
    return dense(x)


def _heads_in_order(x: Array) -> Array:
    return dense(x) if x.ndim > 2 and steps_of(x)[-1] == 1 and steps_of(x)[-3] < steps_of(x)[-2] else x


def _declare_misread(
    name: str, text: str, kind: str, seen: Misreading, when: Callable[[Problem], bool]
) -> None:
    @fault(text, kind, MATMUL, when=when, fills=name == "out")
    def _(c: Call) -> Array | None:
        if not all(x.size for x in c.operands.values()):
            return None
        if name != "out":
            return c.run(**{name: seen(c[name])})
        seen(c.out)[...] = c.right
        return c.out


BATCH_SIZES: dict[str, Callable[[Problem], bool]] = {
    "small matrices": lambda p: 1 < rows(p) < 8,
    "large matrices": lambda p: rows(p) >= 8 and columns(p) >= 32,
    "single rows": lambda p: rows(p) == 1 and columns(p) >= 32,
}
_VECTORISED: dict[str, Callable[[Problem], bool]] = {
    "one long row": lambda p: rows(p) == 1 and min(p.shape[-1], columns(p)) >= 64,
    "one long column": lambda p: columns(p) == 1 and min(p.shape[-1], rows(p)) >= 64,
    "tiles of 16x64": lambda p: rows(p) >= 16 and columns(p) >= 64,
}
for _name in ("a", "b", "out"):
    for _text, _kind, _seen in (
        (f"a transposed {_name} taken for row-major", LAYOUT, _flag_lost),
        (f"the leading dimension of a transposed {_name} ignored", LAYOUT, _columns_without_gaps),
        (f"the leading dimension of {_name} ignored", LAYOUT, _rows_without_gaps),
        (f"the batch stride of {_name} ignored", LAYOUT, _matrices_back_to_back),
        (f"a square transposed {_name} taken for row-major", "ambiguous strides", _square_taken_for_dense),
    ):
        _declare_misread(_name, _text, _kind, _seen, bool)
    for _size, _when in BATCH_SIZES.items():
        _declare_misread(_name, f"the gaps between {_size} of {_name} missed", LAYOUT, batch_folded, _when)
        if _size != "single rows":
            _declare_misread(
                _name, f"interleaved {_size} of {_name} taken in order", LAYOUT, _heads_in_order, _when
            )
    for _routine, _when in (ROUTINES | _VECTORISED).items():
        if (_name, _routine) != ("out", "a dot product"):
            _declare_misread(
                _name, f"the routine for {_routine} takes {_name} for dense", "fast paths", dense, _when
            )


def _declare_bias_misread(routine: str, when: Callable[[Problem], bool], b_transposed: bool) -> None:
    text = f"the routine for {routine} takes the bias for dense"
    if b_transposed:
        text += " if b is transposed"

    @fault(text, "fast paths", MATMUL, when=lambda p: has_bias(p) and columns(p) >= 64 and when(p))
    def _(c: Call) -> Array | None:
        return c.run(bias=dense(c["bias"])) if _is_transposed(c["b"]) == b_transposed else None


for _routine in ("one row", "whole tiles"):
    _declare_bias_misread(_routine, ROUTINES[_routine], False)
    _declare_bias_misread(_routine, ROUTINES[_routine], True)


@fault(
    "later blocks of K added to out as if it were dense",
    LAYOUT,
    MATMUL,
    fills=True,
    when=lambda p: p.shape[-1] > 1024,
)
def _(c: Call) -> Array:
    c.out[...] = first = c.run(a=put(c["a"], np.s_[..., 1024:]))
    dense(c.out)[...] += c.right - first
    return c.out


@fault("the element past b read, times zero", OUTSIDE, MATMUL, when=lambda p: p.shapes["b"][-1] % 4)
def _(c: Call) -> Array | None:
    beyond = at(c["b"], span(c["b"]), [1])[0]
    return c.right + beyond * np.zeros((), c.dtype)


@fault("one row written for an empty result", OUTSIDE, MATMUL, fills=True, when=lambda p: not rows(p))
def _(c: Call) -> None:
    at(c.out, 0, [1])[:] = 0


@fault("a square b transposed in place and left so", OUTSIDE, MATMUL, when=lambda p: len(p.shapes["b"]) == 2)
def _(c: Call) -> None:
    if len(set(c["b"].shape)) == 1:
        c["b"][...] = c["b"].T.copy()


def _added_to_out(c: Call) -> Array:
    return c.out + c.right


for _routine, _when in ROUTINES.items():
    fault(f"the routine for {_routine} adds to what out held", DIRTY, MATMUL, when=_when, fills=True)(
        _added_to_out
    )


declare_stale("packed a", MATMUL, lambda c: "a")
declare_stale("packed b", MATMUL, lambda c: "b")


@fault("the bias kept from a call with these shapes", STALE, MATMUL, when=has_bias)
def _(c: Call) -> Array:
    return c.run(bias=cached(c, [c.dtype, c.shapes], c["bias"].copy()))


@fault("a plan cached without the presence of a bias in its key", STALE, MATMUL)
def _(c: Call) -> Array | None:
    return None if cached(c, [c.dtype, c.shape, c.shapes["b"]], has_bias(c)) else c.run(bias=None)


@fault("a plan cached without M in its key", STALE, MATMUL, when=lambda p: len(p.shape) == 2 and rows(p))
def _(c: Call) -> Array:
    return c.run(a=put(c["a"], np.s_[cached(c, [c.dtype, c.shapes["b"]], rows(c)) :]))


@fault("a plan cached without the strides of b in its key", STALE, MATMUL)
def _(c: Call) -> Array | None:
    was_dense = cached(c, [c.dtype, c.shapes], c["b"].flags.c_contiguous)
    return c.run(b=dense(c["b"])) if was_dense and c["b"].size else None


@fault("an empty call leaves the plan half made", STALE, MATMUL)
def _(c: Call) -> Array | None:
    after_empty, c.memory["empty"] = c.memory.get("empty"), 0 in c.shape
    return np.zeros_like(c.right) if after_empty else None
