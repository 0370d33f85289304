"""conv_integer and qlinear_conv: geometry, sizes, memory, state and invalid calls."""

from itertools import cycle

from opspec.authoring import tensor
from opspec.authoring.layers import RANKS, spread
from opspec.operators.groups import REQUANTIZING
from tools.cases.making import AROUND_VECTORS, LONG, drawn, missed_gaps, refusal, typed
from tools.cases.quantized.products import S8S8, U8S8, U8U8, per_line, product, small

PAD_1 = {"pads": [1, 1, 1, 1]}
BORDER = "conv_integer.padding window.pads"
# name, why, clauses, the shapes of x and w, attributes
GEOMETRY = [
    ("everything-1d", "Stride, dilation, unequal pads and groups at once.", f"window.relation {BORDER}",
     [2, 4, 14], [6, 2, 3], {"strides": [3], "pads": [2, 1], "dilations": [2], "groups": 2}),
    ("everything-2d", "Every attribute differs between the two axes.",
     f"window.axes window.dilation {BORDER}",
     [2, 6, 7, 11], [4, 3, 2, 3],
     {"strides": [2, 3], "pads": [1, 2, 3, 0], "dilations": [3, 2], "groups": 2}),
    ("everything-3d", "Every attribute differs between the three axes.", f"window.axes tensor.batch {BORDER}",
     [2, 4, 4, 5, 8], [2, 2, 2, 3, 4],
     {"strides": [1, 2, 3], "pads": [0, 2, 1, 1, 0, 3], "dilations": [3, 2, 1], "groups": 2}),
    ("three-by-three", "The commonest layer, with enough channels for a packed kernel.", f".main {BORDER}",
     [1, 64, 3, 4], [8, 64, 3, 3], PAD_1),
    ("depthwise", "A depthwise kernel has its own code for the border.", f"conv.groups {BORDER}",
     [1, 5, 4, 5], [5, 1, 3, 3], PAD_1 | {"groups": 5}),
    ("depthwise-multiplier", "Two outputs per input channel, with stride and dilation.",
     "conv.groups window.dilation",
     [1, 3, 8, 9], [6, 1, 3, 2], {"strides": [2, 2], "pads": [0, 1, 1, 0], "dilations": [2, 3], "groups": 3}),
    ("pointwise-strided", "A 1x1 kernel is no plain matrix product when it has a stride.",
     "window.stride window.size",
     [2, 5, 4, 8], [3, 5, 1, 1], {"strides": [2, 3]}),
    ("pointwise-padded", "A 1x1 kernel is no plain matrix product when it has pads.", BORDER,
     [1, 5, 2, 3], [3, 5, 1, 1], {"pads": [1, 0, 0, 2]}),
    ("pads-over-kernel", "Whole windows lie on padding, where the sum is 0.", BORDER,
     [1, 2, 2, 3], [2, 2, 2, 2], {"pads": [3, 0, 0, 4]}),
    ("one-cell-image", "The image has no interior.", f"tensor.sizes {BORDER}",
     [2, 3, 1, 1], [4, 3, 3, 3], PAD_1),
    ("equal-extents", "With all extents equal, a mixed-up axis raises no error.", "tensor.sizes .shape",
     [3, 3, 3, 3], [3, 3, 3, 3], PAD_1),
]  # fmt: skip
X, W, Y = [2, 4, 4, 5], [6, 2, 2, 3], [2, 6, 3, 3]
GROUPED = {"groups": 2}
# The invalid calls that catalogue 1 lacks even in 2-D.
SINCE_2 = (
    "w-zero-point-dtype",
    "strides-too-many",
    "dilations-too-many",
    "begin-pad-negative",
    "kernel-extent-zero",
)


def cases(op):
    for topic in (basics, geometry, sizes, memory, state, invalid):
        yield from topic(op)


def at_rank(shape, rank):
    """X, W or Y with another number of spatial axes."""
    return [*shape[:2], *spread(tuple(shape[2:]), rank)]


def _channels(op, types, count):
    """Per-channel scales, which is how int8 layers are really stored."""
    return per_line(types, [count]) if op in REQUANTIZING and types is S8S8 else {}


