"""The correct implementations, and those that need an allowance. docs/coverage.md lists them."""

from dataclasses import dataclass

import ml_dtypes
import numpy as np

from opspec.faults.problem import CONVS, HALVES, SUMS, TWELVE
from opspec.schema import FLOATS
from tests.proof import orders
from tests.proof.direct import Direct
from tests.proof.transforms import Fourier, Winograd


@dataclass
class Implementation:
    name: str
    kernels: Direct
    allow: tuple[str, ...] = ()
    # Outside these it computes as the first one does, so it is not run there.
    ops: tuple[str, ...] = SUMS
    dtypes: tuple[str, ...] = (*FLOATS, "uint16")
    on_small_integers: bool = True


def canonical(y):
    """One NaN for all, and +0 for -0."""
    return np.where(np.isnan(y), np.array(-np.nan, y.dtype), y + np.zeros((), y.dtype))


def negative_zero(y):
    return np.where(y == 0, np.array(-0.0, y.dtype), y)


def tf32(half_step):
    def shorten(x):
        bits = x.view(np.uint32) + np.uint32(half_step) & np.uint32(0xFFFFE000)
        return np.where(np.isnan(x), x, bits.view(np.float32))

    return shorten


def flush(x):
    return np.where(np.abs(x) < ml_dtypes.finfo(x.dtype).smallest_normal, x * np.zeros((), x.dtype), x)


def through_float32(x):
    return x.astype(np.float32) if x.dtype == np.float64 else x


class Fused(Direct):
    """A running sum in float32 that takes each product unrounded."""

    def dot(self, a, b, real=None):
        if a.dtype != np.float32 or a.shape[-1] > 64:
            return super().dot(a, b)
        total = super().dot(a[..., :0], b[..., :0])
        for term in range(a.shape[-1]):
            total = (total + a[..., :, None, term].astype(np.float64) * b[..., None, :, term]).astype(
                np.float32
            )
        return total


class RoundsTwice(Direct):
    def cast(self, x, to):
        return super().cast(x if to == "float64" else through_float32(x), to)


class Trusting(Direct):
    def bias_chw(self, x, bias):
        return x + bias.reshape(-1, *[1] * (x.ndim - 2))


CORRECT = [
    Implementation(
        "BLAS in float32, bias added in place, casts in integer arithmetic", Direct(in_place=True), ops=TWELVE
    ),
    Implementation(
        "Reversed sums, padding skipped, bias in a second pass",
        Direct(orders.backwards, "second pass", skip_padding=True),
    ),
    Implementation(
        "Pairwise sums, stride gaps filled with zeros, canonical NaN and +0",
        Direct(orders.pairwise, fill_gaps=True, write=canonical),
    ),
    Implementation(
        "Sums split over eight lanes that start with the bias, -0 for a zero sum",
        Direct(orders.lanes, "first", write=negative_zero),
    ),
    Implementation("Terms added in order of value", Direct(orders.by_value), dtypes=("bfloat16", "float32")),
    Implementation("Fused multiply-add", Fused(bias="first"), ops=CONVS, dtypes=("float32",)),
]

TRANSFORM, TF32, HALF, FLUSH = ("transform",), ("tf32",), ("half-accumulate",), ("flush-to-zero",)
SINGLE = ("float32",)


def without_small_integers(*fields):
    return Implementation(*fields, on_small_integers=False)


WITNESSES = [
    Implementation("Winograd F(2, 3)", Winograd(), TRANSFORM, CONVS, SINGLE),
    Implementation("Winograd F(4, 3)", Winograd(points=(0, 1, -1, 2, -2)), TRANSFORM, CONVS),
    Implementation("FFT", Fourier(), TRANSFORM, CONVS),
    without_small_integers("Factors rounded to TF32", Direct(factor=tf32(0x1000)), TF32, CONVS, SINGLE),
    without_small_integers("Factors truncated to TF32", Direct(factor=tf32(0)), TF32, CONVS, SINGLE),
    Implementation(
        "16-bit sums, in order", Direct(orders.serial, "first", half_sums=True), HALF, SUMS, HALVES
    ),
    Implementation("16-bit sums, pairwise", Direct(orders.pairwise, half_sums=True), HALF, SUMS, HALVES),
    Implementation("16-bit sums, in two halves", Direct(orders.split, half_sums=True), HALF, SUMS, HALVES),
    Implementation("Casts through float32", RoundsTwice(), ("double-rounding",), ("cast",)),
    without_small_integers("Subnormal inputs flushed", Direct(read=flush), FLUSH, TWELVE),
    without_small_integers("Subnormal results flushed", Direct(write=flush), FLUSH, TWELVE),
    without_small_integers(
        "Subnormal inputs, products and results flushed",
        Direct(orders.serial, "second pass", read=flush, product=flush, write=flush),
        FLUSH,
        TWELVE,
    ),
    Implementation("NumPy broadcasting, unchecked", Trusting(), ("unchecked-arguments",), ("bias_chw",)),
]
