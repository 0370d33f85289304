"""NaN, infinity and zero: each stays in its own row or column, on every path."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from opspec import authoring
from opspec.catalogue.schema import FLOATS
from tools.cases.layers.filling import Inputs, values_of
from tools.cases.making import SINGLE, Case
from tools.cases.matrices.paths import paths
from tools.cases.sums import SWAPPED, gemm, planting, product, sum_case

NAN, INFINITY = "special.nan allow.finite-inputs", "special.infinity allow.finite-inputs"


def cases() -> Iterator[Case]:
    yield from _reach()
    yield from _times_zero()
    call = gemm(3, 4, 5, bias=True)
    why = "A special bias fills its own column only."
    change = planting({"bias": {(0,): np.nan, (2,): np.inf, (3,): -np.inf}})
    yield sum_case(call, "special/in-bias", why, "special.nan special.infinity", FLOATS, change=change)
    for wide in (gemm(17, 4, 35, bias=True), gemm(1, 4, 35, bias=True)):
        yield sum_case(wide, "special/in-bias-", why, "special.nan special.infinity", change=change)
    why = "Zeros of both signs, a whole row of them first; a zero result may have either sign."
    change = partial(_sparse, ("a", "b", "bias"))
    yield sum_case(call, "special/zeros", why, "special.zero-sign", FLOATS, change=change)


def _reach() -> Iterator[Case]:
    """A value at the start of a row or a matrix is the one that a wide load of the one before picks up."""
    for number, (what, call) in enumerate(paths(7, m=5, n=9).items()):
        dtypes = FLOATS if number in (0, 3) else SINGLE
        # The other operand is a formula, so it can be large enough for full tiles.
        for name, wide in (("a", paths(7, m=7)[what]), ("b", paths(5, n=19)[what])):
            second = tuple(min(1, extent - 1) for extent in wide.factors[name])
            cell = (*second[:-1], 0) if name == "a" else (*second[:-2], 0, *second[1:][-1:])
            why = f"With {what}, a NaN in {name} reaches the outputs that it is a term of, and no others."
            change = planting({name: {cell: np.nan}})
            yield sum_case(wide, f"special/nan-in-{name}-", why, NAN, dtypes, change=change)
        last = {name: tuple(extent - 1 for extent in shape) for name, shape in call.factors.items()}
        why = f"With {what}, infinities keep their sign, and a tail's filling is not multiplied by them."
        change = planting({name: {cell: np.inf} for name, cell in last.items()})
        yield sum_case(call.but(bias=True), "special/infinities-", why, INFINITY, dtypes, change=change)
    why = "Infinities of both signs in one sum give NaN."
    change = planting({"a": {(1, 0): np.inf, (1, 4): -np.inf}})
    yield sum_case(gemm(3, 5, 9), "special/opposite-infinities", why, INFINITY, FLOATS, change=change)
    why = "A wide load past the end of one matrix must not count in its product."
    change = planting({"a": {(1, 0, 0): np.nan}, "b": {(2, 0, 0): np.nan}})
    yield sum_case(product([3, 2, 3], [3, 3, 3]), "special/nan-next-matrix", why, NAN, change=change)
    why = "A NaN stays in its row in whole tiles too, where Strassen's algorithm would spread it."
    change = planting({"a": {(3, 2): np.nan, (12, 15): np.inf}})
    yield sum_case(gemm(16, 16, 32), "special/nan-in-tiles", why, NAN, FLOATS, change=change)
    why = "What one block of a long sum leaves in packed scratch must not count in the short last block."
    change = planting({"a": {(0, k): np.inf for k in (127, 255, 511)}})
    call = gemm(2, 517, 19)
    data = partial(call.ranged, {"a": (1, 2), "b": (1, 2)})
    yield sum_case(call, "special/infinity-before-the-tail", why, INFINITY, data=data, change=change)


def _times_zero() -> Iterator[Case]:
    """A whole line of zeros, as a kernel may skip a step only if it is zero in all of a tile."""
    why = "A zero is still a factor: zero times NaN or infinity is NaN, so no term may be skipped."
    calls = [gemm(17, 4, 67), gemm(1, 4, 67), gemm(9, 35, 1), gemm(5, 1, 35)]
    calls += [gemm(9, 9, 17).viewed(b=SWAPPED), gemm(1, 17, 17).viewed(b=SWAPPED)]
    calls += [gemm(17, 2, 19).viewed(a=SWAPPED), product([2, 9, 2], [2, 2, 17]), product([69], [69])]
    for number, call in enumerate(calls):
        for sparse in call.factors:
            name, dtypes = f"special/zero-in-{sparse}-", FLOATS if number < 2 else SINGLE
            change = partial(_zeros_against_specials, sparse)
            yield sum_case(call, name, why, "special.nan special.infinity", dtypes, change=change)


def _zeros_against_specials(sparse: str, inputs: Inputs) -> Inputs:
    """The first term of every sum has a zero. Its other factor is special at both ends of the line."""
    a, b = values_of(inputs["a"]), values_of(inputs["b"])
    lines = {"a": a[..., :1], "b": b[..., :1, :] if b.ndim > 1 else b[:1]}
    for name, line in lines.items():
        if name == sparse:
            line[...] = 0
        else:
            line.flat[-1], line.flat[0] = np.inf, np.nan
    return inputs | {"a": authoring.tensor(a), "b": authoring.tensor(b)}


def _sparse(names: tuple[str, ...], inputs: Inputs) -> Inputs:
    arrays = {name: values_of(inputs[name]) for name in names}
    for array in arrays.values():
        array *= np.abs(array) % 2  # Negative values become -0.
        array[0] = -0.0
    return inputs | {name: authoring.tensor(array) for name, array in arrays.items()}
