"""The int32 bias: its range in each requantising product, and the opt-in one of qlinear_matmul."""

from math import isqrt

from opspec.authoring import tensor
from opspec.operators.groups import MATMULS
from tools.cases.choices import in_turn
from tools.cases.making import LONG, drawn, refusal, typed
from tools.cases.quantized.arithmetic import factors, matrix_case, multiplier, zeroed
from tools.cases.quantized.matrices import A, B, Y
from tools.cases.quantized.products import (
    S8S8,
    S8U8,
    SHARED_SEED,
    U8S8,
    U8U8,
    drawn_bias,
    per_line,
    product,
    small,
)

TAIL = "The rows and the columns leave tails after the last full tile."
BLOCKS = "A sum that is made in blocks gets its bias once."
# name, why, the shapes of a and b, the pairings besides s8s8
SHAPES = [
    ("square", "With all extents equal, a bias that runs down the rows raises no error.",
     [5, 5], [5, 5], [U8U8]),
    ("one-row", "A single row has its own code, as in a classifier at batch 1.", [1, 40], [40, 35], [U8S8]),
    ("one-column", "A single column has its own code, and one bias for all its rows.",
     [19, 12], [12, 1], [U8S8]),
    ("one-term", "With K of 1, the loop that starts from the bias may never run.", [3, 1], [1, 9], []),
    ("vector-left", "A vector on the left is a row.", [7], [7, 5], []),
    ("batched", "Every matrix of a batch gets the same bias.", [3, 2, 5], [3, 5, 3], [U8U8]),
    ("shared-right", "The batch may be folded into the rows.", [2, 3, 2, 6], [6, 4], []),
    ("shared-left", "The batch may be folded into the columns, and the bias then repeats.",
     [2, 5], [3, 5, 4], []),
    ("empty-batch", "An empty batch gives an empty result.", [0, 2, 5], [5, 3], []),
    ("whole-tiles", "No tile is partial.", [16, 32], [32, 32], [U8S8]),
    ("tails-7-by-19", TAIL, [7, 9], [9, 19], [U8U8, S8U8]),
    ("tails-17-by-71", TAIL, [17, 33], [33, 71], [U8S8]),
    ("rows-261", "Each block of rows starts from the bias again.", [261, 4], [4, 5], []),
    ("columns-1031", "Each block of columns has its own part of the bias.", [2, 4], [4, 1031], []),
    ("depth-259", BLOCKS, [5, 259], [259, 9], [U8S8]),
    ("depth-1031", BLOCKS, [1, 1031], [1031, 17], [U8U8]),
    ("depth-8200", BLOCKS, [2, 8200], [8200, 3], []),
    ("blocks-on-all-axes", BLOCKS, [67, 530], [530, 70], []),
]  # fmt: skip
# The routines that each read the bias themselves: a name, and the shapes of a and b.
ROUTINES = [
    ("one-row", [1, 40], [40, 31]),
    ("one-row-whole-tiles", [1, 64], [64, 32]),
    ("one-row-long-sum", [1, 4100], [4100, 19]),
    ("one-column", [19, 12], [12, 1]),
    ("one-column-long-sum", [5, 4100], [4100, 1]),
    ("whole-tiles", [16, 32], [32, 32]),
    ("tails", [17, 33], [33, 31]),
    ("long-sum", [5, 4100], [4100, 19]),
    ("shared-right", [2, 3, 6], [6, 19]),
]


def cases(op):
    yield from extremes(op)
    if op in MATMULS:
        for topic in (shapes, routines, lines, memory, state, invalid):
            yield from topic(op)


def bias_for(label, b):
    """About as large as the sums of a product with b, so that neither hides the other."""
    return drawn_bias(label, b[-1], 4000 * isqrt(b[-2]))


def extremes(op):
    for types in (S8S8, U8U8):
        x_zero, w_zero, _ = types.zero_points
        values = [2**31 - 2**20, 2**20 - 2**31, 1_234_567_891, -987_654_321, 2**26 + 1, -(2**25) - 3, 70_001]
        x, w = factors(op, [[x_zero + 100], [x_zero - 100]], [[w_zero + 60]] * len(values))
        why = "The bias takes up all 32 bits, and the multiplier is under 2^-24."
        given = multiplier(15, 2**28) | {"bias": typed("int32", values)}
        centred = zeroed(types, x_zero, w_zero, 128 if types.y == "uint8" else 0)
        yield matrix_case(
            op, "accumulator/large-bias", why, "quant.accumulator .bias", centred, x, w, **given
        )
    x, w = factors(op, [[step - 23] for step in range(-4, 4)], [[1]] * 7)
    why = "Each bias is a fraction of a step of y, and is lost if it is scaled and rounded by itself."
    given = multiplier(4, 7) | {"bias": typed("int32", range(-3, 4))}
    yield matrix_case(op, "requantize/small-bias", why, "quant.requantize .bias", S8S8, x, w, **given)


