"""Sequences in which a call differs from the last in one thing, which a cache's key may leave out."""

from collections.abc import Iterator
from typing import Any

from tools.cases.layers.filling import Inputs
from tools.cases.making import Case, make, refusal
from tools.cases.sums import SWAPPED, Sum, gemm, planting, product, sum_case

SEED, PEAK = 11, 2


def cases() -> Iterator[Case]:
    yield from _arguments()
    for sequence, call in (
        ("values", gemm(5, 6, 7, bias=True)),
        ("values-of-a-row", gemm(1, 6, 7, bias=True)),
        ("values-of-a-batch", product([2, 3, 4], [2, 4, 5], bias=True)),
    ):
        yield from _values(sequence, call)
    yield from _after_unusual_calls()


def step(sequence: str, number: int, name: str, call: Sum, why: str, **keys: Any) -> Case:
    """One seed for all, so that operands of one shape hold the same values."""
    inputs = call.integers(PEAK, SEED)
    name = f"state/{sequence}-{number:02}-{name}"
    return sum_case(call, name, why, "state.none", data=lambda _: inputs, sequence=sequence, **keys)


def _arguments() -> Iterator[Case]:
    """There and back, since some caches go stale in one direction only."""
    batch = product([2, 6, 4], [2, 4, 6], bias=True)
    steps = [
        ("", gemm(3, 6, 4)),
        ("rows", gemm(5, 6, 4)),
        ("columns", gemm(5, 6, 6)),
        ("terms", gemm(5, 4, 6)),
        ("bias", gemm(5, 4, 6, bias=True)),
        ("strides of b", gemm(5, 4, 6, bias=True).viewed(b=SWAPPED)),
        ("strides of a", gemm(5, 4, 6, bias=True).viewed(a="padded-rows", b=SWAPPED)),
        ("strides of out", gemm(5, 4, 6, bias=True).viewed(a="padded-rows", b=SWAPPED, out="padded-rows")),
        ("layout", gemm(6, 4, 6, bias=True)),
        ("batch of a", product([2, 6, 4], [4, 6], bias=True)),
        ("batch of b", batch),
        ("broadcasting", product([1, 6, 4], [2, 4, 6], bias=True)),
        ("size of the batch", product([1, 6, 4], [3, 4, 6], bias=True)),
    ]
    back = [(changed, earlier) for (changed, _), (_, earlier) in zip(steps[:0:-1], steps[-2::-1])]
    for number, (changed, call) in enumerate([*steps, *back], 1):
        why = changed and f"A cached plan's key leaves out the {changed}."
        yield step("arguments", number, changed.replace(" ", "-") or "first", call, why)


def _values(sequence: str, call: Sum) -> Iterator[Case]:
    steps: list[tuple[str, str, dict]] = [("first", "", {})]
    steps.append(("again", "A repeated call builds on what the first left.", {}))
    changed = {}
    for name, shape in call.shapes.items():
        # The middle element alone, which a fingerprint of the ends would miss.
        changed[name] = {tuple(extent // 2 for extent in shape): 9.0}
        why = f"A copy of {name}, cached by its address, is stale."
        steps.append((f"new-{name}", why, {"change": planting(dict(changed))}))
    if sequence == "values":
        steps.append(("restored", "A cache misses that the first values are back.", {}))
        for dtype in ("float16", "bfloat16", "float64", "float32"):
            steps.append(
                (f"as-{dtype}", f"A plan for another dtype is used for {dtype}.", {"dtypes": [dtype]})
            )
    for number, (name, why, keys) in enumerate(steps, 1):
        yield step(sequence, number, name, call, why, **keys)


def _after_unusual_calls() -> Iterator[Case]:
    real = gemm(5, 6, 7, bias=True)
    for sequence, empty in (("no-rows", gemm(0, 6, 7, bias=True)), ("no-terms", gemm(5, 0, 7, bias=True))):
        yield step(sequence, 1, "empty", empty, "")
        yield step(sequence, 2, "real", real, "A plan made for an empty product is used again.")

    def all_nan(inputs: Inputs) -> Inputs:
        nans = {"first": "7FC00000", "step": "0"}
        return {name: {"shape": tensor["shape"], "patterns": nans} for name, tensor in inputs.items()}

    yield step("scratch", 1, "nan", gemm(32, 32, 64), "", change=all_nan)
    yield step(
        "scratch", 2, "finite", real, "NaN left in packed scratch must not reach the next call's tails."
    )
    inputs = real.integers(PEAK, SEED) | {"bias": [1, 2]}
    keys = refusal(real.result) | {"sequence": "refusal", "since": 2}
    yield make("matmul", "state/refusal-01-invalid", "", "state.none .invalid", inputs, **keys)
    yield step("refusal", 2, "valid", real, "A refused call leaves a plan half made.")
