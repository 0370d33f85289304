"""The routines that a library chooses among for a matrix product, and a call that enters each."""

from tools.cases.sums import SWAPPED, Sum, gemm, product


def paths(k: int, m: int = 11, n: int = 21) -> dict[str, Sum]:
    """With sums of k terms. By default the rows and the columns fill a tile, and leave a tail."""
    return {
        "the general product": gemm(m, k, n),
        "a transposed a": gemm(m, k, n).viewed(a=SWAPPED),
        "a transposed b": gemm(m, k, n).viewed(b=SWAPPED),
        "one row": gemm(1, k, n),
        "one row and a transposed b": gemm(1, k, n).viewed(b=SWAPPED),
        "one column": gemm(m, k, 1),
        "a vector on the left": product([k], [k, n]),
        "a vector on the right": product([m, k], [k]),
        "two vectors": product([k], [k]),
        "a batch": product([2, m, k], [2, k, n]),
        "a batch with one b": product([3, 2, k], [k, n]),
    }
