"""Without blocks: lengths, axes, memory, state and invalid calls."""

from collections.abc import Iterator

from opspec.authoring import tensor
from opspec.catalogue.schema import OPT_IN_DTYPES
from opspec.operators.arithmetic import is_float8
from tools.cases.low_bits.calls import case, described, plain, refused
from tools.cases.making import SINGLE, Case, make, refusal
from tools.cases.quantized.linear import DEQUANTIZE

_LENGTHS = (1, 7, 16, 34, 191, 65543)
_LENGTHS_OF_PAIRS = (2, 3, 64, 1029)
# With the axis. A row of odd length starts in the middle of a byte every other time.
_PER_AXIS = (
    ([5, 3], 0),
    ([3, 3, 3], -1),
    ([3, 4, 5, 4], -3),
    ([2, 3, 4, 64], 2),
    ([3, 67], 1),
    ([301, 37], 0),
    ([3, 21851], 0),
)
_PER_AXIS_OF_PAIRS = (([5], 0), ([3, 5, 1], 1), ([4, 64], 1))

_OPERANDS = ("x", "scale", "zero_point")
VIEWS = (
    ("transposed", dict.fromkeys(_OPERANDS, "transposed"), {"view": "padded-rows", "fill": "finite"}),
    ("stepped", dict.fromkeys(_OPERANDS, "stepped"), {"view": "transposed"}),
    ("padded-rows", dict.fromkeys(_OPERANDS, "padded-rows"), {"view": "stepped"}),
    ("unaligned", dict.fromkeys(_OPERANDS, "offset"), {"view": "offset"}),
)


def cases(op: str, dtype: str) -> Iterator[Case]:
    packed = not is_float8(dtype)
    clauses = "tensor.sizes tensor.packing" if packed else "tensor.sizes"
    for length in (*_LENGTHS, *_LENGTHS_OF_PAIRS) if packed else _LENGTHS:
        yield case(op, f"length-{length}", "", clauses, dtype, plain(op, dtype, [length]))
    yield case(op, "rank-0", "A scalar gives a scalar.", ".shape", dtype, plain(op, dtype, []))
    yield case(op, "empty-batch", "", "tensor.empty", dtype, plain(op, dtype, [0, 3], {}), {})
    for shape, axis in (*_PER_AXIS, *_PER_AXIS_OF_PAIRS) if packed else _PER_AXIS:
        attrs = {"axis": axis}
        yield case(op, described(shape, attrs), "", ".axis", dtype, plain(op, dtype, shape, attrs), attrs)
    if op == DEQUANTIZE:
        operands = [*plain(op, dtype, [5, 19], {})[:2], None]
        yield case(op, "per-axis-no-zero-point", "", "quant.zero-point", dtype, operands, {})
    for name, views, out in VIEWS:
        operands = plain(op, dtype, [2, 3, 5], {})
        yield case(op, name, "", "memory.views memory.out", dtype, operands, {}, views=views, out=out)
    yield from _state(op, dtype)


def _state(op: str, dtype: str) -> Iterator[Case]:
    x, _, zero_point = plain(op, dtype, [3, 3])
    steps = [("first", 3, zero_point), ("new-scale", 5, zero_point)]
    if not is_float8(dtype):
        steps.append(("new-zero-point", 5, 4))
    for name, scale, zero_point in steps:
        why = "A reciprocal or a table must not outlive its call."
        yield case(op, name, why, "state.none", dtype, [x, scale, zero_point], sequence=dtype, floats=SINGLE)


def invalid(op: str) -> Iterator[Case]:
    for name, why, scales, zero_points, axis in (
        ("no-such-axis", "Rank 2 has no axis 2.", [4], [4], 2),
        ("one-scale-short", "The axis has four indices.", [3], [3], 1),
        ("one-zero-point-short", "Three 4-bit zero points take as many bytes as four.", [4], [3], 1),
        ("matrix-of-scales", "Without a block size, scales are a scalar or a vector.", [4, 2], [4, 2], 1),
    ):
        shapes = [[4, 4], scales, zero_points]
        yield refused(op, f"opt-in-invalid/{name}", why, OPT_IN_DTYPES, shapes, {"axis": axis})
    if op == DEQUANTIZE:
        inputs = {
            "x": [1, 2],
            "x_scale": tensor(2, dtype="float32"),
            "x_zero_point": tensor(0, dtype="uint8"),
        }
        name, why = "opt-in-invalid/zero-point-in-a-byte", "The zero point must have the dtype of x."
        yield make(op, name, why, ".invalid", inputs, None, OPT_IN_DTYPES, since=2, **refusal([2]))
