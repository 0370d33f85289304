"""Make a case from its arguments: work out the result, and the way to judge it."""

from collections.abc import Sequence
from decimal import ROUND_CEILING, Context
from fractions import Fraction
from math import prod
from typing import Any

import msgspec
import numpy as np

from opspec.authoring.text import hexadecimal, numbers
from opspec.catalogue import tensors
from opspec.catalogue.checks import Check, checks_of
from opspec.catalogue.schema import Case
from opspec.judging.bounds import Sums
from opspec.operators import OPERATORS

SPELLED_OUT = 128  # A result with more elements gets a digest.


class DoesNotFit(ValueError):
    """With these inputs, the result is not exact in some dtype. Try smaller values, or another seed."""


def tensor(values: Any, *, bits: bool = False, **keys: Any) -> dict[str, Any]:
    """An input that spells out its values, or its bit patterns. `keys` are such as `dtype` and `view`."""
    array = np.asarray(values)
    content = {"bits": hexadecimal(array)} if bits else {"data": numbers(array)}
    return {"shape": list(array.shape), **keys, **content}


def formula(shape: Sequence[int], seed: int, low: int, high: int, **keys: Any) -> dict[str, Any]:
    return {"shape": list(shape), **keys, "formula": {"seed": seed, "low": low, "high": high}}


def viewed(inputs: dict[str, Any], views: dict[str, str]) -> dict[str, Any]:
    return {name: given | {"view": views[name]} if name in views else given for name, given in inputs.items()}


def checks_in(op: str, made: dict[str, Any]) -> list[Check]:
    """The checks of a case that is not in a file."""
    return checks_of(msgspec.convert(made, Case, strict=False), OPERATORS[op])


def arguments_of(op: str, dtype: str, inputs: dict[str, Any], attrs: dict[str, Any]) -> dict[str, Any]:
    """What the reference would be called with."""
    described = {"id": op, "dtypes": [dtype], "inputs": inputs, "attrs": attrs, "expect": {"refused": True}}
    (check,) = checks_in(op, described)
    return check.inputs() | check.attrs


def case(
    op: str,
    id: str,
    dtypes: Sequence[str],
    inputs: dict[str, Any],
    attrs: dict[str, Any] | None = None,
    *,
    way: str = "exact",
    bound: np.ndarray | None = None,
    spelled_out: int = SPELLED_OUT,
    **keys: Any,
) -> dict[str, Any]:
    """A case for `dump`. Inputs are arrays, or made by `tensor` or `formula`. `keys` are such as `why`.

    `way` is "exact" (which raises DoesNotFit unless every order of summation gives the result), "rounded"
    (the reference's result as it stands), "bounded" or "refused". `bound` is for operators that are not sums.
    """
    given = {name: t if isinstance(t, dict) else tensor(t) for name, t in inputs.items() if t is not None}
    made = {"id": id, "dtypes": list(dtypes), "attrs": attrs, "inputs": given, **keys}
    made = {key: value for key, value in made.items() if value} | {"expect": {"refused": True}}
    checks = checks_in(op, made)
    if way == "refused":
        for check in checks:
            _require_refusal(check)
        return made
    with np.errstate(all="ignore"):
        if way == "bounded":
            return made | {"expect": _bounded(checks)}
        exact = way == "exact" and checks[0].op.comparison.of_sums
        results = [_exact_sum(checks)] if exact else [_result(check) for check in checks]
        expects = [_expect(checks[0], result, bound, spelled_out) for result in results]
    if any(expect != expects[0] for expect in expects):
        raise DoesNotFit(f"{id}: the result differs between {', '.join(dtypes)}")
    return made | {"expect": expects[0]}


def _result(check: Check, inputs: dict[str, Any] | None = None) -> np.ndarray:
    return np.asarray(check.op.reference(**(inputs or check.inputs()), **check.attrs))


def _require_refusal(check: Check) -> None:
    try:
        _result(check)
    except ValueError:
        return
    raise ValueError(f"{check.id}: the reference takes these arguments")


def _expect(check: Check, result: np.ndarray, bound: np.ndarray | None, spelled_out: int) -> dict[str, Any]:
    expect: dict[str, Any] = {"shape": list(result.shape)}
    if bound is not None and np.any(bound):
        return expect | {"data": numbers(result), "bound": numbers(np.broadcast_to(bound, result.shape))}
    # Plain integers serve every dtype at once, which bit patterns cannot.
    plain = all(t.data is not None or t.formula for t in check.case.inputs.values() if t)
    comparison = check.op.comparison
    if not comparison.by_bits or (plain and not comparison.opaque and len(check.case.dtypes) > 1):
        small = result.size <= spelled_out
        return expect | ({"data": numbers(result)} if small else {"digest": tensors.values_digest(result)})
    if result.size <= spelled_out:
        return expect | {"bits": hexadecimal(result)}
    return expect | {"bits_digest": tensors.bits_digest(result, comparison.one_nan_pattern)}


def _exact_sum(checks: list[Check]) -> np.ndarray:
    """Exact in float64 too, as every partial sum is a small multiple of one power of two."""
    first = checks[0]
    inputs = {name: a if a is None else a.astype(np.float64) for name, a in first.inputs().items()}
    sums = Sums(first.op, first.dtype, inputs, first.attrs)
    grains = {name: _grain(operand) for name, operand in sums.operands.items()}
    of_products = prod(grains[name] for name in first.op.factors)
    grain = min([of_products, *(grains[name] for name in first.op.addends if name in grains)])
    result = _result(first, inputs)
    rounded = np.ravel([result, *(value for values in sums.interim for value in values)])
    for check in checks:
        unit, tiny, _, largest = tensors.float_info("float64" if check.dtype == "float64" else "float32")
        if grain < tiny or sums.magnitude.max(initial=0) > min(grain / unit, largest):
            raise DoesNotFit(f"{check.id}: a partial sum may not be exact")
        try:
            tensors.require_held(rounded, [check.dtype])
        except ValueError as error:
            raise DoesNotFit(f"{check.id}: {error}") from None
    return result


def _grain(operand: np.ndarray) -> float:
    """The largest power of two that divides every element."""
    mantissa, exponent = np.frexp(operand[operand != 0])
    whole = np.ldexp(np.abs(mantissa), 53).astype(np.int64)
    return float(np.ldexp((whole & -whole).astype(np.float64), exponent - 53).min()) if whole.size else 1.0


def _bounded(checks: list[Check]) -> dict[str, Any]:
    (check,) = checks  # A bound belongs to one dtype.
    inputs = check.inputs()
    as_fractions = np.vectorize(Fraction, otypes=[object])
    fractions = {n: a if a is None else as_fractions(a.astype(np.float64)) for n, a in inputs.items()}
    sums = Sums(check.op, check.dtype, inputs, check.attrs)
    exact = np.asarray(check.op.reference(**fractions, **check.attrs | sums.limits))
    upwards = Context(prec=3, rounding=ROUND_CEILING)
    bounds = sums.bound.ravel().tolist()
    bound = " ".join(f"{float(upwards.create_decimal_from_float(value)):.3g}" for value in bounds)
    return {"shape": list(exact.shape), "data": numbers(exact.astype(np.float64)), "bound": bound}
