"""Faults of the extended tier in geometry, sizes and state."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from opspec.faults.call import Array, Call, put
from opspec.faults.declaration import STALE, Abort, fault
from opspec.faults.extended.product import (
    INTEGER_CONVS,
    MATMULS,
    PRODUCTS,
    REQUANTIZING,
    factors,
    finish,
    product,
    window_of,
)
from opspec.faults.memory import at
from opspec.faults.problem import Problem
from opspec.operators import OPERATORS
from opspec.operators.groups import FLOATING

LINEAR = ("quantize_linear", "dequantize_linear")
AXIS_LISTS = ("squeeze", "unsqueeze")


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


@fault(
    "an empty batch is an error",
    "degenerate sizes",
    [op for op in OPERATORS if op not in FLOATING],
    when=lambda p: 0 in p.shape,
)
def _(c: Call) -> None:
    raise Abort


@fault("rank 0 returned as rank 1", "degenerate sizes", [*LINEAR, *MATMULS, "is_inf", "squeeze"])
def _(c: Call) -> Array:
    return np.atleast_1d(c.right)


def _declare_lost(
    what: str, ops: Sequence[str], axis: Callable[[Call], int | None], blocks: Sequence[int]
) -> None:
    """`axis` is one of the result's, or None for the result laid out flat."""

    def lose(c: Call, start: Callable[[int], int]) -> Array | None:
        along = axis(c)
        if not c.right.ndim or (along is not None and not -c.right.ndim <= along < c.right.ndim):
            return None
        result = np.array(c.right)
        lined = result.reshape(-1) if along is None else np.moveaxis(result, along, 0)
        lined[start(len(lined)) :] = 0
        return result

    def tail(block: int) -> None:
        declare = fault(f"the {what} after the last full block of {block} lost", "vector tails", ops)
        declare(lambda c: lose(c, lambda size: size // block * block or size))

    for block in blocks:
        tail(block)
    fault(f"the {what} past 65,535 lost", "sizes past 2^16", ops)(lambda c: lose(c, lambda size: 65535))


_declare_lost("elements", (*LINEAR, "is_inf", *AXIS_LISTS), lambda c: None, (4, 16, 32))
_declare_lost("columns", PRODUCTS, lambda c: -1, (4, 16, 32))
_declare_lost("rows", MATMULS, lambda c: -2, (4, 8))
_declare_lost("channels written", INTEGER_CONVS, lambda c: 1, (4, 16, 32))
_declare_lost("samples", PRODUCTS, lambda c: 0 if c.right.ndim > 2 else 8, ())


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
    return c.run(**{name: at(c[name], 0, c[name].shape)})


@fault("vectors read as if contiguous", "memory layout", (*PRODUCTS, *LINEAR, *AXIS_LISTS))
def _(c: Call) -> Array:
    vectors = {name: at(x, 0, x.shape) for name, x in c.operands.items() if x.ndim == 1 and name != c.first}
    try:
        return c.run(**vectors)
    except ValueError as error:  # What lies between the entries of axes is no axis.
        raise Abort from error


@fault(
    "the sums added to what out held", "dirty output buffer", ["conv_integer", "matmul_integer"], fills=True
)
def _(c: Call) -> Array:
    return c.out + c.right


def _declare_stale(what: str, ops: Sequence[str], name: Callable[[Call], str]) -> None:
    @fault(f"{what} kept from the last call with these shapes", STALE, ops)
    def _(c: Call) -> Array | None:
        key = [c.attrs, {operand: (x.shape, x.dtype) for operand, x in c.operands.items()}]
        old_key, old = c.memory.get("last", (None, None))
        c.memory["last"] = key, np.copy(c[name(c)])
        return c.run(**{name(c): old}) if old_key == key and name(c) in c.operands else None


_declare_stale("the packed weights", PRODUCTS, lambda c: factors(c)[1])
_declare_stale(
    "the zero point", (*PRODUCTS, *LINEAR), lambda c: next(o.name for o in c.op.operands if "zero" in o.name)
)
_declare_stale("the multiplier", REQUANTIZING, lambda c: "y_scale")
_declare_stale("the scale", LINEAR, lambda c: c.op.operands[1].name)
_declare_stale("the threshold", ["non_max_suppression"], lambda c: "iou_threshold")
_declare_stale("the axes", AXIS_LISTS, lambda c: "axes")
