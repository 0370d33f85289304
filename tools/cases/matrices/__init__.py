"""The cases of matmul without an epilogue."""

from collections.abc import Iterator

from tools.cases.making import Case
from tools.cases.matrices import invalid, memory, precision, shapes, sizes, special, state

OPS = ("matmul",)


def cases(op: str) -> Iterator[Case]:
    for module in (shapes, sizes, memory, precision, special, state, invalid):
        yield from module.cases()
