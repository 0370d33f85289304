"""Faults of the products of integers in geometry, sizes and memory, and scales that go stale."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from opspec.faults.call import Array, Call, put
from opspec.faults.common.sizes import declare_lost
from opspec.faults.common.state import declare_stale
from opspec.faults.declaration import fault
from opspec.faults.problem import Problem
from opspec.faults.quantized.product import factors, finish, product, window_of
from opspec.faults.views import dense
from opspec.operators.groups import INTEGER_CONVS, LINEAR, MATMULS, PRODUCTS, REQUANTIZING


def _moved(c: Call, **fields: Any) -> Array:
    return finish(c, product(c, replace(window_of(c), **{k: tuple(v) for k, v in fields.items()})).sums)


def _pointwise(p: Problem) -> bool:
    return set(p.shapes["w"][2:]) == {1}


@fault("kernel flipped", "kernel flip", INTEGER_CONVS, ranks=(1, 2, 3))
def _(c: Call) -> Array:
    return c.run(w=np.flip(c["w"], tuple(range(2, c.rank + 2))))


@fault("strides in reverse axis order", "axis order", INTEGER_CONVS, ranks=(2, 3))
def _(c: Call) -> Array:
    return _moved(c, strides=c["strides"][::-1])


@fault("dilations in reverse axis order", "axis order", INTEGER_CONVS, ranks=(2, 3))
def _(c: Call) -> Array:
    return _moved(c, dilations=c["dilations"][::-1])


@fault("the end pads used as the begins", "padding", INTEGER_CONVS, ranks=(1, 2, 3))
def _(c: Call) -> Array:
    return _moved(c, begins=c.ends)


@fault("pads limited to the kernel's extent less 1", "padding", INTEGER_CONVS)
def _(c: Call) -> Array:
    return _moved(c, begins=np.minimum(c.begins, np.subtract(c["w"].shape[2:], 1) * c["dilations"]))


@fault("dilation ignored when there is a stride", "dilation", INTEGER_CONVS, ranks=(1, 2, 3))
def _(c: Call) -> Array | None:
    return _moved(c, dilations=[1] * c.rank) if max(c["strides"]) > 1 else None


@fault("a 1x1 shortcut that ignores the stride", "fast paths", INTEGER_CONVS, when=_pointwise)
def _(c: Call) -> Array:
    return _moved(c, strides=[1] * c.rank)


@fault("a 1x1 shortcut that ignores the pads", "fast paths", INTEGER_CONVS, when=_pointwise)
def _(c: Call) -> Array:
    return _moved(c, begins=[0] * c.rank)


@fault("a depthwise shortcut that pads with 0", "fast paths", INTEGER_CONVS)
def _(c: Call) -> Array | None:
    padded_with_0 = product(c.changed(x_zero_point=np.zeros((), c.dtype))).b
    return finish(c, replace(product(c), b=padded_with_0).sums) if 1 < c.groups == c.shape[1] else None


@fault("every group reads the first group's input", "groups", INTEGER_CONVS, ranks=(1, 2, 3))
def _(c: Call) -> Array:
    p = product(c)
    return finish(c, replace(p, b=p.b[:, :1]).sums)


@fault("a square right matrix read transposed", "axis order", MATMULS)
def _(c: Call) -> Array | None:
    b = c["b"]
    return c.run(b=b.swapaxes(-1, -2)) if b.ndim > 1 and b.shape[-1] == b.shape[-2] else None


@fault("the first right matrix used for the whole batch", "batch", MATMULS)
def _(c: Call) -> Array | None:
    b = c["b"]
    return c.run(b=np.broadcast_to(b[:1], b.shape)) if b.ndim > 2 else None


@fault("batches paired by their flat index, not broadcast", "batch", MATMULS)
def _(c: Call) -> Array:
    p = product(c)
    batch = p.sums.shape[:-2]
    a, b = (np.resize(m, (*batch, *m.shape[-2:])) for m in (p.a, p.b))
    return finish(c, replace(p, a=a, b=b).sums)


@fault("a vector's axis kept in the product", "degenerate sizes", MATMULS)
def _(c: Call) -> Array:
    return c.right.reshape(product(c).sums.shape)


@fault("only the first sample computed", "batch", PRODUCTS, when=lambda p: len(p.shape) > 2)
def _(c: Call) -> Array:
    return put(c.right, np.s_[1:])


def _batch_axis(c: Call) -> int:
    """For a lone matrix it is an axis that the result lacks, so nothing is lost."""
    return 0 if c.right.ndim > 2 else c.right.ndim


declare_lost("columns", PRODUCTS, lambda c: -1, (4, 16, 32))
declare_lost("rows", MATMULS, lambda c: -2, (4, 8))
declare_lost("channels written", INTEGER_CONVS, lambda c: 1, (4, 16, 32))
declare_lost("samples", PRODUCTS, _batch_axis, ())


def _declare_terms(name: str, kind: str, kept: Callable[[int], int]) -> None:
    @fault(f"the terms of a sum {name} lost", kind, PRODUCTS)
    def _(c: Call) -> Array:
        p = product(c)
        count = kept(p.a.shape[-1])
        return finish(c, replace(p, a=p.a[..., :count], b=p.b[..., :count, :]).sums)


_declare_terms("after the last full block of 4", "vector tails", lambda count: count // 4 * 4 or count)
_declare_terms("after the last full block of 32", "vector tails", lambda count: count // 32 * 32 or count)
_declare_terms("past 1,024", "low size thresholds", lambda count: 1024)
_declare_terms("past 65,535", "sizes past 2^16", lambda count: 65535)


@fault("the second factor read as if contiguous", "memory layout", PRODUCTS)
def _(c: Call) -> Array:
    name = factors(c)[1]
    return c.run(**{name: dense(c[name])})


@fault(
    "the sums added to what out held", "dirty output buffer", ["conv_integer", "matmul_integer"], fills=True
)
def _(c: Call) -> Array:
    return c.out + c.right


def _first_zero_point(c: Call) -> str:
    return next(operand.name for operand in c.op.operands if "zero" in operand.name)


declare_stale("the packed weights", PRODUCTS, lambda c: factors(c)[1])
declare_stale("the zero point", (*PRODUCTS, *LINEAR), _first_zero_point)
declare_stale("the multiplier", REQUANTIZING, lambda c: "y_scale")
declare_stale("the scale", LINEAR, lambda c: c.op.operands[1].name)
