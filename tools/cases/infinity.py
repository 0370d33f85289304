"""is_inf."""

import ml_dtypes
import numpy as np

from opspec.authoring import tensor
from opspec.catalogue.schema import FLOATS, HALVES
from opspec.catalogue.tensors import bits_of, quiet_bit
from tools.cases.making import LONG, make

OPS = ["is_inf"]
TAGS = ["extended"]

INF = np.inf


def cases(op):
    x = {"x": [-INF, -1, 0, np.nan, INF]}
    why = "Only the two infinities are true. NaN is not infinite."
    yield make(op, "basics/worked-example", why, ".value .shape", x)
    for name, negative, positive in (("positive-only", 0, 1), ("negative-only", 1, 0), ("neither", 0, 0)):
        why = "Each sign has its own switch."
        attrs = {"detect_negative": negative, "detect_positive": positive}
        dtypes = FLOATS if negative or positive else ["float32"]
        yield make(op, f"signs/{name}", why, ".signs state.none", x, attrs, dtypes, sequence="switches")
    yield make(op, "basics/rank-0", "A scalar gives a scalar.", ".shape", {"x": -INF})
    why = "An empty batch gives an empty result."
    yield make(op, "basics/empty-batch", why, "tensor.empty", {"x": np.zeros((0, 3))})
    for name, values in (("first", [INF, 1]), ("new-values", [1, INF])):
        why = "A result must not outlive its call."
        yield make(op, f"state/{name}", why, "state.none", {"x": values}, sequence="one-change")
    yield from patterns(op)
    for length in (7, 9, 15, 17, 33):
        why, values = "The tail after the last full vector follows the same rules.", [INF, np.nan, -INF, 1, 2]
        yield make(op, f"sizes/length-{length}", why, "tensor.sizes", {"x": np.resize(values, length)[::-1]})
    long = {"shape": [LONG], "patterns": {"first": "7F7FFFFF", "step": "0", "offsets": "0 1 2"}}
    yield make(op, "sizes/long", "A 16-bit index or launch dimension overflows.", "tensor.sizes", {"x": long})
    grid = np.resize([INF, 1, 2, -INF, np.nan], (2, 1, 3, 4))
    for view, out in (
        ("transposed", None),
        ("stepped", None),
        ("offset", {"view": "offset"}),
        ("padded-rows", {"view": "padded-rows", "fill": "finite"}),
    ):
        why = "The result does not depend on how tensors are stored."
        yield make(
            op, f"memory/{view}", why, "memory.views memory.out", {"x": tensor(grid, view=view)}, out=out
        )


def patterns(op):
    for dtype in HALVES:
        every = {"shape": [1 << 16], "patterns": {"first": "0", "step": "1"}}
        why = "Two of the 65,536 patterns are infinite."
        yield make(op, f"values/every-{dtype}", why, ".value", {"x": every}, dtypes=[dtype])
    for dtype in ("float32", "float64"):
        info, infinity = ml_dtypes.finfo(dtype), bits_of(np.array([INF], dtype))
        word = infinity.dtype.type
        # Around infinity: the largest finite value, and NaNs with a low, a high and a full payload.
        near = [infinity[0] + word(step) for step in (0, 1, quiet_bit(dtype), (1 << info.nmant) - 1)]
        finite = bits_of(np.array([0, info.smallest_subnormal, 65536, info.max], dtype))
        positive = np.append(finite, near).view(dtype)
        both = np.stack([bits_of(positive), bits_of(positive) | word(1 << (info.bits - 1))]).view(dtype)
        why = "The largest finite value and every kind of NaN lie next to infinity's bit pattern."
        yield make(
            op, f"values/edges-of-{dtype}", why, ".value", {"x": tensor(both, bits=True)}, dtypes=[dtype]
        )
