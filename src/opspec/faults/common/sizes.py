"""Work that is lost past some size: after the last full vector, or at the limit of a narrow index."""

from collections.abc import Callable, Sequence

import numpy as np

from opspec.faults.call import Array, Call
from opspec.faults.declaration import fault
from opspec.faults.problem import Problem
from opspec.operators.groups import AXIS_LISTS, LINEAR

TAILS, LOW, PAST = "vector tails", "low size thresholds", "sizes past 2^16"


def declare_along(
    what: str,
    ops: Sequence[str],
    size: Callable[[Problem], int],
    lose: Callable[[Call, int], Array],
    ranks: tuple[int, ...] | None = None,
) -> None:
    """Tails and limits of a loop. `size` is its length, and `lose` gives the result of an early stop."""

    def tail(block: int) -> None:
        name = f"the {what} after the last full block of {block} lost"
        declare = fault(name, TAILS, ops, ranks=ranks, when=lambda p: size(p) > block and size(p) % block)
        declare(lambda c: lose(c, size(c) // block * block))

    def limit(most: int, kind: str) -> None:
        name = f"the {what} past {most:,} lost"
        declare = fault(name, kind, ops, ranks=ranks, when=lambda p: size(p) > most)
        declare(lambda c: lose(c, most))

    for block in (4, 8, 32):
        tail(block)
    limit(256, LOW)
    limit(1024, LOW)
    limit(65535, PAST)


def declare_lost(
    what: str, ops: Sequence[str], axis: Callable[[Call], int | None], blocks: Sequence[int]
) -> None:
    """Tails and a 16-bit limit along an axis of the result, or the flat result if `axis` gives None."""

    def lose(c: Call, start: Callable[[int], int]) -> Array | None:
        along = axis(c)
        if not c.right.ndim or (along is not None and not -c.right.ndim <= along < c.right.ndim):
            return None
        result = np.array(c.right)
        lined = result.reshape(-1) if along is None else np.moveaxis(result, along, 0)
        lined[start(len(lined)) :] = 0
        return result

    def tail(block: int) -> None:
        declare = fault(f"the {what} after the last full block of {block} lost", TAILS, ops)
        declare(lambda c: lose(c, lambda size: size // block * block or size))

    for block in blocks:
        tail(block)
    fault(f"the {what} past 65,535 lost", PAST, ops)(lambda c: lose(c, lambda size: 65535))


declare_lost("elements", (*LINEAR, "is_inf", *AXIS_LISTS), lambda c: None, (4, 16, 32))
