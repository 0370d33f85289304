"""The correct implementations, and those that need an allowance. docs/coverage.md lists them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import ml_dtypes
import numpy as np

from opspec.catalogue.schema import FLOATS, HALVES
from opspec.faults.problem import problem_of
from opspec.operators.groups import CONVS, FLOAT_PRODUCTS, FLOAT_SUMS, FLOATING, FUSED
from tools.proof.floating import orders
from tools.proof.floating.direct import Direct
from tools.proof.floating.transforms import Fourier, Strassen, Winograd

OPS = (*FLOATING, "matmul")
EPILOGUE = {"residual", "clamp_min", "clamp_max"}


@dataclass
class Implementation:
    name: str
    kernels: Direct
    allow: tuple[str, ...] = ()
    # Outside these it computes as the first one does, so it is not run there.
    ops: tuple[str, ...] = FLOAT_SUMS
    dtypes: tuple[str, ...] = (*FLOATS, "uint16")
    where: Callable = bool


def is_taken(check):
    """Whether these implementations take it. Of all that is opt-in, they have matmul and the epilogue."""
    opted = {p.name for p in check.op.parameters if p.opt_in_since and p.name in check.needs}
    return check.op.name in OPS and opted <= EPILOGUE and not check.opt_in_dtypes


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


def clamp(y):
    """As a fused activation with no limits does it: a NaN becomes the upper limit."""
    return np.fmin(y, np.array(np.inf, y.dtype))


def through_float32(x):
    return x.astype(np.float32) if x.dtype == np.float64 else x


class Fused(Direct):
    """A running sum in float32 that takes each product unrounded."""

    def dot(self, a, b, real=None):
        if a.dtype != np.float32 or a.shape[-1] > 64:
            return super().dot(a, b)
        total = super().dot(a[..., :0], b[..., :0])
        for term in range(a.shape[-1]):
            exact = a[..., :, None, term].astype(np.float64) * b[..., None, :, term]
            total = (total + exact).astype(np.float32)
        return total


class RoundsTwice(Direct):
    def cast(self, x, to):
        return super().cast(x if to == "float64" else through_float32(x), to)


class Trusting(Direct):
    def bias_chw(self, x, bias):
        return x + bias.reshape(-1, *[1] * (x.ndim - 2))


@cache
def beyond_small_integers(check):
    tensors = [(t.formula, check.parsed.get(name)) for name, t in check.case.inputs.items() if t]
    return not all(
        max(-formula.low, formula.high) <= 256 if formula else np.isin(data, np.arange(-256, 257)).all()
        for formula, data in tensors
    )


def has_residual(check):
    return "residual" in check.needs


CORRECT = [
    Implementation(
        "BLAS in float32, bias added in place, casts in integer arithmetic", Direct(in_place=True), ops=OPS
    ),
    Implementation(
        "Reversed sums, padding skipped, a pass each for the bias, the residual and the clamp",
        Direct(orders.backwards, "second pass", skip_padding=True),
    ),
    Implementation(
        "Pairwise sums, stride gaps filled with zeros, canonical NaN and +0",
        Direct(orders.pairwise, fill_gaps=True, write=canonical),
    ),
    Implementation(
        "Sums in eight lanes that start with the bias, matmul as a GEMM with beta = 1, -0 for a zero sum",
        Direct(orders.lanes, "first", write=negative_zero),
    ),
    Implementation("Terms added in order of value", Direct(orders.by_value), where=beyond_small_integers),
    Implementation(
        "Fused multiply-add", Fused(bias="first"), ops=FLOAT_PRODUCTS, where=beyond_small_integers
    ),
    Implementation(
        "K split in two, and passes that add the residual before the bias",
        Direct(orders.split, "residual pass"),
        ops=FUSED,
        where=has_residual,
    ),
    Implementation(
        "The bias added to the residual, and that stored",
        Direct(bias="joined"),
        ops=FUSED,
        where=has_residual,
    ),
]

TRANSFORM, TF32, HALF, FLUSH = ("transform",), ("tf32",), ("half-accumulate",), ("flush-to-zero",)


def three_taps(check):
    return set(problem_of(check).shape_of("w")[2:]) == {3}


def winograd(*points):
    name = f"Winograd F({len(points) - 1}, 3)"
    return Implementation(name, Winograd(points=points), TRANSFORM, CONVS, where=three_taps)


def shortening(name, half_step):
    return Implementation(
        name, Direct(factor=tf32(half_step)), TF32, FLOAT_PRODUCTS, ("float32",), beyond_small_integers
    )


def summing(name, *choices):
    return Implementation(name, Direct(*choices, half_sums=True), HALF, dtypes=HALVES)


def flushing(name, *choices, **places):
    return Implementation(name, Direct(*choices, **places), FLUSH, OPS, where=beyond_small_integers)


WITNESSES = [
    winograd(0, 1, -1),
    winograd(0, 1, -1, 2, -2),
    winograd(0, 1, -1, 2, -2, 0.5, -0.5),
    Implementation("FFT", Fourier(), TRANSFORM, CONVS, ("float32",)),
    Implementation("Strassen, two levels", Strassen(), TRANSFORM, ("matmul",)),
    shortening("Factors rounded to TF32", 0x1000),
    shortening("Factors truncated to TF32", 0),
    summing("16-bit sums, in order", orders.serial, "first"),
    summing("16-bit sums, pairwise", orders.pairwise),
    summing("16-bit sums, in two halves", orders.split),
    Implementation("Casts through float32", RoundsTwice(), ("double-rounding",), ("cast",)),
    flushing("Subnormal inputs flushed", read=flush),
    flushing("Subnormal results flushed", write=flush),
    flushing(
        "Subnormals flushed everywhere", orders.serial, "second pass", read=flush, product=flush, write=flush
    ),
    Implementation(
        "A clamp that loses NaN", Direct(write=clamp), ("finite-inputs",), where=beyond_small_integers
    ),
    Implementation("NumPy broadcasting, unchecked", Trusting(), ("unchecked-arguments",), ("bias_chw",)),
]
