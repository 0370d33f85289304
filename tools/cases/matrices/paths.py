"""The routines that a library chooses among for a matrix product, and a call that enters each."""

from tools.cases.sums import SWAPPED, Sum, gemm, product


def paths(k: int, m: int = 19, n: int = 69) -> dict[str, Sum]:
    """With sums of k terms. By default the rows and the columns fill a tile of 16 by 64, and leave a tail."""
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
        "a batch with one b": product([3, min(m, 7), k], [k, n]),
    }
