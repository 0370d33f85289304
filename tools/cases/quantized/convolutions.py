"""The convolutions of integers: geometry, sizes, memory and state.

A shape of w is written as a forward convolution has it. `stored` gives that of a transposed one.
"""

from itertools import cycle

from opspec.authoring import tensor
from opspec.authoring.layers import RANKS, spread
from opspec.operators.groups import REQUANTIZING
from tools.cases.making import AROUND_VECTORS, LONG, drawn, missed_gaps, typed
from tools.cases.quantized.products import S8S8, TRANSPOSED, U8S8, U8U8, per_line, product, small, stored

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
X, W = [2, 4, 4, 5], [6, 2, 2, 3]
GROUPED = {"groups": 2}


def cases(op):
    if op != TRANSPOSED:  # That one has its own, in transposed.py.
        yield worked_example(op)
        yield from geometry(op, GEOMETRY)
    for topic in (basics, sizes, memory, state):
        yield from topic(op)


def at_rank(shape, rank):
    """X, W or a result with another number of spatial axes."""
    return [*shape[:2], *spread(tuple(shape[2:]), rank)]


def _upsampling(op):
    """A transposed convolution nearly always has a stride, and libraries have other code for it."""
    return {"strides": [1, 2]} if op == TRANSPOSED else {}


def _channels(op, types, count):
    """Per-channel scales, which is how int8 layers are really stored."""
    return per_line(types, [count]) if op in REQUANTIZING and types is S8S8 else {}


def worked_example(op):
    why = (
        "Less its zero point 10, x is 2 -1 5 0. The first window has one tap on padding, which adds nothing."
    )
    if op in REQUANTIZING:
        why = (
            "The sums with the bias are 2 11 -4 19. They are multiplied by 2/3 and rounded, and 100 is added."
        )
    return product(
        op, "basics/worked-example", why, ".main .shape conv_integer.padding", U8S8,
        tensor([[[[12, 9, 15, 10]]]]), tensor([[[[3, -1]]]]), {"pads": [0, 1, 0, 0]},
        x_zero_point=typed("uint8", 10), w_zero_point=typed("int8", 0), y_zero_point=typed("uint8", 100),
        x_scale=typed("float32", 0.5), w_scale=typed("float32", 1), y_scale=typed("float32", 0.75),
        bias=typed("int32", [4]),
    )  # fmt: skip


def basics(op):
    why, w = "An empty batch gives an empty result.", stored(op, W, 2)
    yield product(op, "basics/empty-batch", why, "tensor.empty", S8S8, [0, *X[1:]], w, GROUPED)
    for types in (S8S8, U8U8):
        why = "Each output channel has its own zero point, counted across the groups."
        vectors = per_line(types, [6], zero_points_differ=True)
        attrs = GROUPED | PAD_1 | {"strides": [2, 2]}
        yield product(op, "channels/zero-points", why, ".per-channel", types, X, w, attrs, **vectors)
    if op in REQUANTIZING:
        why = "Each output channel has its own scale, counted across the groups."
        yield product(
            op, "channels/scales", why, ".per-channel .bias", U8S8, X, w, GROUPED, **per_line(U8S8, [6])
        )
        yield product(op, "basics/no-bias", "The bias is optional.", ".bias", S8S8, X, w, GROUPED, bias=None)


def geometry(op, table):
    for (name, why, clauses, x, w, attrs), unsigned in zip(table, cycle((U8S8, U8U8))):
        weights = stored(op, w, attrs.get("groups", 1))
        for types in (S8S8, unsigned):
            vectors = _channels(op, types, w[0])
            yield product(op, f"geometry/{name}", why, clauses, types, x, weights, attrs, **vectors)


