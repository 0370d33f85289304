"""matmul_integer and qlinear_matmul: shapes, sizes, memory, state and invalid calls."""

from itertools import cycle

from opspec.authoring import tensor
from opspec.operators.groups import REQUANTIZING
from tools.cases.making import AROUND_VECTORS, LONG, drawn, refusal, typed
from tools.cases.quantized.products import S8S8, U8S8, U8U8, per_line, product, small

BROADCAST, VECTORS = "matmul_integer.broadcast .shape", "matmul_integer.vectors .shape"
SHAPES = [
    ("square", "With all extents equal, a transposed operand raises no error.", ".main", [4, 4], [4, 4]),
    ("batched", "Each pair of matrices has its own product.", "tensor.batch .shape", [3, 2, 5], [3, 5, 4]),
    ("shared-right", "One right matrix serves a batch.", BROADCAST, [2, 3, 2, 5], [5, 4]),
    ("shared-left", "One left matrix serves a batch.", BROADCAST, [2, 5], [3, 5, 4]),
    ("both-broadcast", "Each operand is repeated along another axis.", BROADCAST, [2, 1, 2, 5], [3, 5, 3]),
    ("vector-left", "A vector on the left is a row.", VECTORS, [5], [2, 5, 3]),
    ("vector-right", "A vector on the right is a column.", VECTORS, [2, 3, 5], [5]),
    ("two-vectors", "Two vectors give rank 0.", VECTORS, [7], [7]),
    ("empty-batch", "An empty batch gives an empty result.", "tensor.empty", [0, 2, 5], [5, 3]),
]
A, B, Y = [3, 5], [5, 4], [3, 4]


def cases(op):
    for topic in (basics, shapes, lines, lines_by_a_vector, sizes, memory, state, invalid):
        yield from topic(op)


def basics(op):
    why = "Less its zero point 10, the first row of a is 2 -1 5. The first sum is 2*3 - 1*0 + 5*1 = 11."
    if op in REQUANTIZING:
        why = "The sums are 11 -4 -2 12. They are multiplied by 2/3 and rounded, and 100 is added."
    yield product(
        op, "basics/worked-example", why, ".main .shape", U8S8,
        tensor([[12, 9, 15], [10, 16, 8]]), tensor([[3, -1], [0, 2], [1, 0]]),
        x_zero_point=typed("uint8", 10), w_zero_point=typed("int8", 0), y_zero_point=typed("uint8", 100),
        x_scale=typed("float32", 0.5), w_scale=typed("float32", 1), y_scale=typed("float32", 0.75),
    )  # fmt: skip


def shapes(op):
    for index, (name, why, clauses, a, b) in enumerate(SHAPES):
        for types in (S8S8, *{0: [U8U8], 1: [U8S8], 4: [U8U8]}.get(index, [])):
            yield product(op, f"shapes/{name}", why, clauses, types, a, b)


def lines(op):
    for name, operand, a, b, shape in (
        ("per-column", "w", [4, 5], [5, 4], [4]),
        ("per-column-batched", "w", [2, 3, 5], [2, 5, 4], [2, 1, 4]),
        ("per-row", "x", [4, 5], [5, 4], [4]),
        ("per-row-batched", "x", [2, 3, 5], [2, 5, 4], [2, 3, 1]),
    ):
        line = name.removesuffix("-batched")
        why = f"There is one set of values {line.replace('-', ' ')}, and they all differ."
        for types in (S8S8,) if name.endswith("batched") else (S8S8, U8U8):
            vectors = per_line(types, shape, operand, zero_points_differ=True)
            yield product(op, f"lines/{name}", why, f".{line}", types, a, b, **vectors)
    if op in REQUANTIZING:
        why = "Symmetric weights with a scale per column, as layers are stored."
        vectors = per_line(S8S8, [19])
        yield product(op, "lines/per-column-scales", why, ".per-column", S8S8, [2, 6], [6, 19], **vectors)


def lines_by_a_vector(op):
    why = "The result lacks the vector's axis, so the other factor's values must run along the remaining one."
    for name, operand, a, b, shape in (
        ("per-column-by-a-vector", "w", [5], [5, 4], [4]),
        ("per-column-as-a-matrix-by-a-vector", "w", [5], [5, 4], [1, 4]),
        ("per-column-batched-by-a-vector", "w", [5], [3, 5, 3], [3, 1, 3]),
        ("per-row-by-a-vector", "x", [4, 5], [5], [4]),
        ("per-row-as-a-matrix-by-a-vector", "x", [4, 5], [5], [4, 1]),
        ("per-row-batched-by-a-vector", "x", [3, 3, 5], [5], [3, 3, 1]),
    ):
        clauses = f"{'.per-row' if operand == 'x' else '.per-column'} matmul_integer.vectors"
        vectors = per_line(S8S8, shape, operand, zero_points_differ=True)
        yield product(op, f"lines/{name}", why, clauses, S8S8, a, b, since=2, **vectors)


