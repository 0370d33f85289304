"""Faults in the sums of the products of integers: zero points and accumulators."""

from dataclasses import replace

import numpy as np

from opspec.faults.call import Array, Call
from opspec.faults.declaration import fault
from opspec.faults.quantized.product import factors, finish, product, wrapped, zero_point
from opspec.operators.groups import INTEGER_CONVS, MATMULS, PRODUCTS, REQUANTIZING

ZERO_POINTS, NARROW = "zero points and scales", "narrow accumulators"


def _declare_for_factor(side: str, index: int) -> None:
    @fault(f"the {side} factor's zero point ignored", ZERO_POINTS, PRODUCTS)
    def _(c: Call) -> Array:
        name = factors(c)[index]
        return c.run(**{f"{name}_zero_point": np.zeros_like(zero_point(c, name))})

    @fault(f"the {side} factor read with the other signedness", ZERO_POINTS, PRODUCTS)
    def _(c: Call) -> Array:
        name = factors(c)[index]
        other = "int8" if c[name].dtype == np.uint8 else "uint8"
        return c.run(**{name: c[name].view(other), f"{name}_zero_point": zero_point(c, name).view(other)})

    @fault(f"-128 in the {side} factor read as -127", ZERO_POINTS, PRODUCTS)
    def _(c: Call) -> Array:
        name = factors(c)[index]
        return c.run(**{name: np.maximum(c[name].astype(int), -127).astype(c[name].dtype)})

    @fault(f"the {side} factor's first zero point used for all", ZERO_POINTS, PRODUCTS if index else MATMULS)
    def _(c: Call) -> Array:
        name = factors(c)[index]
        return c.run(**{f"{name}_zero_point": np.full_like(zero_point(c, name), zero_point(c, name).flat[0])})


_declare_for_factor("first", 0)
_declare_for_factor("second", 1)


@fault("zero points subtracted in 8 bits", ZERO_POINTS, PRODUCTS)
def _(c: Call) -> Array:
    p = product(c)
    return finish(c, wrapped(p.a - p.a_zero, 8) @ wrapped(p.b - p.b_zero, 8))


@fault("the input's zero point negated in 8 bits", ZERO_POINTS, REQUANTIZING)
def _(c: Call) -> Array | None:
    p, name = product(c), factors(c)[0]
    if c.dtype != "int8" or (zero_point(c, name) != -128).any():
        return None
    # -(-128) is -128 again, so each input counts for 256 less.
    return finish(c, (replace(p, a=p.a - 256) if name == "a" else replace(p, b=p.b - 256)).sums)


@fault("the product of the two zero points left out", ZERO_POINTS, PRODUCTS)
def _(c: Call) -> Array:
    p = product(c)
    return finish(c, p.sums - p.a.shape[-1] * p.a_zero * p.b_zero)


@fault("a sum filled up to 4 terms with 0, not with the zero points", "vector tails", PRODUCTS)
def _(c: Call) -> Array:
    p = product(c)
    return finish(c, p.sums + -p.a.shape[-1] % 4 * p.a_zero * p.b_zero)


@fault("the weights' zero points restart in each group", "groups", INTEGER_CONVS)
def _(c: Call) -> Array:
    p = product(c)
    return finish(c, replace(p, a_zero=p.a_zero[:1]).sums)


@fault("zero points per row run along the columns", ZERO_POINTS, MATMULS)
def _(c: Call) -> Array | None:
    p = product(c)
    if p.a_zero.shape != (p.b.shape[-1], 1):
        return None
    b = p.b - p.b_zero
    return finish(c, p.a @ b - p.a_zero.T * b.sum(-2, keepdims=True))


@fault("padding holds 0, not the zero point", "padding", INTEGER_CONVS)
def _(c: Call) -> Array:
    p = product(c)
    return finish(c, replace(p, b=product(c.changed(x_zero_point=np.zeros((), c.dtype))).b).sums)


def _pairs(terms: Array) -> Array:
    return np.add.reduceat(terms, np.arange(0, terms.shape[-1], 2), axis=-1)


def _in_float32(terms: Array, lanes: int) -> Array:
    partial = [
        terms[..., lane::lanes].cumsum(-1, np.float32)[..., -1] for lane in range(min(lanes, terms.shape[-1]))
    ]
    return np.asarray(np.sum(partial, axis=0, dtype=np.float32), np.float64)


@fault("pairs of products saturate at 16 bits", NARROW, PRODUCTS)
def _(c: Call) -> Array | None:
    if [c[name].dtype.name for name in factors(c)] != ["uint8", "int8"]:
        return None
    return finish(c, product(c).with_raw_sums(lambda terms: _pairs(terms).clip(-32768, 32767).sum(-1)))


@fault("pairs of int8 products wrap at 16 bits", NARROW, PRODUCTS)
def _(c: Call) -> Array | None:
    if any(c[name].dtype != np.int8 for name in factors(c)):
        return None
    return finish(c, product(c).with_raw_sums(lambda terms: wrapped(_pairs(terms), 16).sum(-1)))


@fault("each product held in 16 bits", NARROW, PRODUCTS)
def _(c: Call) -> Array:
    return finish(c, wrapped(product(c).terms, 16).sum(-1))


@fault("sums kept in 16 bits", NARROW, PRODUCTS)
def _(c: Call) -> Array:
    return finish(c, wrapped(product(c).sums, 16))


@fault("sums saturate at 2^30", NARROW, PRODUCTS)
def _(c: Call) -> Array:
    return finish(c, product(c).sums.clip(-(2**30), 2**30))


@fault("integers summed in float32", NARROW, PRODUCTS)
def _(c: Call) -> Array:
    return finish(c, _in_float32(product(c).terms, 1))


@fault("integers summed in 8 lanes of float32", NARROW, PRODUCTS)
def _(c: Call) -> Array:
    return finish(c, _in_float32(product(c).terms, 8))


@fault("raw products summed in float32, then corrected", NARROW, PRODUCTS)
def _(c: Call) -> Array:
    return finish(c, product(c).with_raw_sums(lambda terms: _in_float32(terms, 8)))
