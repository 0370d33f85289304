"""What a check has, in words, and which of those words set failures apart from passes."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from math import prod

import numpy as np

from opspec.catalogue.checks import Check
from opspec.catalogue.schema import HALVES
from opspec.faults.problem import Problem, problem_of
from opspec.operators.groups import BATCHED, CONVS, WINDOWED

_LIMITS = (4, 8, 16, 32, 64, 128, 256, 1024, 2048, 32768, 65535)


def _geometry(p: Problem) -> dict[str, object]:
    w = p.window
    reaches = [(k - 1) * d for k, d in zip(w.kernel, w.dilations)]
    return {
        "dilation > 1": p.dilated,
        "stride > 1": p.strided,
        "padding": p.padded,
        "groups > 1": p.groups > 1,
        "output_padding > 0": any(p.attrs.get("output_padding", ())),
        "unequal begin and end pads": p.begins != p.ends,
        "begin pads": any(p.begins),
        "end pads": any(p.ends),
        "a kernel of several taps": p.taps > 1,
        "a 1x1 kernel": p.taps == 1,
        "a kernel of extent 3": set(w.kernel) == {3},
        "one input channel per group": p.depthwise,
        "several input channels per group": p.in_channels > p.groups,
        "several output channels per group": p.out_channels > p.groups,
        "strides that differ by axis": len(set(w.strides)) > 1,
        "dilations that differ by axis": len(set(w.dilations)) > 1,
        "pads that differ by axis": len(set(zip(p.begins, p.ends))) > 1,
        "a pad as large as the kernel": any(max(pads) > r for *pads, r in zip(p.begins, p.ends, reaches)),
        "a stride larger than the kernel": any(s > r + 1 for s, r in zip(w.strides, reaches)),
        "cells past the last window": any(p.remainders),
        "overlapping windows": any(s <= r and n > 1 for s, r, n in zip(w.strides, reaches, w.positions)),
        "an image extent of 1": 1 in w.image,
        "stride 1": not p.strided,
        "no padding": not p.padded,
    }


def _sizes(p: Problem) -> dict[str, int]:
    if p.op.name not in BATCHED:
        return {"an element count": prod(p.shape)}
    sizes = {"a batch size": p.batch, "an input channel count": p.in_channels}
    if p.op.name in CONVS:
        sizes["an output channel count"] = p.out_channels
    if p.op.name not in WINDOWED:
        return sizes | {"a plane size": prod(p.shape[2:])}
    return sizes | {"a position count": p.length, "a tap count": p.taps, "an image width": p.window.image[-1]}


def case_features(check: Check) -> Iterator[str]:
    """Of a valid case, whatever the dtype. Those that explain most come first."""
    p, case = problem_of(check), check.case
    explicit = not check.opts_in
    if p.op.name in WINDOWED and explicit:
        yield from (name for name, present in _geometry(p).items() if present)
    yield from (f"a {o.name}" for o in p.op.operands if o.optional and o.name in p.shapes)
    for a in p.op.attributes:
        if a.kind in ("text", "dtype") and (a.name in check.needs or not a.opt_in):
            yield f"{a.name}={p.attrs[a.name]}"
        elif a.name in check.needs and (a.opt_in or p.op.name not in WINDOWED):
            yield f"{a.name} set"
    if p.op.name in BATCHED:
        yield "1 spatial axis" if p.rank == 1 else f"{p.rank} spatial axes"
        if p.rank > 1:
            yield "several spatial axes"
        yield "batch > 1" if p.batch > 1 else "batch 1" if p.batch else "an empty batch"
    views = {
        name: tensor.view
        for name, tensor in (*case.inputs.items(), ("out", case.out))
        if tensor and tensor.view
    }
    if views:
        yield "an operand that is a view"
    yield from (f"{name} as a view" for name in views)
    yield from (f"a view that is {view}" for view in views.values())
    if check.prelude:
        yield "an earlier call in their sequence"
    if "bound" in check.parsed:
        yield "a rounded result"
    if not all(np.isfinite(values).all() for values in check.parsed.values()):
        yield "NaN or infinity"
    for name, size in _sizes(p).items() if explicit else ():
        yield from (f"{name} > {limit:,}" for limit in _LIMITS if size > limit)
        yield from (f"{name} that is no multiple of {block}" for block in (4, 8, 16) if size % block)


def masks(checks: list[Check]) -> dict[str, int]:
    """For each feature, the checks that have it, as the bits of an integer."""
    by_case: dict[int, int] = defaultdict(int)
    found: dict[str, int] = defaultdict(int)
    for index, check in enumerate(checks):
        by_case[id(check.case)] |= 1 << index
        found[f"dtype {check.dtype}"] |= 1 << index
        if check.dtype in HALVES:
            found["a 16-bit dtype"] |= 1 << index
    for bits in by_case.values():
        for name in case_features(checks[bits.bit_length() - 1]):
            found[name] |= bits
    return found


def shared(failed: list[Check], passed: list[Check]) -> str | None:
    """The feature, or pair, that every failure has and the fewest passes do. None if that says little."""
    if len(failed) < 2 or not passed:
        return None
    common = [name for name, bits in masks(failed).items() if bits.bit_count() == len(failed)]
    if len({id(check.case) for check in failed}) < 2:
        return None  # One case shares everything with itself.
    passing = masks(passed)
    singles = [(passing[name].bit_count(), name) for name in common]
    pairs = [((passing[a] & passing[b]).bit_count(), f"{a} and {b}") for a, b in combinations(common, 2)]
    count, text = min(singles, key=lambda found: found[0], default=(len(passed), ""))
    pair = min(pairs, key=lambda found: found[0], default=(count, ""))
    if 2 * pair[0] < count:
        count, text = pair
    if count == 0:
        return f"all {len(failed):,} have {text}, and no passing check does"
    if count <= len(failed) and 2 * count <= len(passed):
        return f"all {len(failed):,} have {text}; so do {count:,} of the {len(passed):,} passing checks"
    return None
