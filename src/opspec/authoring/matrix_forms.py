"""The axes of a matrix product's two factors, as letters.

"ngmk,n1kc" is `[n, g, m, k]` by `[n, 1, k, c]`. The batch axes are n and g, and the product has m rows and c
columns. A size that a form lacks is 1.
"""

from collections.abc import Sequence
from itertools import groupby, zip_longest
from math import prod

import numpy as np

from opspec.operators.arithmetic import require

Shape = list[int]
Sizes = dict[str, int]  # By letter.

#: Stands for "ngmk,gkc", without the batch axes that have an extent of 1.
USUAL = ""
#: With how often the sampler draws each.
FORMS = {
    USUAL: 56,
    "nmk,kc": 5,
    "ngmk,ngkc": 9,
    "mk,gkc": 4,
    "gmk,ngkc": 2,
    "ngmk,kc": 3,
    "gmk,1kc": 3,
    "1mk,gkc": 2,
    "ngmk,n1kc": 3,
    "ngmk,1gkc": 2,
    "n1mk,ngkc": 2,
    "n1mk,1gkc": 2,
    "k,kc": 2,
    "mk,k": 2,
    "k,gkc": 1,
    "nmk,k": 1,
    "k,k": 1,
}


def shapes_in(form: str, sizes: Sizes) -> tuple[Shape, Shape, Shape]:
    """Of a, of b and of their product."""
    if form == USUAL:
        n, g = "n" if sizes["n"] != 1 else "", "g" if sizes["g"] > 1 else ""
        a, b = ([sizes[letter] for letter in letters] for letters in (f"{n}{g}mk", f"{g}kc"))
        return a, b, [*a[:-1], b[-1]]
    a, b = ([sizes.get(letter, 1) for letter in letters] for letters in form.split(","))
    columns = b[-1:] if len(b) > 1 else []
    return a, b, [*np.broadcast_shapes(a[:-2], b[:-2]), *a[-2:-1], *columns]


def form_of(a: Sequence[int], b: Sequence[int]) -> tuple[str, Sizes]:
    """The way back. Batch axes are merged if there are over two. Raises ValueError if there is no form."""
    require(min(len(a), len(b)) >= 1, "both factors need an axis")
    rows_of_b = b[-2] if len(b) > 1 else b[0]
    require(a[-1] == rows_of_b, f"the left factor has {a[-1]} columns, but the right one {rows_of_b} rows")
    pairs = list(zip_longest(a[:-2][::-1], b[:-2][::-1], fillvalue=1))[::-1]
    broadcasts = all(left == right or 1 in (left, right) for left, right in pairs)
    require(broadcasts, f"the batch axes of {list(a)} and {list(b)} do not broadcast")
    if len(pairs) > 2:
        pairs = _merged(pairs)
        require(len(pairs) <= 2, f"the batch axes of {list(a)} and {list(b)} cannot be merged into two")
    sizes = {"n": 1, "g": 1, "m": prod(a[-2:-1]), "k": a[-1], "c": b[-1] if len(b) > 1 else 1}
    of_a = of_b = ""
    for letter, (left, right) in zip("ng" if len(pairs) == 2 or len(b) <= 2 else "g", pairs):
        sizes[letter] = right if left == 1 else left
        of_a += letter if left == sizes[letter] else "1"
        of_b += letter if right == sizes[letter] else "1"
    form = f"{(of_a + 'mk')[-len(a) :]},{(of_b + 'kc')[-len(b) :] if len(b) > 1 else 'k'}"
    return USUAL if is_usual(form, sizes) else form, sizes


def is_usual(form: str, sizes: Sizes) -> bool:
    return shapes_in(form, sizes) == shapes_in(USUAL, sizes)


def _merged(pairs: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Neighbouring axes that the same factors have become one."""
    kept = [pair for pair in pairs if pair != (1, 1)]
    runs = [list(run) for _, run in groupby(kept, lambda pair: (pair[0] == 1, pair[1] == 1))]
    return [(prod(left for left, _ in run), prod(right for _, right in run)) for run in runs]
