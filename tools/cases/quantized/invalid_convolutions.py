"""Invalid calls of the convolutions of integers."""

import numpy as np

from opspec.authoring.layers import RANKS
from opspec.operators import OPERATORS
from opspec.operators.groups import REQUANTIZING
from tools.cases.making import refusal, typed
from tools.cases.quantized.convolutions import GROUPED, W, X, at_rank
from tools.cases.quantized.products import S8S8, TRANSPOSED, product, stored

# The invalid calls that catalogue 1 lacks even in 2-D.
SINCE_2 = (
    "w-zero-point-dtype",
    "strides-too-many",
    "dilations-too-many",
    "begin-pad-negative",
    "kernel-extent-zero",
)


def halves(count):
    return typed("float32", [0.5] * count)


def cases(op):
    """A kernel may have one rank alone, so each rule is broken at every rank, and in 2-D on both axes."""
    for rank in RANKS:
        breaches = [
            *_operand_breaches(op, rank),
            *_list_breaches(op, rank),
            *_axis_breaches(op, rank, 0, rank - 1),
        ]
        for name, *breach in breaches:
            if rank == 2 and name not in SINCE_2:
                yield _refused(op, name, rank, *breach)
            else:
                yield _refused(op, f"{name}-{rank}d", rank, *breach, since=2)
    for name, *breach in _axis_breaches(op, 2, first=1, last=0):
        yield _refused(op, f"{name}-other-axis-2d", 2, *breach, since=2)


def _shapes(op, rank):
    """Those of x, w and y in the valid call that each case changes."""
    y = [2, 6, 5, 7] if op == TRANSPOSED else [2, 6, 3, 3]
    return [at_rank(shape, rank) for shape in (X, stored(op, W, 2), y)]


def _refused(op, name, rank, why, clause, change, **keys):
    """`y` in `change` is the shape that a kernel without the check would work out."""
    call = dict(zip("xwy", _shapes(op, rank))) | {"attrs": GROUPED}
    if op == TRANSPOSED:  # The length of its bias depends on groups, and could be a second breach.
        call["bias"] = None
    call |= change
    plausible = call.pop("y")
    return product(op, f"invalid/{name}", why, clause, S8S8, **call, **refusal(plausible), **keys)


def _operand_breaches(op, rank):
    x, w, y = _shapes(op, rank)
    if op == TRANSPOSED:
        undivided = "Two groups cannot share five inputs.", {"x": _with(x, 1, 5), "w": _with(w, 0, 5)}
    else:
        undivided = "Two groups cannot share five outputs.", {"w": _with(w, 0, 5), "y": _with(y, 1, 5)}
    broken = [
        ("channels-differ", "x has one channel too many per group.", {"x": _with(x, 1, 6)}),
        ("groups-do-not-divide", *undivided),
        ("groups-zero", "There must be a group.",
         {"attrs": {"groups": 0}}),
        ("ranks-differ", "w lacks a spatial axis.", {"w": [*w[:2], *w[3:]]}),
        ("zero-point-dtype", "x is int8 and its zero point is not.", {"x_zero_point": typed("uint8", 3)}),
        ("w-zero-point-dtype", "w is int8 and its zero point is not.", {"w_zero_point": typed("uint8", 0)}),
        ("x-zero-point-vector", "x has one zero point.", {"x_zero_point": typed("int8", [3] * 4)}),
        ("w-zero-point-length", "There are six output channels, not three.",
         {"w_zero_point": typed("int8", [0] * 3)}),
    ]  # fmt: skip
    if op in REQUANTIZING:
        broken += [
            ("w-scale-length", "There are six output channels.", {"w_scale": halves(5)}),
            ("x-scale-vector", "x has one scale.", {"x_scale": halves(4)}),
            ("y-scale-vector", "y has one scale.", {"y_scale": halves(6)}),
            ("y-zero-point-vector", "y has one zero point.", {"y_zero_point": typed("int8", [0] * 6)}),
            ("bias-length", "A single bias is not broadcast.", {"bias": typed("int32", [7])}),
            ("bias-dtype", "The bias is int32.", {"bias": halves(6)}),
        ]
    if op == TRANSPOSED and rank == 2:
        why = "There is one scale for each of the six output channels, not for each index of an axis of w."
        broken += [(f"w-scale-along-axis-{axis}", why, {"w_scale": halves(w[axis])}) for axis in (0, 1)]
    return [(name, why, ".invalid", change) for name, why, change in broken]


