"""Faults of qlinear_conv_transpose alone: the taps that reach a cell differ from one cell to the next."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from math import prod

import numpy as np

from opspec.faults.call import Array, Call, put
from opspec.faults.common.state import cached, declare_stale
from opspec.faults.declaration import STALE, fault
from opspec.faults.quantized.product import (
    TRANSPOSED,
    bias,
    finish,
    multiplier,
    narrowed,
    product,
    sources,
    window_of,
    wrapped,
)

OPS, RANKS = [TRANSPOSED], (1, 2, 3)
ZERO_POINTS, EXTRA, FAST = "zero points and scales", "remainder and output_padding", "fast paths"


def reached(c: Call) -> Array:
    """[taps, cells of y]: whether the tap brings a cell of x."""
    return sources(c, window_of(c)) < prod(c.shape[2:])


def coverage(c: Call) -> Array:
    """For each cell of an image of y, the number of taps that reach it."""
    return reached(c).sum(0).reshape(c.right.shape[2:])


def shares(c: Call) -> Array:
    """[taps, shape of y]: what each tap adds."""
    p, taps = product(c), prod(c["w"].shape[2:])
    parts = [replace(p, a=p.a[..., tap::taps], b=p.b[..., tap::taps, :]).sums for tap in range(taps)]
    return np.reshape(parts, (taps, *c.right.shape))


def _in_phase(c: Call) -> Array:
    """[taps, cells of y]: whether the tap would bring a cell, if x had no edge."""
    w = window_of(c)
    axes = zip(w.image, w.kernel, w.begins, w.strides, w.dilations)
    return reduce(
        np.kron, [(np.arange(n) + p - np.arange(k)[:, None] * d) % s == 0 for n, k, p, s, d in axes]
    )


def _by_term(c: Call, by_tap: Array) -> Array:
    return np.tile(by_tap, (c.shape[1] // c.groups, 1))


def _declare_zeros(name: str, where: Callable[[Call], Array]) -> None:
    @fault(name, ZERO_POINTS, OPS, ranks=RANKS)
    def _(c: Call) -> Array:
        p = product(c)
        return finish(c, replace(p, b=np.where(_by_term(c, where(c)), 0, p.b)).sums)


_declare_zeros("0 put between the inputs, not the zero point", lambda c: ~_in_phase(c))
_declare_zeros("an inner cell's correction used at the edges", lambda c: _in_phase(c) & ~reached(c))


@fault("the first cell's correction used for every phase of the stride", ZERO_POINTS, OPS, ranks=RANKS)
def _(c: Call) -> Array:
    p, in_phase = product(c), _by_term(c, _in_phase(c))
    corrections = (p.a - p.a_zero) @ in_phase * p.b_zero
    return finish(c, p.sums + corrections - corrections[..., :1])


@fault("the product of the zero points counted for taps that reach nothing", ZERO_POINTS, OPS)
def _(c: Call) -> Array:
    p = product(c)
    return finish(c, p.sums + _by_term(c, ~reached(c)).sum(0) * p.a_zero * p.b_zero)


@fault("the weights' zero point ignored when there is a stride", FAST, OPS)
def _(c: Call) -> Array | None:
    return c.run(w_zero_point=np.zeros_like(c["w_zero_point"])) if max(c["strides"]) > 1 else None


@fault("the first channel's scale used when there is a stride", FAST, OPS)
def _(c: Call) -> Array | None:
    return c.run(w_scale=put(c["w_scale"], ..., c["w_scale"].flat[0])) if max(c["strides"]) > 1 else None


@fault("the phases of the stride ignore the begin pad", FAST, OPS, ranks=RANKS)
def _(c: Call) -> Array:
    begins = tuple(pad // stride * stride for pad, stride in zip(c.begins, c["strides"]))
    return finish(c, product(c, replace(window_of(c), begins=begins)).sums)


@fault("sub-kernels lack the taps after the last whole stride", FAST, OPS, ranks=RANKS)
def _(c: Call) -> Array:
    kept = (slice(k // stride * stride or k) for k, stride in zip(c["w"].shape[2:], c["strides"]))
    used = put(np.zeros(c["w"].shape[2:], bool), tuple(kept), True)
    return finish(c, shares(c)[used.ravel()].sum(0))


@fault("each sub-kernel flipped", "kernel flip", OPS, ranks=RANKS)
def _(c: Call) -> Array:
    w = np.array(c["w"])
    for phase in np.ndindex(*c["strides"]):
        steps = [slice(start, None, stride) for start, stride in zip(phase, c["strides"])]
        taps = (slice(None), slice(None), *steps)
        w[taps] = np.flip(c["w"][taps], tuple(range(2, w.ndim)))
    return c.run(w=w)


@fault("overlapping windows overwrite each other", "dirty output buffer", OPS, ranks=RANKS)
def _(c: Call) -> Array:
    first = reached(c).cumsum(0) == 1
    return finish(c, (shares(c) * first.reshape(-1, 1, 1, *c.right.shape[2:])).sum(0))


@fault("each tap's share rounded by itself", "rounding to integers", OPS)
def _(c: Call) -> Array:
    return narrowed(c, np.rint(shares(c) * multiplier(c)).sum(0) + bias(c) * multiplier(c))


@fault(
    "each tap's share saturates at 16 bits",
    "narrow accumulators",
    OPS,
    when=lambda p: prod(p.shapes["w"][2:]) > 1,
)
def _(c: Call) -> Array:
    return finish(c, shares(c).clip(-(2**15), 2**15 - 1).sum(0))


@fault(
    "the taps' shares added in 16 bits",
    "narrow accumulators",
    OPS,
    when=lambda p: max(p.attrs["strides"]) > 1,
)
def _(c: Call) -> Array:
    return finish(c, wrapped(product(c).sums, 16))


@fault(
    "the taps' shares added in float32",
    "narrow accumulators",
    OPS,
    when=lambda p: prod(p.shapes["w"][2:]) > 1,
)
def _(c: Call) -> Array:
    return finish(c, shares(c).astype(np.float32).sum(0).astype(np.float64))


@fault("the bias added once for each window", "bias axis", OPS, ranks=RANKS)
def _(c: Call) -> Array:
    return finish(c, product(c).sums.reshape(c.right.shape) + bias(c) * np.maximum(coverage(c) - 1, 0))


@fault("no bias in the cells that no tap reaches", EXTRA, OPS, ranks=RANKS)
def _(c: Call) -> Array:
    return np.where(coverage(c), c.right, c.run(b=None))


@fault("0 in the cells that no tap reaches, without a bias", EXTRA, OPS, when=lambda p: "b" not in p.shapes)
def _(c: Call) -> Array:
    return np.where(coverage(c), c.right, np.zeros_like(c.right))


@fault("the cells that no tap reaches never written", "dirty output buffer", OPS, ranks=RANKS, fills=True)
def _(c: Call) -> Array:
    np.copyto(c.out, c.right, where=coverage(c) > 0)
    return c.out


@fault("output_padding ignored", EXTRA, OPS, ranks=RANKS)
def _(c: Call) -> Array:
    return c.right[_before_output_padding(c)]


@fault("the bias alone in the cells that output_padding adds", EXTRA, OPS, ranks=RANKS)
def _(c: Call) -> Array:
    kept = _before_output_padding(c)
    return put(finish(c, np.zeros(c.right.shape)), kept, c.right[kept])


@fault("output_padding put at the start of an axis", EXTRA, OPS, ranks=RANKS)
def _(c: Call) -> Array:
    begins = tuple(np.subtract(c.begins, c["output_padding"]))
    return finish(c, product(c, replace(window_of(c), begins=begins)).sums)


def _before_output_padding(c: Call) -> tuple[slice, ...]:
    return tuple(slice(max(n - extra, 0)) for n, extra in zip(c.right.shape, [0, 0, *c["output_padding"]]))


@fault("w read as [Cout, Cin/G, k...]", "axis order", OPS, ranks=RANKS)
def _(c: Call) -> Array:
    p = product(c)
    return finish(c, replace(p, a=c["w"].reshape(p.a.shape).astype(np.float64)).sums)


@fault("the weights' scales run along axis 0 of w", ZERO_POINTS, OPS)
def _(c: Call) -> Array | None:
    if c["w_scale"].shape != c["w"].shape[:1]:
        return None
    p, scales = product(c), c["w_scale"].astype(np.float64)
    by_term = np.repeat(scales, prod(c["w"].shape[2:])).reshape(c.groups, 1, -1)
    sums = ((p.a - p.a_zero) * by_term) @ (p.b - p.b_zero)
    return finish(c, sums / scales.reshape(c.groups, -1, 1))


@fault("the weights' zero points run along axis 0 of w", ZERO_POINTS, OPS)
def _(c: Call) -> Array | None:
    if c["w_zero_point"].shape != c["w"].shape[:1]:
        return None
    by_term = np.repeat(c["w_zero_point"], prod(c["w"].shape[2:])).reshape(c.groups, 1, -1)
    return finish(c, replace(product(c), a_zero=by_term).sums)


@fault("the weights' scales ordered by channel, then group", "groups", OPS)
def _(c: Call) -> Array | None:
    return c.run(w_scale=c["w_scale"].reshape(-1, c.groups).T.ravel()) if c["w_scale"].size > 1 else None


@fault("the table of inputs kept from the last call with these shapes", STALE, OPS)
def _(c: Call) -> Array:
    return finish(c, product(c, cached(c, [c.shapes, c.right.shape], window_of(c))).sums)


declare_stale("the weights' scales", OPS, lambda c: "w_scale")
