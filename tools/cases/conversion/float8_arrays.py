"""Lengths, views and sequences of calls with float8, and its bitcasts."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

import numpy as np

from opspec import authoring
from opspec.catalogue.schema import FLOAT8S, FLOATS
from opspec.catalogue.tensors import float_info
from tools.cases.choices import in_turn
from tools.cases.conversion.bits import pattern_input
from tools.cases.conversion.float8_values import float8_case
from tools.cases.making import VIEWS, Case, drawn

BYTES = ("uint8", "int8")
SHAPE = [2, 3, 4]


def casts() -> Iterator[Case]:
    for to, saturate in product(FLOAT8S, (0, 1)):
        # A loop for views may round or saturate differently from the dense one.
        values = np.arange(prod(SHAPE)) * 19.0 % 61 - 30
        if saturate:
            values[3::10] = np.array([1.125, -1.125, 1.125]) * float_info(to)[3]
        lengths = (1, 2, 12, 16, 33, 191, 1029)
        yield from _arrays(FLOATS, to, 250, lengths, values, saturate)
        why, x = "A 16-bit index or launch dimension overflows.", drawn(to, [65543], -250, 250)
        yield float8_case("cast", "length-65543", ["float32"], to, x, why, "tensor.sizes", saturate=saturate)
    for to in (*FLOATS, *FLOAT8S):
        lengths = (1, 18, 1029) if to != "float32" else (1, 2, 12, 16, 33, 191, 1029, 65543)
        yield from _arrays(FLOAT8S, to, 8, lengths, np.arange(prod(SHAPE)) * 5 % 17 - 8, 0)
    for dtype in FLOAT8S:
        yield from _state(dtype)


def _arrays(
    sources: Sequence[str], to: str, most: int, lengths: Sequence[int], values: np.ndarray, saturate: int
) -> Iterator[Case]:
    def case(name: str, x: dict, why: str, clauses: str, **keys) -> Case:
        name += "-from-float8" if sources == FLOAT8S else ""
        return float8_case("cast", name, sources, to, x, why, clauses, saturate=saturate, **keys)

    for length in lengths:
        why = f"Length {length:,}: a scalar tail must convert as the vectors do."
        yield case(f"length-{length}", drawn(f"{to} {length}", [length], -most, most), why, "tensor.sizes")
    in_full = sources == FLOATS or to == "float32"
    for view in VIEWS if in_full else ("transposed", "stepped"):
        x = authoring.tensor(values.reshape(SHAPE), view=view)
        out = {"view": in_turn(VIEWS, VIEWS.index(view) + 2), "fill": "finite"}
        why = f"x is {view} and out is {out['view']}."
        yield case(f"x-{view}", x, why, "memory.views memory.out", out=out)
    if in_full:
        yield case("empty", authoring.tensor(np.zeros((0, 3))), "An empty batch is valid.", "tensor.empty")


def _state(dtype: str) -> Iterator[Case]:
    (other,) = set(FLOAT8S) - {dtype}
    big, small = [3, -(2**20), 21, 0.375], [-5, 0.25, 7, 1.5]
    steps = [
        ("first", "float32", dtype, big, 0),
        ("saturating", "float32", dtype, big, 1),
        ("not-saturating", "float32", dtype, big, 0),
        ("values", "float32", dtype, small, 0),
        ("target", "float32", other, small, 0),
        ("widening", dtype, "float32", small, 0),
        ("other-target", dtype, "float16", small, 0),
        ("other-source", other, "float16", small, 0),
    ]
    for number, (name, source, to, values, saturate) in enumerate(steps, 1):
        why, x = "A plan or a table from the call before does not fit this one.", authoring.tensor(values)
        name, keys = f"state-{number}-{name}", {"saturate": saturate, "sequence": dtype}
        yield float8_case("cast", name, [source], to, x, why, "state.none", **keys)


def bitcasts() -> Iterator[Case]:
    for to in (*FLOAT8S, *BYTES):
        sources = FLOAT8S if to in BYTES else (*FLOAT8S, *BYTES)

        def scattered(shape: list[int], **keys: str) -> dict:
            return pattern_input("uint8", shape, 0x7D, 0x25, (0, 0x82, 0x35), **keys)

        why = "All 256 patterns, each NaN among them."
        yield float8_case("bitcast", "all", sources, to, pattern_input(to, [256], 0, 1), why, ".bits .shape")
        for length in (1, 6, 191, 65543):
            name, why = (
                f"length-{length}",
                f"Length {length:,}: a copy in wider words must not lose the tail.",
            )
            yield float8_case("bitcast", name, sources, to, scattered([length]), why, "tensor.sizes")
        for view, out in (("transposed", "offset"), ("stepped", "padded-rows"), ("padded-rows", "stepped")):
            x, why = scattered(SHAPE, view=view), f"x is {view} and out is {out}."
            yield float8_case("bitcast", f"x-{view}", sources, to, x, why, "memory.views", out={"view": out})
    x, why = authoring.tensor(np.ones((2, 4))), "The widths differ, though the bytes would divide evenly."
    wider = ("float16", "uint16", "float32")
    for sources, to in (*((FLOAT8S, to) for to in wider), *((wider, to) for to in FLOAT8S)):
        yield float8_case("bitcast", "invalid-width", sources, to, x, why, ".invalid", way="refused")
