"""Ways to vary cases that give the same choice in every run."""

import hashlib
from collections.abc import Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Choices that depend on a name alone, and not on the version of Python."""

    def __init__(self, name: str) -> None:
        self.rolls = (hashlib.sha256(f"{name} {i}".encode()).digest() for i in count())

    def below(self, limit: int) -> int:
        return int.from_bytes(next(self.rolls)[:8]) % limit

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]


def in_turn(options: Sequence[T], number: int) -> T:
    return options[number % len(options)]