def basics(op):
    why = (
        "Less its zero point 10, x is 2 -1 5 0. The first window has one tap on padding, which adds nothing."
    )
    if op in REQUANTIZING:
        why = (
            "The sums with the bias are 2 11 -4 19. They are multiplied by 2/3 and rounded, and 100 is added."
        )
    yield product(
        op, "basics/worked-example", why, ".main .shape conv_integer.padding", U8S8,
        tensor([[[[12, 9, 15, 10]]]]), tensor([[[[3, -1]]]]), {"pads": [0, 1, 0, 0]},
        x_zero_point=typed("uint8", 10), w_zero_point=typed("int8", 0), y_zero_point=typed("uint8", 100),
        x_scale=typed("float32", 0.5), w_scale=typed("float32", 1), y_scale=typed("float32", 0.75),
        bias=typed("int32", [4]),
    )  # fmt: skip
    why = "An empty batch gives an empty result."
    yield product(op, "basics/empty-batch", why, "tensor.empty", S8S8, [0, *X[1:]], W, GROUPED)
    for types in (S8S8, U8U8):
        why = "Each output channel has its own zero point, counted across the groups."
        vectors = per_line(types, [6], zero_points_differ=True)
        attrs = GROUPED | PAD_1 | {"strides": [2, 2]}
        yield product(op, "channels/zero-points", why, ".per-channel", types, X, W, attrs, **vectors)
    if op in REQUANTIZING:
        why = "Each output channel has its own scale, counted across the groups."
        yield product(
            op, "channels/scales", why, ".per-channel .bias", U8S8, X, W, GROUPED, **per_line(U8S8, [6])
        )
        yield product(op, "basics/no-bias", "The bias is optional.", ".bias", S8S8, X, W, GROUPED, bias=None)


def geometry(op):
    for (name, why, clauses, x, w, attrs), unsigned in zip(GEOMETRY, cycle((U8S8, U8U8))):
        for types in (S8S8, unsigned):
            yield product(
                op, f"geometry/{name}", why, clauses, types, x, w, attrs, **_channels(op, types, w[0])
            )


def sizes(op):
    why = "Input and output channels leave a tail after the last full vector."
    for inputs, outputs in zip(AROUND_VECTORS, AROUND_VECTORS[::-1]):
        x, w, name = [1, inputs, 1, 3], [outputs, inputs, 1, 2], f"sizes/channels-{inputs}-to-{outputs}"
        for types in (S8S8, *{7: [U8S8], 33: [U8S8], 9: [U8U8], 31: [U8U8]}.get(inputs, [])):
            yield product(op, name, why, "tensor.sizes", types, x, w, **_channels(op, types, outputs))
    for width, types in zip((7, 9, 15, 17, 31, 33), cycle((S8S8, S8S8, U8U8))):
        why = "An output row leaves a tail after the last full vector."
        x, w = [1, 2, 1, width], [2, 2, 1, 3]
        yield product(op, f"sizes/width-{width}", why, "tensor.sizes", types, x, w, {"pads": [0, 1, 0, 1]})
    for count, types in ((15, S8S8), (17, U8U8), (33, S8S8)):
        why, attrs = "Depthwise channels leave a tail after the last full vector.", {"groups": count}
        x, w, vectors = [1, count, 3, 4], [count, 1, 3, 3], _channels(op, types, count)
        yield product(op, f"sizes/depthwise-{count}", why, "tensor.sizes", types, x, w, attrs, **vectors)
    why = "A 16-bit index or launch dimension overflows."
    for name, x, w in (
        ("width", [1, 1, 1, LONG + 1], [1, 1, 1, 2]),
        ("batch", [LONG, 1, 1, 1], [1, 1, 1, 1]),
        ("output-channels", [1, 1, 1, 1], [LONG, 1, 1, 1]),
    ):
        yield product(op, f"sizes/long-{name}", why, "tensor.sizes", S8S8, **small(op, S8S8, x, w))


def memory(op):
    vectors = ("w_scale", "w_zero_point", "bias")
    for name, views, out in (
        ("x-channels-last", {"x": "channels-last"}, None),
        ("transposed", dict.fromkeys("xw", "transposed"), None),
        ("stepped", dict.fromkeys(("x", "w", *vectors), "stepped"), None),
        ("unaligned", dict.fromkeys(("x", "w", *vectors), "offset"), {"view": "offset"}),
        ("padded-rows", dict.fromkeys("xw", "padded-rows"), {"view": "padded-rows"}),
    ):
        why = "The result does not depend on how tensors are stored."
        lines = per_line(S8S8, [6]) if name == "stepped" else _channels(op, S8S8, 6)
        yield product(
            op, f"memory/{name}", why, "memory.views", S8S8, X, W, GROUPED, views=views, out=out, **lines
        )
    why, attrs = "Cells whose window lies on padding must be written too.", {"pads": [2, 0, 0, 0]}
    x, w = [1, 2, 2, 3], [2, 2, 1, 2]
    yield product(op, "memory/dirty-out", why, "memory.out", S8S8, x, w, attrs, out={"fill": "finite"})
    for rank in RANKS:
        x, w = at_rank(X, rank), at_rank(W, rank)
        for name, keys in (
            ("x", {"views": {"x": "channel-slice"}}),
            ("w", {"views": {"w": "channel-slice"}}),
            ("out", {"out": {"view": "channel-slice"}}),
        ):
            case_name, why = f"memory/{name}-channel-slice-{rank}d", missed_gaps(name)
            keys |= small(op, S8S8, x, w)
            yield product(op, case_name, why, "memory.views", S8S8, attrs=GROUPED, since=2, **keys)


