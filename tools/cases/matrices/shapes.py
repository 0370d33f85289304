"""The topics basics, shapes and degenerate: the formula, broadcasting, vectors and extents of 0 and 1."""

from collections.abc import Iterator
from itertools import product as crossed

from opspec.authoring import tensor
from opspec.catalogue.schema import FLOATS
from tools.cases.choices import in_turn
from tools.cases.layers.filling import Inputs, values_of
from tools.cases.making import SINGLE, Case, make
from tools.cases.sums import SWAPPED, gemm, product, sum_case

BROADCAST, VECTORS, EMPTY = "matmul.broadcast .shape", "matmul.vectors .shape", "matmul.empty .shape"


def cases() -> Iterator[Case]:
    yield from _basics()
    yield from _batches()
    yield from _vectors()
    yield from _ones()
    yield from _empty()


def _basics() -> Iterator[Case]:
    why = "The first output is 1*2 + 2*0 + 3*1, plus the bias 10 of its column."
    inputs = {"a": [[1, 2, 3], [4, -5, 6]], "b": [[2, -1], [0, 3], [1, 2]], "bias": [10, 20]}
    yield make(
        "matmul", "basics/worked-example", why, ".sum .bias accuracy.exact", inputs, None, FLOATS, since=2
    )
    for name, call, why, clauses in (
        ("oblong", gemm(2, 3, 4), "M, K and N all differ.", ".sum .shape"),
        (
            "square",
            gemm(3, 3, 3),
            "With equal extents, a transposed or swapped operand raises no error.",
            ".sum",
        ),
        ("bias", gemm(3, 2, 3, True), "M equals N, so a bias along the rows raises no error.", ".bias"),
        ("batch", product([3, 2, 2], [3, 2, 3]), "Each pair of matrices has its own product.", ".sum .shape"),
        ("batch-bias", product([2, 2, 3], [2, 3, 2], True), "Every matrix gets the same bias.", ".bias"),
        ("shared-b", product([2, 2, 3], [3, 4], True), "One b serves a whole batch.", BROADCAST),
        ("vector-left", product([3], [3, 4], True), "A vector on the left is a row.", VECTORS),
        ("vector-right", product([4, 3], [3]), "A vector on the right is a column.", VECTORS),
        ("two-vectors", product([5], [5]), "Two vectors give rank 0.", VECTORS),
        ("a-transposed", gemm(2, 3, 4).viewed(a=SWAPPED), "a is stored by columns.", ".transposed"),
        (
            "b-transposed",
            gemm(2, 3, 4).viewed(b=SWAPPED),
            "b is stored as a linear layer has it.",
            ".transposed",
        ),
    ):
        yield sum_case(call, f"basics/{name}", why, clauses, FLOATS, change=_spelled_out, spelled_out=36)


def _spelled_out(inputs: Inputs) -> Inputs:
    return {name: tensor(values_of(given)) for name, given in inputs.items()}


def _batches() -> Iterator[Case]:
    """Each of two batch axes is in turn whole, of extent 1 or absent, in either operand."""
    stacks = ([], [3], [1], [2, 3], [2, 1], [1, 3], [1, 1])
    pairs = [(a, b, "") for a, b in crossed(stacks, stacks) if a or b]
    why = "The batch axes have equal extents, so lining them up from the left raises no error."
    pairs += [(a, b, why) for a, b in (([3, 3], [3]), ([3], [3, 3]), ([3, 1], [1, 3]), ([1, 3], [3, 1]))]
    why = "Batch axes are merged into one, although an operand is repeated along some of them."
    pairs += [
        (a, b, why)
        for a, b in (
            ([2, 1, 3], [2, 4, 3]),
            ([2, 4, 3], [2, 1, 3]),
            ([2, 1, 3], [4, 1]),
            ([4, 1], [2, 1, 3]),
            ([2, 3, 2], [2, 3, 2]),
            ([2, 3, 2], []),
            ([], [2, 3, 2]),
            ([2, 1, 2, 1], [3, 1, 2]),
            ([2, 1, 2, 1, 2, 1], [1, 2, 1, 2, 1, 2]),
        )
    ]
    for number, (a, b, why) in enumerate(pairs):
        call = product([*a, 4, 5], [*b, 5, 6], bias=number % 2 == 0)
        dtypes = FLOATS if number % 9 == 0 else SINGLE
        yield sum_case(call, "shapes/", why, BROADCAST, dtypes)
    why = "A batch of one-row or one-column products is folded into one matrix, which only one b allows."
    for (a, b), (m, n) in crossed(
        (([4], [4]), ([4], []), ([], [4]), ([2, 1], [3])), ((1, 6), (6, 1), (1, 1))
    ):
        yield sum_case(product([*a, m, 5], [*b, 5, n], bias=True), "shapes/", why, BROADCAST)
    why = "Every extent is the same, so no wrong axis raises an error."
    for a, b in ((3, 3), (3, 2), (2, 3), (4, 3), (1, 2), (2, 1), (1, 3), (3, 1)):
        yield sum_case(
            product([3] * a, [3] * b, bias=True), "shapes/", why, BROADCAST if min(a, b) > 1 else VECTORS
        )


