"""One case per rule, just past its limit, with the buffer that a kernel without that check would take."""

from collections.abc import Iterator

from tools.cases.layers.filling import integer_input
from tools.cases.making import Case, make, refusal

_K = "The operands disagree on K."
_BATCH = "The batch axes do not broadcast."
_BIAS = "The bias has one value per column, and one axis."

# A name, a reason, and the shapes of a, b, the bias and the buffer.
_SHAPES = [
    ("scalar-a", "A scalar is no vector.", [], [1, 4], None, [4]),
    ("scalar-b", "A scalar is no vector.", [3, 1], [], None, [3]),
    ("two-scalars", "A scalar is no vector.", [], [], None, []),
    ("b-too-long", _K, [3, 5], [6, 4], None, [3, 4]),
    ("b-too-short", _K, [3, 5], [4, 4], None, [3, 4]),
    ("k-of-1-in-a", "A K of 1 is not broadcast.", [3, 1], [5, 4], None, [3, 4]),
    ("k-of-1-in-b", "A K of 1 is not broadcast.", [3, 5], [1, 4], None, [3, 4]),
    ("b-as-n-by-k", "b would fit if it were transposed.", [3, 5], [4, 5], None, [3, 4]),
    ("k-in-a-batch", _K, [2, 3, 5], [2, 6, 4], None, [2, 3, 4]),
    ("k-of-one-row", _K, [1, 5], [6, 4], None, [1, 4]),
    ("k-of-vector-a", _K, [5], [6, 4], None, [4]),
    ("k-of-vector-b", _K, [3, 5], [6], None, [3]),
    ("k-of-two-vectors", _K, [5], [6], None, []),
    ("k-of-0", "An early return for K = 0 comes before the check.", [3, 0], [2, 4], None, [3, 4]),
    (
        "k-without-rows",
        "An early return for an empty result comes before the check.",
        [0, 5],
        [6, 4],
        None,
        [0, 4],
    ),
    ("more-of-b", _BATCH, [2, 3, 5], [3, 5, 4], None, [2, 3, 4]),
    ("more-of-a", _BATCH, [3, 3, 5], [2, 5, 4], None, [3, 3, 4]),
    (
        "batch-multiple",
        "A batch is not repeated to fill a multiple of it.",
        [4, 3, 5],
        [2, 5, 4],
        None,
        [4, 3, 4],
    ),
    (
        "batch-same-count",
        "The batches have equally many matrices.",
        [2, 3, 2, 5],
        [3, 2, 5, 4],
        None,
        [2, 3, 2, 4],
    ),
    ("outer-batch-axis", _BATCH, [2, 2, 3, 5], [3, 2, 5, 4], None, [2, 2, 3, 4]),
    (
        "batch-from-the-left",
        "Batch axes line up from the right.",
        [2, 3, 2, 5],
        [2, 5, 4],
        None,
        [2, 3, 2, 4],
    ),
    ("batch-of-0", "Only an extent of 1 broadcasts to 0.", [0, 3, 5], [2, 5, 4], None, [0, 3, 4]),
    ("bias-of-1", "A single value is not broadcast.", [3, 5], [5, 4], [1], [3, 4]),
    ("bias-scalar", "A single value is not broadcast.", [3, 5], [5, 4], [], [3, 4]),
    ("bias-too-long", _BIAS, [3, 5], [5, 4], [5], [3, 4]),
    ("bias-per-row", _BIAS, [3, 5], [5, 4], [3], [3, 4]),
    ("bias-as-a-row", _BIAS, [3, 5], [5, 4], [1, 4], [3, 4]),
    ("bias-as-a-matrix", _BIAS, [3, 5], [5, 4], [3, 4], [3, 4]),
    ("bias-in-a-batch", _BIAS, [2, 3, 5], [2, 5, 4], [8], [2, 3, 4]),
    ("bias-with-vector-b", "The result has no columns for a bias to follow.", [3, 5], [5], [3], [3]),
    ("bias-of-1-with-vector-b", "The result has no columns for a bias to follow.", [3, 5], [5], [1], [3]),
]


def cases() -> Iterator[Case]:
    for name, why, a, b, bias, out in _SHAPES:
        yield _refused(name, why, ".invalid", _inputs(a=a, b=b, bias=bias), out)
    for name in ("b", "bias"):
        for dtype in ("float16", "float64"):
            inputs = _inputs(a=[3, 5], b=[5, 4], bias=[4] if name == "bias" else None)
            inputs[name]["dtype"] = dtype
            yield _refused(f"{name}-in-{dtype}", "Nothing is promoted.", "tensor.dtype", inputs, [3, 4])


def _inputs(**shapes: list[int] | None) -> dict:
    given = {name: shape for name, shape in shapes.items() if shape is not None}
    return {name: integer_input(shape, seed, -3, 3) for seed, (name, shape) in enumerate(given.items())}


def _refused(name: str, why: str, clause: str, inputs: dict, out: list[int]) -> Case:
    return make("matmul", f"invalid/{name}", why, clause, inputs, since=2, **refusal(out))
