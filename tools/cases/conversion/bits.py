"""Pairs of dtypes, and inputs that are given by their bits."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np

from opspec import authoring
from opspec.authoring.text import hexadecimal
from opspec.catalogue.schema import FLOATS, HALVES
from opspec.catalogue.tensors import bits_of
from tools.cases.making import DIGITS, Case, make

SAME_WIDTH = [*product((*HALVES, "uint16"), repeat=2), ("float32", "float32"), ("float64", "float64")]


def pairs(op: str) -> list[tuple[str, str]]:
    return SAME_WIDTH if op == "bitcast" else list(product(FLOATS, repeat=2))


def narrows(source: str, to: str) -> bool:
    return DIGITS[to] < DIGITS[source]


def pair_case(
    op: str, name: str, source: str, to: str, x: Any, why: str, clauses: Sequence[str], **keys: Any
) -> Case:
    """The case for one pair of dtypes, which ends its name."""
    if name != "basics/worked-example":
        name += f"-{source}-to-{to}"
    x = x if isinstance(x, dict) else authoring.tensor(x, bits=True)
    return make(op, name, why, " ".join(clauses), {"x": x}, {"to": to}, [source], **keys)


def as_words(bits: Any, dtype: str) -> np.ndarray:
    width = np.dtype(dtype).itemsize
    return np.array([int(word) % 256**width for word in bits], f"u{width}")


def pattern_input(
    dtype: str, shape: list[int], first: int, step: int, offsets: Any = (0,), **keys: Any
) -> dict[str, Any]:
    words = {"first": [first], "step": [step]} | ({"offsets": offsets} if list(offsets) != [0] else {})
    patterns = {key: hexadecimal(as_words(bits, dtype)) for key, bits in words.items()}
    return {"shape": shape, **keys, "patterns": patterns}


def bits_of_value(value: float, dtype: str) -> int:
    return int(bits_of(np.array(value).astype(dtype)))


def sign_bit(dtype: str) -> int:
    return 1 << (8 * np.dtype(dtype).itemsize - 1)


@np.errstate(all="ignore")
def around(values: Sequence[float], source: str, step: int = 1) -> np.ndarray:
    """Those of the values that the source holds, each between its neighbours, in both signs."""
    held = [
        bits_of_value(v, source) for v in values if float(np.array(v).astype(source)) == v and np.isfinite(v)
    ]
    near = [bits + by for bits in held for by in (-step, 0, step) if bits + by >= 0]
    return as_words(near + [bits | sign_bit(source) for bits in near], source).view(source)
