"""squeeze and unsqueeze."""

import math

import numpy as np

from opspec.authoring import tensor
from opspec.operators.groups import AXIS_LISTS
from tools.cases.making import LONG, drawn, make, refusal, typed

OPS = AXIS_LISTS
TAGS = ["extended"]

# name, why, clauses, the shape of data, axes
VALID = {
    "squeeze": [
        ("basics/worked-example", "Axis 0 is removed. Axis 2 also has extent 1, but is not named.",
         ".shape .copy", [1, 2, 1, 3], [0]),
        ("axes/ascending", "Every entry refers to the shape of data.", ".shape", [1, 1, 2, 1, 1, 3], [0, 3]),
        ("axes/unsorted", "The order of the entries does not matter.", ".shape",
         [1, 2, 1, 3, 1, 1], [2, 4, 0]),
        ("axes/negative", "A negative entry counts from the end.", ".shape", [1, 2, 1, 3, 1], [-1, -5]),
        ("axes/mixed-signs", "Sorting the entries does not sort their axes.", ".shape",
         [2, 1, 1, 3, 1], [-1, 1]),
        ("axes/absent", "Every axis of extent 1 goes.", ".all", [1, 2, 1, 1, 3, 1], None),
        ("axes/absent-with-none-to-remove", "The shape stays as it is.", ".all", [2, 3], None),
        ("axes/to-rank-0", "Removing every axis leaves a scalar.", ".shape", [1, 1], [0, 1]),
        ("axes/absent-to-rank-0", "Removing every axis leaves a scalar.", ".all", [1, 1, 1], None),
        ("axes/from-rank-0", "A scalar stays a scalar.", ".all", [], None),
        ("basics/empty-batch", "An axis of extent 0 stays.", ".all tensor.empty", [0, 1, 3], None),
    ],
    "unsqueeze": [
        ("basics/worked-example", "The result has rank 4, with new axes first and last.",
         ".shape .negative .copy", [2, 3], [0, -1]),
        ("axes/ascending", "Every entry refers to the shape of the result.", ".shape", [2, 3], [1, 2, 4]),
        ("axes/unsorted", "The order of the entries does not matter.", ".shape", [2, 3, 4], [3, 0, 1]),
        ("axes/negative", "A negative entry counts from the end of the result.", ".negative", [2, 3], [-2]),
        ("axes/most-negative", "The lowest entry is minus the rank of the result.", ".negative",
         [2, 3], [-4, -2]),
        ("axes/mixed-signs", "Sorting the entries does not sort their axes.", ".negative", [2, 3], [-2, 0]),
        ("axes/from-rank-0", "A scalar gains axes.", ".shape", [], [-1, 0]),
        ("axes/to-rank-6", "There are more new axes than old.", ".shape", [2, 3], [5, 0, 3, 2]),
        ("basics/empty-batch", "An axis of extent 0 stays.", ".shape tensor.empty", [0, 3], [1]),
    ],
}  # fmt: skip
# Here the last entry is a plausible shape for the result.
INVALID = {
    "squeeze": [
        ("too-high", "Rank 3 has no axis 3.", ".invalid", [1, 2, 1], [3], [2, 1]),
        ("too-low", "Rank 3 has no axis -4.", ".invalid", [1, 2, 1], [-4], [1, 2]),
        ("past-32-bits", "Cut to 32 bits, this entry would be 0.", ".invalid", [1, 2, 1], [2**32], [2, 1]),
        ("rank-0", "A scalar has no axis.", ".invalid", [], [0], []),
        ("extent-not-1", "The axis has extent 2.", ".invalid", [1, 2, 1], [1], [1, 2, 1]),
        ("repeated", "Axis 0 is named twice.", ".repeated", [1, 1, 2], [0, 0], [1, 2]),
        ("repeated-by-sign", "0 and -3 are one axis.", ".repeated", [1, 1, 2], [0, -3], [1, 2]),
    ],
    "unsqueeze": [
        ("too-high", "A result of rank 3 has no axis 3.", ".invalid", [2, 3], [3], [2, 3, 1]),
        ("too-low", "A result of rank 3 has no axis -4.", ".invalid", [2, 3], [-4], [2, 3, 1]),
        ("past-32-bits", "Cut to 32 bits, this entry would be 0.", ".invalid", [2, 3], [2**32], [1, 2, 3]),
        ("rank-0", "A result of rank 1 has no axis 1.", ".invalid", [], [1], [1]),
        ("repeated", "Axis 1 is named twice.", ".invalid", [2, 3], [1, 1], [2, 1, 1, 3]),
        ("repeated-by-sign", "1 and -3 are one axis.", ".invalid", [2, 3], [1, -3], [2, 1, 1, 3]),
    ],
}
# Values that a conversion would change: signalling NaNs, -0, subnormals and integers past 2^53.
BITS = {
    "float16": [0x7C01, 0x8000, 0x0001],
    "bfloat16": [0xFF81, 0x8000, 0x0001],
    "float32": [0x7F800001, 0x80000000, 0x00000001],
    "float64": [0x7FF0000000000001, 1 << 63, 0x3FF0000000000001],
    "int8": [0x80, 0xFF, 0x7F],
    "int64": [(1 << 53) + 1, 1 << 63, (1 << 63) - 1],
}


def counting(shape, **keys):
    return tensor(np.arange(1, math.prod(shape) + 1).reshape(shape), **keys)


def given(data, axes, **keys):
    return {"data": data, "axes": None if axes is None else typed("int64", axes, **keys)}


def cases(op):
    for name, why, clauses, shape, axes in VALID[op]:
        yield make(op, name, why, clauses, given(counting(shape), axes))
    for name, why, clauses, shape, axes, plausible in INVALID[op]:
        yield make(op, f"invalid/{name}", why, clauses, given(counting(shape), axes), **refusal(plausible))
    yield from copying(op)


def copying(op):
    for dtype, bits in BITS.items():
        data = tensor(np.array([bits], f"u{np.dtype(dtype).itemsize}"), bits=True)
        why = "Every element keeps its bits."
        yield make(op, f"copy/bits-of-{dtype}", why, ".copy", given(data, [0]), dtypes=[dtype])
    why = "A 16-bit extent overflows, or the copy stops at the last full vector."
    yield make(op, "copy/long", why, "tensor.sizes", given(drawn("long", [1, LONG], -99, 99), [0]))
    for view, out in (
        ("transposed", None),
        ("stepped", None),
        ("padded-rows", {"view": "padded-rows", "fill": "finite"}),
    ):
        why = "The order is that of the indices, not of memory."
        inputs = given(counting([1, 2, 1, 3], view=view), [0, 2], view=view)
        yield make(op, f"memory/{view}", why, "memory.views memory.out", inputs, out=out)
    for name, axis in (("first", 0), ("new-axes", 2)):
        why = "The axes are data, so a shape cached from the last call is wrong."
        inputs = given(counting([1, 2, 1]), [axis])
        yield make(op, f"state/{name}", why, "state.none", inputs, sequence="one-change")
