"""The conditions that one size can meet."""

from collections.abc import Mapping
from functools import cache

Conditions = tuple[str, ...]


def true_of(candidates: Mapping[str, object]) -> Conditions:
    return tuple(name for name, holds in candidates.items() if holds)


@cache
def count_conditions(n: int) -> Conditions:
    """For a size that a kernel cuts into vectors, tiles and blocks."""
    return true_of(
        {
            "1": n == 1,
            "2 to 4": 2 <= n <= 4,
            "3": n == 3,
            "under 8": n < 8,
            "odd": n % 2,
            **{f"a multiple of {block}": n % block == 0 for block in (4, 8, 16, 32, 64)},
            "a tail past 8": n > 8 and n % 8,
            "a long tail past 8": n > 8 and n % 8 > 4,
            "a long tail past 16": n > 16 and n % 16 > 8,
            **{f"over {limit}": n > limit for limit in (16, 32, 64, 128, 256)},
        }
    )


@cache
def batch_conditions(n: int) -> Conditions:
    limits = {f"at least {limit}": n >= limit for limit in (2, 8, 16)}
    return true_of(
        {"1": n == 1, **limits, "a multiple of 8": n and n % 8 == 0, "odd and over 1": n > 1 and n % 2}
    )
