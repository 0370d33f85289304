"""The cases of cast and bitcast."""

from collections.abc import Iterator

from opspec.operators.groups import CONVERSIONS
from tools.cases.conversion import float8_arrays, float8_values
from tools.cases.conversion.arrays import memory, state, tails
from tools.cases.conversion.boundaries import basics, invalid, upstream
from tools.cases.conversion.sweeps import exhaustive, patterns
from tools.cases.making import Case

OPS = CONVERSIONS


def cases(op: str) -> Iterator[Case]:
    for topic in (basics, upstream, patterns, tails, memory, state):
        yield from topic(op)
    if op == "cast":
        yield from exhaustive()
        yield from float8_values.cases()
        yield from float8_arrays.casts()
    else:
        yield from invalid(op)
        yield from float8_arrays.bitcasts()
