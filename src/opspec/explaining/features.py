"""The conditions that a check meets, in words: those of the one list, and what that list cannot say."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from math import prod

import numpy as np

from opspec import explaining
from opspec.authoring.condition_words import met_in_words
from opspec.authoring.reading import example_of, has_automatic_pads
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import FLOATS, HALVES
from opspec.catalogue.tensors import float_info
from opspec.faults.problem import problem_of
from opspec.operators.auto_pad import conv_pads, transpose_pads
from opspec.operators.groups import SAMPLED, SPREADING

_ELEMENTS = (16, 256, 4096, 32768, 65535)


def masks(checks: list[Check]) -> dict[str, int]:
    """For each condition, the valid checks that meet it, as the bits of an integer."""
    by_case: dict[int, int] = defaultdict(int)
    found: dict[str, int] = defaultdict(int)
    for index, check in enumerate(checks):
        by_case[id(check.case)] |= 1 << index
        found[f"dtype {check.dtype}"] |= 1 << index
        for dtype in check.opt_in_dtypes:  # It may be that of the result, or of a later operand.
            found[f"a tensor of {dtype}"] |= 1 << index
        if check.dtype in HALVES:
            found["a 16-bit dtype"] |= 1 << index
    for bits in by_case.values():
        check = checks[bits.bit_length() - 1]
        with explaining.best_effort:
            for words in (*_of_the_layer(check), *_beyond_the_layer(check)):
                if not words.startswith("dtype "):  # The other checks of the case have other dtypes.
                    found[words] |= bits
    return dict(found)


def _of_the_layer(check: Check) -> Iterator[str]:
    if check.op.name not in SAMPLED:
        return
    with suppress(ValueError):  # No layer has so many batch axes, but the call has its other conditions.
        yield from met_in_words(
            example_of(_with_explicit_pads(check) if has_automatic_pads(check) else check)
        )


def _with_explicit_pads(check: Check) -> Check:
    attrs = dict(check.attrs)
    x, w = (problem_of(check).shapes[name] for name in ("x", "w"))
    window = x[2:], w[2:], attrs["strides"], attrs["pads"], attrs["dilations"]
    if check.op.name in SPREADING:
        rest = attrs["output_padding"], attrs["auto_pad"], attrs["output_shape"]
        attrs["pads"], extra = transpose_pads(*window, *rest)
        limits = map(max, attrs["strides"], attrs["dilations"])
        attrs["output_padding"] = [min(cells, limit - 1) for cells, limit in zip(extra, limits)]
    else:
        attrs["pads"] = conv_pads(*window, attrs["auto_pad"])
    return replace(check, attrs=attrs)


def _beyond_the_layer(check: Check) -> Iterator[str]:
    op, case = check.op, check.case
    yield from (
        f"a {operand.name}" for operand in op.operands if operand.optional and operand.name in check.needs
    )
    for attribute in op.attributes:
        name, is_set = attribute.name, attribute.name in check.needs
        if is_set and (attribute.opt_in_since or op.name not in SAMPLED):
            yield f"{name} set"
        if attribute.kind in ("text", "dtype") and (is_set or op.name not in SAMPLED):
            yield f"{name}={check.attrs[name]}"
    views = [tensor.view for tensor in (*case.inputs.values(), case.out) if tensor and tensor.view]
    if views:
        yield "an operand that is a view"
    yield from (f"a view that is {view}" for view in views)
    if check.prelude:
        yield "an earlier call in their sequence"
    if "bound" in check.parsed:
        yield "a rounded result"
    if is_special(check):
        yield "NaN or infinity"
    if is_subnormal(check):
        yield "subnormal values"
    elements = prod(case.expect.shape or [])
    yield from (f"a result of over {limit:,} elements" for limit in _ELEMENTS if elements > limit)


def is_special(check: Check) -> bool:
    return not all(np.isfinite(values).all() for values in _spelled_out(check))


def is_subnormal(check: Check) -> bool:
    """Whether an operand or the result holds a value under the smallest normal of either's dtype."""
    dtypes = {check.dtype, check.result_dtype}.intersection(FLOATS)
    normal = max((float_info(dtype)[2] for dtype in dtypes), default=0)
    tensors = [*_spelled_out(check), check.parsed.get("expect", np.zeros(0))]
    return any(((values != 0) & (np.abs(values) < normal)).any() for values in tensors)


@np.errstate(all="ignore")
def _spelled_out(check: Check) -> list[np.ndarray]:
    """The operands, less those of a formula where that saves time. It gives only integers."""
    if any(tensor.bits is not None or tensor.patterns for tensor in check.case.inputs.values() if tensor):
        return [array.astype(np.float64) for array in check.inputs().values() if array is not None]
    return [check.parsed[name] for name in check.case.inputs if name in check.parsed]
