"""The kinds of thing that can be told about a call."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from opspec.explaining.shrinking.calls import Call


@dataclass(frozen=True, eq=False)
class Quantity:
    name: str
    #: Its word under "does not need". A quantity that follows from several others has none.
    topic: str
    of: Callable[[Call], Any]


@dataclass(frozen=True, eq=False)
class Choice(Quantity):
    """`name` is a phrase with a gap for one or more of the options."""

    options: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Count(Quantity):
    """A size that kernels cut into vectors and blocks. `name` is a plural noun."""

    blocks: tuple[int, ...] = (2, 4, 8, 16, 32, 64)


@dataclass(frozen=True, eq=False)
class Step(Quantity):
    """An attribute, or an extent, with the axes that a lower and an upper bound on it speak of."""

    least: int
    where_at_least: str = ""
    where_at_most: str = ""


@dataclass(frozen=True, eq=False)
class Relations(Quantity):
    """The conditions of one feature in `authoring.conditions`. `name` is a phrase with a gap for one."""
