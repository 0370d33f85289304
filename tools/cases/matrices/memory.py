"""Operands and results that are not dense, and results that land on old data."""

from collections.abc import Iterator
from itertools import product as crossed

from opspec.catalogue.schema import FLOATS
from tools.cases.making import SINGLE, Case
from tools.cases.matrices.paths import paths
from tools.cases.sums import SWAPPED, Sum, gemm, product, sum_case

OF_VECTORS = ("stepped", "offset")
OF_MATRICES = (SWAPPED, "padded-rows", "padded-columns", *OF_VECTORS)
# In these the rows are dense, but the matrices do not follow each other.
BETWEEN_MATRICES = ("padded-matrices", "interleaved-matrices")
OF_BATCHES = (*OF_MATRICES, *BETWEEN_MATRICES, "transposed")


def cases() -> Iterator[Case]:
    yield from _one_view()
    yield from _batch_strides()
    yield from _bias_views()
    yield from _several_views()
    yield from _old_data()


def views_for(shape: list[int]) -> tuple[str, ...]:
    if len(shape) < 2:
        return OF_VECTORS if shape else ()
    return OF_MATRICES if len(shape) == 2 else OF_BATCHES


def _case(call: Sum, why: str, dtypes: tuple[str, ...] = SINGLE) -> Case:
    clauses = "memory.views"
    if "out" in call.views:
        clauses += " memory.bounds"
    if set(call.views.values()) & {SWAPPED, "padded-rows", "padded-columns"}:
        clauses += " .transposed"
    return sum_case(call, "memory/", why, clauses, dtypes)


def _one_view() -> Iterator[Case]:
    # Large enough for the code of full vectors and tiles, which is the likeliest to count on dense data.
    calls = {
        "a product with tails": gemm(19, 37, 69),
        "a square product": gemm(16, 16, 16),
        "one row": gemm(1, 69, 71),
        "one column": gemm(71, 69, 1),
        "an outer product": gemm(19, 1, 37),
        "a vector on the left": product([37], [37, 69]),
        "a vector on the right": product([37, 69], [69]),
        "two vectors": product([69], [69]),
        "a batch": product([3, 4, 5], [3, 5, 6]),
        "a batch with one b": product([3, 9, 17], [17, 35]),
    }
    for number, (what, call) in enumerate(calls.items()):
        tensors = call.factors | {"out": call.result}
        for turn, (name, shape) in enumerate(tensors.items()):
            for view in views_for(shape):
                if view != "offset" or number in (0, 7):
                    why = f"In {what}, {name} is taken for dense."
                    dtypes = FLOATS if number == 0 and view == SWAPPED else SINGLE
                    yield _case(call.but(bias=(number + turn) % 2 == 0).viewed(**{name: view}), why, dtypes)


def batches() -> dict[str, Sum]:
    """Batches that a library may fold into one product, in sizes that fill vectors."""
    return {
        "a batch of tiles": product([3, 17, 19], [3, 19, 37]),
        "a batch of tiles with one b": product([2, 3, 8, 16], [16, 32]),
        "a batch of tiles with one a": product([17, 19], [3, 19, 37]),
        "the heads of attention": product([2, 3, 9, 16], [2, 3, 16, 35]),
        "a batch of single rows": product([2, 3, 1, 37], [2, 3, 37, 35]),
        "a batch of single rows with one b": product([5, 1, 37], [37, 35]),
        "a batch and a vector": product([3, 17, 37], [37]),
    }


def _batch_strides() -> Iterator[Case]:
    for number, (what, call) in enumerate(batches().items()):
        stacks = [name for name, shape in (call.factors | {"out": call.result}).items() if len(shape) > 2]
        for name, view in crossed(stacks, BETWEEN_MATRICES):
            why = f"In {what}, the matrices of {name} are taken to follow each other."
            dtypes = FLOATS if number < 2 and view == "padded-matrices" else SINGLE
            yield _case(call.but(bias=number % 2 == 0).viewed(**{name: view}), why, dtypes)


def _bias_views() -> Iterator[Case]:
    calls = paths(19) | {"an outer product": gemm(19, 1, 69), "an empty sum": gemm(3, 0, 69)}
    for number, (what, call) in enumerate(calls.items()):
        if call.takes_bias and call.result[-1] > 1:
            for view in OF_VECTORS if number == 0 else ("stepped",):
                why = f"With {what}, the bias is taken for dense."
                yield _case(call.but(bias=True).viewed(bias=view), why, SINGLE if number else FLOATS)


def _several_views() -> Iterator[Case]:
    why = "Each mix of transposed operands has a routine, and its own leading dimensions."
    for call in (gemm(18, 35, 67, bias=True), product([2, 5, 5], [2, 5, 5], bias=True)):
        for a, b, out in crossed(("padded-rows", "padded-columns"), repeat=3):
            yield _case(call.viewed(a=a, b=b, out=out), why)
        for names in (("a", "b"), ("a", "out"), ("b", "out"), ("a", "b", "out")):
            yield _case(
                call.viewed(**dict.fromkeys(names, SWAPPED)), why, FLOATS if len(names) > 2 else SINGLE
            )
    why = "Every tensor is a view, in sizes that fill vectors, so an aligned load or store fails."
    for view in OF_VECTORS:
        call = gemm(16, 32, 64, bias=True)
        yield _case(call.viewed(a=view, b=view, bias=view, out=view), why, FLOATS)
    why = "A later block of K is added to the result, which must be read back through its own strides."
    for view in (SWAPPED, "padded-rows", "stepped"):
        yield _case(gemm(17, 1031, 35, bias=True).viewed(a=view, b=view, out=view), why)
    why = "With two batch axes, the matrices need not lie in the order of their indices."
    for name, view in crossed(("a", "b", "out"), ("channels-last", "stepped")):
        yield _case(product([2, 3, 4, 5], [2, 3, 5, 6]).viewed(**{name: view}), why)
    why = "A vector meets a batch that is a view."
    for view in (SWAPPED, "padded-rows"):
        yield _case(product([5], [3, 5, 6], bias=True).viewed(b=view), why)
        yield _case(product([3, 4, 5], [5]).viewed(a=view), why)
        yield _case(product([4, 5], [3, 5, 6]).viewed(b=view), "One a serves a batch that is a view.")


def _old_data() -> Iterator[Case]:
    for number, (what, call) in enumerate(paths(13).items()):
        why = f"With {what}, the result is added to what out held, here a large number."
        dtypes = FLOATS if number == 0 else SINGLE
        yield sum_case(call, "memory/finite-out-", why, "memory.out", dtypes, out={"fill": "finite"})
    why = "The first block of a long sum is added to what out held, here a large number."
    yield sum_case(gemm(17, 1031, 35), "memory/finite-out-", why, "memory.out", out={"fill": "finite"})
    why = "A wide load or store would pass the end of so short a tensor."
    for m, k, n in ((1, 2, 3), (3, 1, 2), (2, 3, 1)):
        yield sum_case(
            gemm(m, k, n, bias=True),
            "memory/short-",
            why,
            "memory.bounds memory.inputs allow.over-read",
            FLOATS,
        )