def shapes(op):
    why = "The sums 11 -4 -2 12 become 17 -7 4 9. They are multiplied by 2/3 and rounded, and 100 is added."
    yield product(
        op, "bias/small-numbers", why, ".bias", U8S8,
        tensor([[12, 9, 15], [10, 16, 8]]), tensor([[3, -1], [0, 2], [1, 0]]), bias=typed("int32", [6, -3]),
        x_zero_point=typed("uint8", 10), w_zero_point=typed("int8", 0), y_zero_point=typed("uint8", 100),
        x_scale=typed("float32", 0.5), w_scale=typed("float32", 1), y_scale=typed("float32", 0.75),
    )  # fmt: skip
    for name, why, a, b, others in SHAPES:
        for types in (S8S8, *others):
            yield product(
                op, f"bias/{name}", why, ".bias", types, a, b, bias=bias_for(name, b), seed=SHARED_SEED
            )
    why = "A 16-bit index into the bias overflows."
    given = small(op, S8S8, [1, 1], [1, LONG]) | {"bias": drawn_bias("long", LONG, 20)}
    yield product(op, "bias/long-columns", why, ".bias tensor.sizes", S8S8, **given)
    why = "With no zero point there is no correction, and a bias that is folded into it is lost."
    for types in (S8S8, U8S8):
        plain = zeroed(types)
        yield product(op, "bias/no-zero-points", why, ".bias", plain, A, B, bias=bias_for("plain", B))
    why = "A kernel that skips inputs at their zero point still owes the bias."
    a = drawn("idle", A, -23, -23)
    yield product(op, "bias/alone", why, ".bias", S8S8, a, B, bias=bias_for("idle", B))


def routines(op):
    why = "Each routine and tail must add all 32 bits of the bias once, with one scale or one per column."
    for number, (name, a, b) in enumerate(ROUTINES):
        columns, unsigned = b[-1], in_turn((U8S8, U8U8), number)
        kinds = [("wide", S8S8, {}), ("wide", unsigned, {})]
        if columns > 1:
            kinds.append(("wide-per-column", S8S8, per_line(S8S8, [columns])))
        for kind, types, vectors in kinds:
            clauses = ".bias quant.accumulator .per-column" if vectors else ".bias quant.accumulator"
            bias = drawn_bias("wide", columns, 2**30)
            yield product(
                op, f"bias/{name}-{kind}", why, clauses, types, a, b, bias=bias, seed=SHARED_SEED, **vectors
            )


def lines(op):
    for name, types, a, b, operand, shape, differ in (
        ("per-column-scales", S8S8, [5, 6], [6, 19], "w", [19], False),
        ("per-column-scales-one-row", S8S8, [1, 33], [33, 67], "w", [67], False),
        ("per-column-scales", U8S8, [4, 16], [16, 16], "w", [16], False),
        ("per-column", U8U8, [4, 5], [5, 4], "w", [4], True),
        ("per-column-batched", S8S8, [2, 3, 5], [2, 5, 4], "w", [2, 1, 4], True),
        ("per-row", S8S8, [4, 5], [5, 4], "x", [4], True),
    ):
        why = "The bias is scaled with its sum, by each element's own multiplier."
        clauses = ".bias .per-column" if operand == "w" else ".bias .per-row"
        vectors = per_line(types, shape, operand, zero_points_differ=differ)
        yield product(op, f"bias/{name}", why, clauses, types, a, b, bias=bias_for(name, b), **vectors)


def memory(op):
    for name, views, out in (
        ("stepped", {"bias": "stepped"}, None),
        ("unaligned", {"bias": "offset"}, {"view": "offset"}),
        ("b-transposed", {"w": "transposed"}, None),
        ("out-transposed", {}, {"view": "transposed"}),
        ("dirty-out", {}, {"view": "padded-rows", "fill": "finite"}),
    ):
        why, bias = "The bias follows the columns, however the tensors are stored.", bias_for(name, B)
        yield product(
            op, f"memory/bias-{name}", why, ".bias memory.views", S8S8, A, B, bias=bias, views=views, out=out
        )


def state(op):
    for name, bias in (("first", "first"), ("new", "new"), ("dropped", None), ("back", "first")):
        why = "A bias that is packed with the weights must not outlive its call."
        given = {"bias": bias and bias_for(bias, B), "y_scale": typed("float32", 0.125)}
        yield product(
            op,
            f"state/bias-{name}",
            why,
            "state.none .bias",
            S8S8,
            A,
            B,
            **given,
            seed="state",
            sequence="bias",
        )


def invalid(op):
    for name, why, b, bias, plausible in (
        ("length", "A single bias is not broadcast.", B, typed("int32", [7]), Y),
        ("per-row", "There are four columns, and three rows.", B, typed("int32", [7, 8, 9]), Y),
        ("too-long", "There are four columns.", B, typed("int32", range(5)), Y),
        ("matrix", "The bias is a vector.", B, drawn("matrix", Y, -9, 9, dtype="int32"), Y),
        ("dtype", "The bias is int32.", B, typed("float32", [0.5] * 4), Y),
        ("without-columns", "A vector b has no axis for the bias.", B[:1], typed("int32", [7]), Y[:1]),
    ):
        yield product(
            op, f"invalid/bias-{name}", why, ".invalid", S8S8, A, b, bias=bias, **refusal(plausible)
        )
