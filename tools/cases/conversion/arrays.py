"""Lengths, views and sequences of calls."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from opspec.catalogue.tensors import float_info
from tools.cases.choices import in_turn
from tools.cases.conversion.bits import (
    around,
    bits_of_value,
    narrows,
    pair_case,
    pairs,
    pattern_input,
    sign_bit,
)
from tools.cases.making import DIGITS, VIEWS, Case


def _scattered(source: str, to: str, shape: list[int], start: int = 0, **keys: Any) -> dict[str, Any]:
    """Different ordinary values, of both signs, that nearly all need rounding."""
    count, digits = int(np.prod(shape)), DIGITS.get(source, 11) - 1
    step = max((4 << digits) * 618 // 1000 // max(count, 4), 1) | 1
    first = (0x3C00 if source == "uint16" else bits_of_value(1, source)) + (7 << digits) // 9 + start
    return pattern_input(source, shape, first, step, (0, sign_bit(source) + (5 << digits) // 7), **keys)


def tails(op: str) -> Iterator[Case]:
    clauses = ["tensor.sizes"]
    for source, to in pairs(op):
        lengths = (1, 2, 7, 16, 17, 67, 257, 1029, 65543)
        if source == to or (op == "bitcast" and "uint16" not in (source, to)):
            lengths = (3, 257)
        for length in lengths:
            x = _scattered(source, to, [length])
            why = f"Length {length:,}: a scalar tail must convert as the vectors do."
            yield pair_case(op, f"tails/length-{length}", source, to, x, why, clauses, spelled_out=20)
        if op == "cast" and narrows(source, to):
            unit, tiny, _, largest = float_info(to)
            edges = around([1 + unit, 1 + 3 * unit, 1.5 * tiny, largest], source)
            hard = np.concatenate([edges, np.array([np.nan, np.inf, -0.0]).astype(source)])
            why = "Ties and special values, in both paths."
            for name, length in (("in-vectors", 128), ("in-the-tail", 31)):
                x = np.resize(hard, length)
                yield pair_case(op, f"tails/hard-values-{name}", source, to, x, why, clauses, spelled_out=20)


def memory(op: str) -> Iterator[Case]:
    shapes = ([3, 5], [2, 3, 4], [2, 3, 4, 5], [2, 3, 2, 2, 3], [3, 3, 3, 3])
    for number, (source, to) in enumerate(pairs(op)):
        for turn, view in enumerate(VIEWS):
            if (number + turn) % 2 and view != "stepped":
                continue
            fitting = shapes[1:] if view == "channels-last" else shapes
            shape = in_turn(fitting, number + turn)
            x, clauses = _scattered(source, to, shape, view=view), ["memory.views", f"{op}.shape"]
            why = f"x is {view}, and must not be read as dense."
            yield pair_case(op, f"memory/x-{view}", source, to, x, why, clauses, spelled_out=30)
        out = {"view": in_turn(VIEWS, number), "fill": "finite"}
        x, clauses = _scattered(source, to, [2, 3, 4]), ["memory.views", "memory.out"]
        why = "A function that fills `out` obeys its strides, and overwrites what it held."
        yield pair_case(op, f"memory/out-{out['view']}", source, to, x, why, clauses, out=out)
        if number % 3 == 2:
            x, clauses = np.zeros((0, 3), source), ["tensor.empty", f"{op}.shape"]
            yield pair_case(op, "memory/empty", source, to, x, "An empty batch is valid.", clauses)


def state(op: str) -> Iterator[Case]:
    wide, other = ("float32", "float64") if op == "cast" else ("uint16", "float16")
    steps = [
        ("first", wide, "float16", [2, 5], 0),
        ("target", wide, "bfloat16", [2, 5], 0),
        ("target-back", wide, "float16", [2, 5], 0),
        ("values", wide, "float16", [2, 5], 1 << DIGITS.get(wide, 11) - 3),
        ("shape", wide, "float16", [5, 2], 0),
        ("source", other, "float16", [5, 2], 0),
        ("empty", other, "float16", [0, 4], 0),
        ("real-after-empty", other, "float16", [3, 4], 0),
        ("from-half", "float16", wide, [3, 4], 0),
        ("from-the-other-half", "bfloat16", wide, [3, 4], 0),
    ]
    for number, (name, source, to, shape, start) in enumerate(steps, 1):
        x, why = _scattered(source, to, shape, start), "One thing differs from the call before."
        yield pair_case(op, f"state/{number:02}-{name}", source, to, x, why, ["state.none"], sequence="calls")
