"""Faults of matmul in its axes, its batches, its bias and its checks of arguments."""

from collections.abc import Callable
from typing import Any

import numpy as np

from opspec.faults.call import Array, Call, put, refit
from opspec.faults.declaration import Abort, accepts, declare_repair, fault
from opspec.faults.matrices.product import (
    MATMUL,
    ROUTINES,
    columns,
    count,
    finish,
    has_bias,
    matrices,
    rows,
    stack,
    stacked,
)
from opspec.faults.problem import Problem

ORDER, BATCH, BIAS, DEGENERATE = "axis order", "batch", "bias axis", "degenerate sizes"


def _declare_for_operand(name: str) -> None:
    def shape(p: Problem) -> tuple[int, ...]:
        return p.shapes[name]

    @fault(f"a square {name} read transposed", ORDER, MATMUL, when=lambda p: shape(p)[-2:-1] == shape(p)[-1:])
    def _(c: Call) -> Array:
        return c.run(**{name: c[name].swapaxes(-1, -2)})

    @fault(
        f"the first matrix of {name} used for the whole batch", BATCH, MATMUL, when=lambda p: shape(p)[:-2]
    )
    def _(c: Call) -> Array:
        first = c[name][(slice(1),) * (c[name].ndim - 2)]
        return c.run(**{name: np.broadcast_to(first, shape(c))})

    @fault(f"the outer batch axis of {name} never stepped", BATCH, MATMUL, when=lambda p: len(shape(p)) > 3)
    def _(c: Call) -> Array:
        return c.run(**{name: np.broadcast_to(c[name][:1], shape(c))})

    @fault(
        f"the batch of {name} repeated whole, not axis by axis", BATCH, MATMUL, when=lambda p: shape(p)[:-2]
    )
    def _(c: Call) -> Array:
        return c.run(**{name: np.resize(c[name], (*stack(c), *shape(c)[-2:]))})

    @fault(
        f"each matrix of {name} repeated in a run", BATCH, MATMUL, when=lambda p: shape(p)[:-2] and count(p)
    )
    def _(c: Call) -> Array:
        flat = c[name].reshape(int(np.prod(shape(c)[:-2])), *shape(c)[-2:])
        return c.run(**{name: flat.repeat(count(c) // len(flat), 0).reshape(*stack(c), *shape(c)[-2:])})


_declare_for_operand("a")
_declare_for_operand("b")


@fault("a square result written transposed", ORDER, MATMUL, when=lambda p: rows(p) == columns(p) > 1)
def _(c: Call) -> Array:
    return c.right.swapaxes(-1, -2)


@fault("square operands multiplied in the wrong order", ORDER, MATMUL)
def _(c: Call) -> Array | None:
    return (
        c.run(a=c["b"], b=c["a"]) if len({*c.shape[-2:], *c.shapes["b"][-2:]}) == 1 < len(c.shape) else None
    )


@fault(
    "batch axes lined up from the left", BATCH, MATMUL, when=lambda p: 2 < len(p.shapes["b"]) < len(p.shape)
)
def _(c: Call) -> Array | None:
    b = np.expand_dims(c["b"], -3)
    return c.run(b=b) if b.shape[0] == c.shape[0] else None


@fault("only the first matrix of a batch computed", BATCH, MATMUL, when=lambda p: count(p) > 1)
def _(c: Call) -> Array:
    return put(stacked(c, c.right), np.s_[1:]).reshape(c.right.shape)


@fault("a vector's axis kept in the product", DEGENERATE, MATMUL)
def _(c: Call) -> Array:
    return c.right.reshape(*stack(c), rows(c), columns(c))


@fault("an empty sum is an error", DEGENERATE, MATMUL, when=lambda p: p.shape[-1] == 0)
def _(c: Call) -> None:
    raise Abort


@fault("an empty b is an error", DEGENERATE, MATMUL, when=lambda p: 0 in p.shapes["b"] and 0 not in p.shape)
def _(c: Call) -> None:
    raise Abort


@fault("a batch axis of 1 against one of 0 gives 1", DEGENERATE, MATMUL, when=lambda p: count(p) == 0)
def _(c: Call) -> Array | None:
    return refit(c.right, (1, *c.right.shape[1:])) if 1 in (c.shape[0], c.shapes["b"][0]) else None


def _with_bias(name: str, bias: Callable[[Call], Any], when: Callable[[Problem], object] = bool) -> None:
    """`bias` gives what is added to the sums, which are [B, M, N]."""

    @fault(name, BIAS, MATMUL, when=lambda p: has_bias(p) and when(p))
    def _(c: Call) -> Array:
        return c.rounded((np.matmul(*matrices(c)) + bias(c)).reshape(c.right.shape))


def _only(c: Call, where: Any) -> Array:
    return put(np.zeros((count(c), rows(c), columns(c))), where, 1) * c.wide_bias


_with_bias("bias ignored", lambda c: 0)
_with_bias("the bias added along the rows", lambda c: c.wide_bias[:, None], lambda p: rows(p) == columns(p))
_with_bias("the bias added to the first matrix only", lambda c: _only(c, np.s_[:1]))
_with_bias("the bias added to the first 8 rows only", lambda c: _only(c, np.s_[:, :8]))
_with_bias("no bias after the last full vector of 8", lambda c: _only(c, np.s_[..., : columns(c) // 8 * 8]))
_with_bias("no bias when K is 0", lambda c: 0, lambda p: p.shape[-1] == 0)
_with_bias("no bias in an outer product", lambda c: 0, lambda p: p.shape[-1] == 1)
for _name, _when in ROUTINES.items():
    _with_bias(f"no bias in the routine for {_name}", lambda c: 0, _when)


def _declare_bias_in_blocks(block: int) -> None:
    name = f"the bias added for each block of {block:,} terms"
    _with_bias(name, lambda c: c.wide_bias * -(-c.shape[-1] // block), lambda p: p.shape[-1] > block)
    name = f"the bias starts again after {block:,} columns"
    _with_bias(name, lambda c: np.resize(c.wide_bias[:block], columns(c)), lambda p: columns(p) > block)


for _block in (16, 256, 4096):
    _declare_bias_in_blocks(_block)


@fault("the last term of a dot product lost", "fast paths", MATMUL, when=ROUTINES["a dot product"])
def _(c: Call) -> Array:
    a, b = matrices(c)
    return finish(c, a[..., :-1] @ b[:, :-1])


def _common_terms(c: Call) -> dict[str, Array]:
    if not (c["a"].ndim and c["b"].ndim):
        return {}
    terms = c.shape[-1]
    return {"b": c["b"][..., :terms, :] if c["b"].ndim > 1 else c["b"][:terms]}


def _k_broadcast(c: Call) -> dict[str, Array]:
    return {"a": c["a"].repeat(len(c["b"]), -1)} if c.shape[-1:] == (1,) and c["b"].ndim == 2 else {}


def _batch_of_a(c: Call) -> dict[str, Array]:
    return {"b": np.resize(c["b"], (*c.shape[:-2], *c["b"].shape[-2:]))} if c["b"].ndim > 2 else {}


def _batch_reshaped(c: Call) -> dict[str, Array]:
    return {"b": c["b"].reshape(*c.shape[:-2], *c["b"].shape[-2:])} if c["b"].ndim > 2 else {}


def _bias_as(change: Callable[[Array, int], Array]) -> Callable[[Call], dict[str, Array]]:
    return lambda c: {"bias": change(c["bias"], columns(c))} if has_bias(c) else {}


declare_repair("extra rows of b ignored", MATMUL, _common_terms)
declare_repair("a K of 1 broadcast", MATMUL, _k_broadcast)
declare_repair(
    "a scalar taken as a vector", MATMUL, lambda c: {name: np.atleast_1d(c[name]) for name in "ab"}
)
declare_repair("b's batch cut or repeated to fit a's", MATMUL, _batch_of_a)
declare_repair("batches with equally many matrices paired", MATMUL, _batch_reshaped)
declare_repair("a bias of one value broadcast", MATMUL, _bias_as(lambda bias, n: np.broadcast_to(bias, n)))
declare_repair("extra values of the bias ignored", MATMUL, _bias_as(lambda bias, n: np.atleast_1d(bias)[:n]))
declare_repair("the rank of the bias not checked", MATMUL, _bias_as(lambda bias, n: bias.reshape(n)))
declare_repair(
    "mixed dtypes converted", MATMUL, lambda c: {n: x.astype(c.dtype) for n, x in c.operands.items()}
)


@accepts("a bias added although b is a vector", MATMUL)
def _(c: Call) -> Array | None:
    return c.run(bias=None) + c["bias"] if has_bias(c) and c["b"].ndim == 1 else None


@accepts("an empty product returns before its checks", MATMUL)
def _(c: Call) -> Array | None:
    return np.zeros((rows(c), columns(c)), c.dtype) if 0 in c.shape else None