def _vectors() -> Iterator[Case]:
    why = "The result lacks the vector's axis, and keeps every other axis of extent 1."
    for number, stack in enumerate(([], [1], [2], [2, 3], [1, 2])):
        for extent in (1, 4):
            dtypes = FLOATS if number in (0, 2) and extent > 1 else SINGLE
            yield sum_case(
                product([5], [*stack, 5, extent], number % 2 == 0), "shapes/", why, VECTORS, dtypes
            )
            yield sum_case(product([*stack, extent, 5], [5]), "shapes/", why, VECTORS, dtypes)
    for a, b in (([1], [1]), ([1], [1, 4]), ([4, 1], [1])):
        yield sum_case(product(a, b), "degenerate/", "A vector of one value is no scalar.", VECTORS)


def _ones() -> Iterator[Case]:
    why = "An extent of 1 enters a shortcut: a dot, an outer product, one row or one column."
    for m, k, n in crossed((1, 6), (1, 7), (1, 5)):
        if 1 in (m, k, n):
            for bias in (False, True):
                yield sum_case(
                    gemm(m, k, n, bias), "degenerate/", why, "tensor.sizes .sum", FLOATS if bias else SINGLE
                )
            call = product([3, m, k], [3, k, n], bias=True)
            yield sum_case(call, "degenerate/", why, "tensor.sizes .sum")


def _empty() -> Iterator[Case]:
    why = "With K = 0 each output is still written: its bias, or 0."
    shapes = [([3, 0], [0, 5]), ([19, 0], [0, 37]), ([1, 0], [0, 5]), ([3, 0], [0, 1])]
    shapes += [([2, 3, 0], [2, 0, 5]), ([2, 3, 0], [0, 5]), ([3, 0], [2, 0, 5]), ([0], [0, 5])]
    for number, ((a, b), bias) in enumerate(crossed(shapes, (False, True))):
        out = {"fill": "finite"} if number % 4 == 1 else {}
        dtypes = FLOATS if number < 2 else SINGLE
        yield sum_case(product(a, b, bias), "degenerate/", why, f"{EMPTY} memory.out", dtypes, out=out)
    for a, b in (([3, 0], [0]), ([2, 3, 0], [0]), ([0], [0])):
        yield sum_case(product(a, b), "degenerate/", why, f"{EMPTY} memory.out")
    for view in ("padded-rows", SWAPPED):
        why = "With K = 0 the result is cleared as if it were dense."
        call = gemm(3, 0, 5, bias=view == SWAPPED).viewed(out=view)
        yield sum_case(call, "degenerate/", why, f"{EMPTY} memory.bounds")
    why = "An empty result still has its shape, and nothing is written."
    for number, (a, b) in enumerate(
        [
            ([0, 4], [4, 5]),
            ([3, 4], [4, 0]),
            ([0, 0], [0, 0]),
            ([0, 0], [0, 5]),
            ([0, 3, 4], [0, 4, 5]),
            ([0, 3, 4], [4, 5]),
            ([3, 4], [0, 4, 5]),
            ([0, 3, 4], [1, 4, 5]),
            ([1, 3, 4], [0, 4, 5]),
            ([2, 0, 4], [2, 4, 5]),
            ([2, 3, 4], [2, 4, 0]),
            ([2, 0, 3, 4], [2, 1, 4, 5]),
            ([4], [4, 0]),
            ([0, 4], [4]),
            ([4], [0, 4, 5]),
        ]
    ):
        call = product(a, b, bias=in_turn((True, True, False), number))
        dtypes = FLOATS if number in (0, 4) else SINGLE
        yield sum_case(call, "degenerate/", why, f"{EMPTY} tensor.empty", dtypes)