def sizes(op):
    why, step = "Input and output channels leave a tail after the last full vector.", _upsampling(op)
    for inputs, outputs in zip(AROUND_VECTORS, AROUND_VECTORS[::-1]):
        x, w = [1, inputs, 1, 3], stored(op, [outputs, inputs, 1, 2])
        name = f"sizes/channels-{inputs}-to-{outputs}"
        for types in (S8S8, *{7: [U8S8], 33: [U8S8], 9: [U8U8], 31: [U8U8]}.get(inputs, [])):
            yield product(op, name, why, "tensor.sizes", types, x, w, step, **_channels(op, types, outputs))
    for width, types in zip((7, 9, 15, 17, 31, 33), cycle((S8S8, S8S8, U8U8))):
        why = "An output row leaves a tail after the last full vector."
        x, w, attrs = [1, 2, 1, width], [2, 2, 1, 3], step | {"pads": [0, 1, 0, 1]}
        yield product(op, f"sizes/width-{width}", why, "tensor.sizes", types, x, w, attrs)
    for count, types in ((15, S8S8), (17, U8U8), (33, S8S8)):
        why, attrs = "Depthwise channels leave a tail after the last full vector.", step | {"groups": count}
        x, w, vectors = [1, count, 3, 4], [count, 1, 3, 3], _channels(op, types, count)
        yield product(op, f"sizes/depthwise-{count}", why, "tensor.sizes", types, x, w, attrs, **vectors)
    why = "A 16-bit index or launch dimension overflows."
    for name, x, w in (
        ("width", [1, 1, 1, LONG + 1], [1, 1, 1, 2]),
        ("batch", [LONG, 1, 1, 1], [1, 1, 1, 1]),
        ("output-channels", [1, 1, 1, 1], [LONG, 1, 1, 1]),
    ):
        yield product(
            op, f"sizes/long-{name}", why, "tensor.sizes", S8S8, **small(op, S8S8, x, stored(op, w))
        )


def memory(op):
    vectors, weights = ("w_scale", "w_zero_point", "bias"), stored(op, W, 2)
    for name, views, out in (
        ("x-channels-last", {"x": "channels-last"}, None),
        ("transposed", dict.fromkeys("xw", "transposed"), None),
        ("stepped", dict.fromkeys(("x", "w", *vectors), "stepped"), None),
        ("unaligned", dict.fromkeys(("x", "w", *vectors), "offset"), {"view": "offset"}),
        ("padded-rows", dict.fromkeys("xw", "padded-rows"), {"view": "padded-rows"}),
    ):
        why = "The result does not depend on how tensors are stored."
        lines = per_line(S8S8, [6]) if name == "stepped" else _channels(op, S8S8, 6)
        keys = {"attrs": _upsampling(op) | GROUPED, "views": views, "out": out}
        yield product(op, f"memory/{name}", why, "memory.views", S8S8, X, weights, **keys, **lines)
    why, attrs = "Cells whose window lies on padding must be written too.", {"pads": [2, 0, 0, 0]}
    if op == TRANSPOSED:
        why, attrs = "Cells that no tap reaches must be written too.", {"strides": [2, 1]}
    x, w = [1, 2, 2, 3], [2, 2, 1, 2]
    yield product(op, "memory/dirty-out", why, "memory.out", S8S8, x, w, attrs, out={"fill": "finite"})
    for rank in RANKS:
        x, w = at_rank(X, rank), at_rank(weights, rank)
        for name, keys in (
            ("x", {"views": {"x": "channel-slice"}}),
            ("w", {"views": {"w": "channel-slice"}}),
            ("out", {"out": {"view": "channel-slice"}}),
        ):
            case_name, why = f"memory/{name}-channel-slice-{rank}d", missed_gaps(name)
            keys |= small(op, S8S8, x, w, GROUPED)
            yield product(op, case_name, why, "memory.views", S8S8, attrs=GROUPED, since=2, **keys)


def state(op):
    """Each step changes one thing more."""
    call = {
        "x": [1, 3, 3, 4],
        "w": stored(op, [2, 3, 2, 2]),
        "attrs": _upsampling(op) | {"pads": [1, 1, 0, 0]},
        "y_scale": typed("float32", 0.125),
    }
    for name, change in (
        ("first", {}),
        ("new-zero-point", {"x_zero_point": typed("int8", 40)}),
        ("new-weights", {"w": drawn("new weights", call["w"], -63, 63)}),
        ("new-pads", {"attrs": _upsampling(op) | {"pads": [0, 0, 1, 1]}}),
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
