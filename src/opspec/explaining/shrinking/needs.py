"""What all the failing calls have in common, and the little of it that sets them apart from other calls."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from math import gcd
from operator import or_
from typing import Any, Literal, NamedTuple

from opspec.explaining.shrinking.choices import BY_COLUMNS, NOT_CONTIGUOUS
from opspec.explaining.shrinking.kinds import Choice, Count, Quantity, Relations
from opspec.explaining.shrinking.quantities import Facts

_LONG_TAILS = ((8, 5), (16, 9))  # Over half a block, as in `authoring.conditions`.


class Need(NamedTuple):
    quantity: Quantity
    test: Literal["not", "at least", "at most", "multiple", "tail", "meets"]
    #: For a tail, the block and the least remainder.
    value: Any

    def holds(self, facts: Facts) -> bool:
        quantity, test, value = self
        found = facts[quantity]
        if test == "at least":
            return found >= value
        if test == "at most":
            return found <= value
        if test == "not":
            return found != value
        if test == "tail":
            return found % value[0] >= value[1]
        if test == "multiple":
            return found % value == 0
        return value in found


def all_hold(needs: Iterable[Need], facts: Facts) -> bool:
    return all(need.holds(facts) for need in needs)


def shared(failing: Sequence[Facts]) -> list[Need]:
    """Every need that the failing calls leave possible."""
    return [need for quantity in failing[0] for need in _true_of(quantity, {f[quantity] for f in failing})]


def _true_of(quantity: Quantity, values: set[Any]) -> Iterator[Need]:
    if isinstance(quantity, Choice):
        yield from (Need(quantity, "not", option) for option in quantity.options if option not in values)
    elif isinstance(quantity, Relations):
        common = set.intersection(*map(set, values))
        yield from (Need(quantity, "meets", condition) for condition in sorted(common))
    else:
        if min(values) > getattr(quantity, "least", 1):
            yield Need(quantity, "at least", min(values))
        yield Need(quantity, "at most", max(values))
    if isinstance(quantity, Count) and 0 not in values:
        divisor = gcd(*values)
        blocks = {block for block in (*quantity.blocks, divisor) if block > 1 and divisor % block == 0}
        yield from (Need(quantity, "multiple", block) for block in sorted(blocks))
        # The widest block comes first, as it claims the least.
        for block, rest in (*((block, 1) for block in reversed(quantity.blocks)), *_LONG_TAILS):
            if all(value % block >= rest for value in values):
                yield Need(quantity, "tail", (block, rest))


def _last_resort(need: Need) -> bool:
    """An operand that is contiguous, or stored by rows, is mostly a dense one, which is the plainer word."""
    return need.test == "not" and need.value in (NOT_CONTIGUOUS, BY_COLUMNS)


class Counterexamples:
    """Calls that are to be explained, each by a need that it lacks."""

    def __init__(self) -> None:
        self.facts: list[Facts] = []
        self._lacking: dict[Need, tuple[int, int]] = {}  # How many calls were looked at, and a bit for each.

    def lacking(self, need: Need) -> int:
        seen, bits = self._lacking.get(need, (0, 0))
        for index in range(seen, len(self.facts)):
            if not need.holds(self.facts[index]):
                bits |= 1 << index
        self._lacking[need] = len(self.facts), bits
        return bits

    def explanation(self, possible: list[Need]) -> list[Need]:
        """Few needs, such that each call lacks one if it lacks any of those that are possible."""
        lacking = {need: bits for need in possible if (bits := self.lacking(need))}
        explained = reduce(or_, (bits for need, bits in lacking.items() if not _last_resort(need)), 0)
        lacking = {
            need: bits for need, bits in lacking.items() if not _last_resort(need) or bits & ~explained
        }
        # Each bit of `several[k]` is a call that lacks over k needs. Those that lack few say the most.
        several = [0] * 6
        for bits in lacking.values():
            several = [now | (fewer & bits) for now, fewer in zip(several, [-1, *several])]
        chosen: list[Need] = []
        left = several[0]
        for more in (*several[1:], 0):
            while telling := left & ~more:
                rivals = (need for need in lacking if lacking[need] & telling)
                chosen.append(max(rivals, key=lambda need: (lacking[need] & left).bit_count()))
                left &= ~lacking[chosen[-1]]
        for need in sorted(chosen, key=possible.index, reverse=True):
            others = reduce(or_, (lacking[other] for other in chosen if other != need), 0)
            if not lacking[need] & ~others:
                chosen.remove(need)
        return sorted(self._plainest(chosen, lacking), key=possible.index)

    @staticmethod
    def _plainest(chosen: list[Need], lacking: dict[Need, int]) -> list[Need]:
        """Each need gives way to the first one that explains all that it alone explains."""
        for index in range(len(chosen)):
            others = reduce(or_, (lacking[other] for other in chosen[:index] + chosen[index + 1 :]), 0)
            if alone := lacking[chosen[index]] & ~others:
                chosen[index] = next(need for need, bits in lacking.items() if not alone & ~bits)
        return list(dict.fromkeys(chosen))