def sizes(op):
    why = "The sum and the columns leave a tail after the last full vector."
    for k, n in zip(AROUND_VECTORS, AROUND_VECTORS[::-1]):
        for types in (S8S8, *{7: [U8S8], 33: [U8S8], 9: [U8U8], 31: [U8U8]}.get(k, [])):
            m = 2 if n < 60 else 1
            yield product(op, f"sizes/depth-{k}-columns-{n}", why, "tensor.sizes", types, [m, k], [k, n])
    for m, types in zip((5, 7, 9, 15, 17, 33), cycle((S8S8, S8S8, U8U8))):
        why = "The rows leave a tail after the last full tile."
        yield product(op, f"sizes/rows-{m}", why, "tensor.sizes", types, [m, 6], [6, 3])
    why = "A 16-bit index or launch dimension overflows."
    for name, a, b in (
        ("rows", [LONG, 1], [1, 1]),
        ("columns", [1, 1], [1, LONG]),
        ("batch", [LONG, 1, 1], [LONG, 1, 1]),
    ):
        yield product(op, f"sizes/long-{name}", why, "tensor.sizes", S8S8, **small(op, S8S8, a, b))


def memory(op):
    operands = ("x", "w", "w_scale", "w_zero_point")
    for name, views, out in (
        ("a-transposed", {"x": "transposed"}, None),
        ("b-transposed", {"w": "transposed"}, None),
        ("padded-rows", dict.fromkeys("xw", "padded-rows"), {"view": "padded-rows"}),
        ("stepped", dict.fromkeys(operands, "stepped"), None),
        ("unaligned", dict.fromkeys(operands, "offset"), {"view": "offset"}),
    ):
        why = "The result does not depend on how tensors are stored."
        vectors = per_line(S8S8, [4]) if name == "stepped" else {}
        yield product(op, f"memory/{name}", why, "memory.views", S8S8, A, B, views=views, out=out, **vectors)
    why = "The result replaces what the buffer held."
    yield product(op, "memory/dirty-out", why, "memory.out", S8S8, A, B, out={"fill": "finite"})


def state(op):
    """Each step changes one thing more."""
    call = {"x": [1, *A], "w": B, "y_scale": typed("float32", 0.0625)}
    for name, change in (
        ("first", {}),
        ("new-zero-point", {"x_zero_point": typed("int8", 40)}),
        ("new-weights", {"w": drawn("new weights", B, -63, 63)}),
        ("new-scale", {"y_scale": typed("float32", 0.09375)}),
        ("empty", {"x": [0, *A]}),
        ("after-empty", {"x": [1, *A]}),
    ):
        if name == "new-scale" and op not in REQUANTIZING:
            continue
        call |= change
        why = "A packed matrix, its column sums or a multiplier must not outlive their call."
        yield product(
            op, f"state/{name}", why, "state.none", S8S8, **call, seed="state", sequence="one-change"
        )


def invalid(op):
    broken = [
        ("depths-differ", "a has five columns and b six rows.", {"w": [6, 4]}, Y),
        ("batches-differ", "Batches of 2 and 4 do not broadcast.", {"x": [2, *A], "w": [4, *B]}, [4, *Y]),
        ("rank-0", "A scalar is no matrix.", {"x": [], "w": [1, 4]}, [4]),
        ("zero-point-dtype", "a is int8 and its zero point is not.", {"x_zero_point": typed("uint8", 3)}, Y),
        ("row-count", "a has three rows, not five.", per_line(S8S8, [5], "x"), Y),
        ("column-count", "b has four columns, not three.", per_line(S8S8, [3]), Y),
    ]
    if op in REQUANTIZING:
        broken += [
            ("scale-length", "There are four zero points and three scales.",
             per_line(S8S8, [4]) | {"w_scale": typed("float32", [0.5] * 3)}, Y),
            ("y-scale-vector", "y has one scale.", {"y_scale": typed("float32", [0.5] * 4)}, Y),
            ("y-zero-point-vector", "y has one zero point.", {"y_zero_point": typed("int8", [0] * 4)}, Y),
        ]  # fmt: skip
    for name, why, change, plausible in broken:
        yield product(
            op, f"invalid/{name}", why, ".invalid", S8S8, **{"x": A, "w": B} | change, **refusal(plausible)
        )