def _list_breaches(op, rank):
    for name, why, attrs in (
        ("pads-too-few", "There are two pads per axis.", {"pads": [0] * rank}),
        ("strides-too-many", "There is one stride per axis.", {"strides": [1] * (rank + 1)}),
        ("dilations-too-many", "There is one dilation per axis.", {"dilations": [1] * (rank + 1)}),
    ):
        yield name, why, "window.invalid", {"attrs": GROUPED | attrs}
    if op == TRANSPOSED:
        attrs = GROUPED | {"output_padding": [0] * (rank + 1)}
        yield "output-padding-too-many", "There is one output_padding per axis.", ".invalid", {"attrs": attrs}


def _axis_breaches(op, rank, first, last):
    """Each rule is broken on the spatial axis `first`, or on `last`."""
    x, w, _ = _shapes(op, rank)
    ones, zeros = [1] * rank, [0] * rank
    broken = [
        ("stride-zero", "A stride is at least 1.", {"strides": _with(ones, last, 0)}, w),
        ("dilation-zero", "A dilation is at least 1.", {"dilations": _with(ones, first, 0)}, w),
        ("pad-negative", "A pad does not crop.", {"pads": zeros + _with(zeros, last, -1)}, w),
        ("begin-pad-negative", "A begin pad does not crop.", {"pads": _with(zeros, first, -1) + zeros}, w),
    ]
    if op == TRANSPOSED:
        broken[2:] = [(name, "A pad is at least 0.", attrs, w) for name, _, attrs, _ in broken[2:]]
        broken += [
            ("output-padding-negative", "output_padding does not crop.",
             {"output_padding": _with(zeros, first, -1)}, w),
            ("output-padding-too-large", "output_padding must be under the stride or the dilation.",
             {"strides": _with(ones, last, 2), "output_padding": _with(zeros, last, 2)}, w),
            ("pads-leave-nothing", "The pads crop every cell.",
             {"pads": _with(zeros, first, x[2 + first]) + _with(zeros, first, w[2 + first] - 1)}, w),
        ]  # fmt: skip
    else:  # The dilated kernel is one cell larger than the image.
        attrs = {"strides": _with(ones, first, 2), "dilations": _with(ones, first, x[2 + first])}
        why = "Dividing toward zero would give one position."
        broken.append(("kernel-too-large", why, attrs, _with(w, 2 + first, 2)))
    broken.append(
        ("kernel-extent-zero", "A kernel has at least one tap on each axis.", {}, _with(w, 2 + last, 0))
    )
    for name, why, attrs, weights in broken:
        clause = ".invalid" if name.startswith(("output-padding", "pads-leave")) else "window.invalid"
        y = [2, 6, *_careless_extents(op, x, weights, attrs)]
        yield name, why, clause, {"attrs": GROUPED | attrs, "w": weights, "y": y}


def _careless_extents(op, x, w, attrs):
    """By the usual formula, with no check, and dividing toward zero."""
    rank = len(x) - 2
    given = {name: np.array(value) for name, value in (OPERATORS[op].defaults(rank) | attrs).items()}
    span = given["dilations"] * np.subtract(w[2:], 1) + 1 - given["pads"][:rank] - given["pads"][rank:]
    if op == TRANSPOSED:
        return (np.subtract(x[2:], 1) * given["strides"] + span + given["output_padding"]).tolist()
    return (((x[2:] - span) / np.maximum(given["strides"], 1)).astype(int) + 1).tolist()


def _with(values, index, value):
    return [*values[:index], value, *values[index + 1 :]]