def state(op):
    """Each step changes one thing more."""
    call = {
        "x": [1, 3, 3, 4],
        "w": [2, 3, 2, 2],
        "attrs": {"pads": [1, 1, 0, 0]},
        "y_scale": typed("float32", 0.125),
    }
    for name, change in (
        ("first", {}),
        ("new-zero-point", {"x_zero_point": typed("int8", 40)}),
        ("new-weights", {"w": drawn("new weights", call["w"], -63, 63)}),
        ("new-pads", {"attrs": {"pads": [0, 0, 1, 1]}}),
        ("new-scale", {"y_scale": typed("float32", 0.1875)}),
        ("empty", {"x": [0, 3, 3, 4]}),
        ("after-empty", {"x": [1, 3, 3, 4]}),
    ):
        if name == "new-scale" and op not in REQUANTIZING:
            continue
        call |= change
        why = "Packed weights, their sums, a padded border or a multiplier must not outlive their call."
        yield product(
            op, f"state/{name}", why, "state.none", S8S8, **call, seed="state", sequence="one-change"
        )


def halves(count):
    return typed("float32", [0.5] * count)


def invalid(op):
    """A kernel may have one rank alone, so each rule is broken at every rank, and in 2-D on both axes."""
    for rank in RANKS:
        breaches = [*_operand_breaches(op, rank), *_list_breaches(rank), *_axis_breaches(rank, 0, rank - 1)]
        for name, *breach in breaches:
            if rank == 2 and name not in SINCE_2:
                yield _refused(op, name, rank, *breach)
            else:
                yield _refused(op, f"{name}-{rank}d", rank, *breach, since=2)
    for name, *breach in _axis_breaches(2, first=1, last=0):
        yield _refused(op, f"{name}-other-axis-2d", 2, *breach, since=2)


def _refused(op, name, rank, why, clause, change, **keys):
    """`y` in `change` is the shape that a kernel without the check would work out."""
    call = {"x": at_rank(X, rank), "w": at_rank(W, rank), "y": at_rank(Y, rank), "attrs": GROUPED} | change
    plausible = call.pop("y")
    return product(op, f"invalid/{name}", why, clause, S8S8, **call, **refusal(plausible), **keys)


def _operand_breaches(op, rank):
    x, w, y = (at_rank(shape, rank) for shape in (X, W, Y))
    broken = [
        ("channels-differ", "x has one channel too many per group.", {"x": _with(x, 1, 6)}),
        ("groups-do-not-divide", "Two groups cannot share five outputs.",
         {"w": _with(w, 0, 5), "y": _with(y, 1, 5)}),
        ("groups-zero", "There must be a group.", {"attrs": {"groups": 0}}),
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
    return [(name, why, ".invalid", change) for name, why, change in broken]


def _list_breaches(rank):
    for name, why, attrs in (
        ("pads-too-few", "There are two pads per axis.", {"pads": [0] * rank}),
        ("strides-too-many", "There is one stride per axis.", {"strides": [1] * (rank + 1)}),
        ("dilations-too-many", "There is one dilation per axis.", {"dilations": [1] * (rank + 1)}),
    ):
        yield name, why, "window.invalid", {"attrs": GROUPED | attrs}


def _axis_breaches(rank, first, last):
    """Each rule is broken on the spatial axis `first`, or on `last`."""
    x, w, y = (at_rank(shape, rank) for shape in (X, W, Y))
    ones, zeros = [1] * rank, [0] * 2 * rank
    # The dilated kernel is one cell larger than the image.
    too_large = {"strides": _with(ones, first, 2), "dilations": _with(ones, first, x[2 + first])}
    broken = [
        ("stride-zero", "A stride is at least 1.", {"strides": _with(ones, last, 0)}, {}),
        ("dilation-zero", "A dilation is at least 1.", {"dilations": _with(ones, first, 0)},
         {"y": _with(y, 2 + first, x[2 + first])}),
        ("pad-negative", "A pad does not crop.", {"pads": _with(zeros, rank + last, -1)},
         {"y": _with(y, 2 + last, 2)}),
        ("begin-pad-negative", "A begin pad does not crop.", {"pads": _with(zeros, first, -1)},
         {"y": _with(y, 2 + first, 2)}),
        ("kernel-too-large", "Dividing toward zero would give one position.", too_large,
         {"w": _with(w, 2 + first, 2), "y": _with(y, 2 + first, 1)}),
        ("kernel-extent-zero", "A kernel has at least one tap on each axis.", {},
         {"w": _with(w, 2 + last, 0), "y": _with(y, 2 + last, x[2 + last] + 1)}),
    ]  # fmt: skip
    for name, why, attrs, shapes in broken:
        yield name, why, "window.invalid", {"attrs": GROUPED | attrs, **shapes}


def _with(values, index, value):
    return [*values[:index], value, *values[index + 1 :]]
