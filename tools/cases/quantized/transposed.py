"""What only qlinear_conv_transpose has: its geometry, and cells that different taps reach."""

import numpy as np

from opspec.authoring import formula, tensor
from tools.cases.making import drawn, typed
from tools.cases.quantized.arithmetic import multiplier, zeroed
from tools.cases.quantized.convolutions import geometry
from tools.cases.quantized.products import S8S8, TRANSPOSED, U8S8, U8U8, per_line, product, stored, sums

BY_2, PAD_1 = {"strides": [2, 2]}, {"pads": [1, 1, 1, 1]}
TAPS, UNCOVERED, EXTRA = ".zero-point", ".uncovered", "conv_transpose.output-padding .shape"
# name, why, clauses, the shapes of x and of a forward convolution's w, attributes
GEOMETRY = [
    ("everything-1d", "Stride, dilation, unequal pads, output_padding and groups at once.", f".main {EXTRA}",
     [2, 4, 6], [6, 2, 3],
     {"strides": [3], "pads": [2, 1], "dilations": [2], "groups": 2, "output_padding": [2]}),
    ("everything-2d", "Every attribute differs between the two axes.", "window.axes window.dilation",
     [2, 6, 3, 4], [4, 3, 2, 3],
     {"strides": [2, 3], "pads": [1, 2, 3, 0], "dilations": [3, 2], "groups": 2, "output_padding": [1, 2]}),
    ("everything-3d", "Every attribute differs between the three axes.", "window.axes tensor.batch",
     [2, 4, 3, 2, 3], [2, 2, 2, 3, 4],
     {"strides": [1, 2, 3], "pads": [0, 2, 1, 1, 0, 3], "dilations": [3, 2, 1], "groups": 2,
      "output_padding": [0, 1, 2]}),
    ("kernel-2-stride-2", "One tap reaches each cell, so its correction is that tap's alone.", TAPS,
     [2, 16, 3, 5], [9, 16, 2, 2], BY_2),
    ("kernel-4-stride-2", "Four taps reach an inner cell, two an edge and one a corner.", TAPS,
     [1, 8, 4, 5], [5, 8, 4, 4], BY_2 | PAD_1),
    ("kernel-3-stride-2", "The four phases of the stride have 4, 2, 2 and 1 taps.", TAPS,
     [1, 5, 3, 4], [3, 5, 3, 3], BY_2),
    ("kernel-3-doubling", "An odd pad moves the phases, and output_padding brings back a cropped cell.",
     f"{TAPS} {EXTRA}", [1, 64, 3, 4], [8, 64, 3, 3], BY_2 | PAD_1 | {"output_padding": [1, 1]}),
    ("kernel-5-same", "The begin pads are odd and the end pads even.", f"{TAPS} window.pads",
     [1, 3, 4, 3], [4, 3, 5, 5], BY_2 | {"pads": [1, 1, 2, 2]}),
    ("kernel-5-stride-3", "The stride does not divide the kernel, and the pads start on different phases.",
     f"{TAPS} window.stride", [1, 3, 3, 4], [2, 3, 5, 4], {"strides": [3, 3], "pads": [2, 1, 0, 1]}),
    ("stride-1", "Without a stride it is a forward convolution with the kernel flipped.", ".main",
     [1, 5, 4, 5], [3, 5, 3, 3], PAD_1),
    ("stride-down-only", "One axis has phases and the other has none.", "window.axes window.stride",
     [1, 3, 4, 5], [4, 3, 4, 3], {"strides": [2, 1], "pads": [1, 0, 1, 0]}),
    ("stride-over-kernel", "Whole phases of the stride have no tap.", UNCOVERED,
     [1, 3, 3, 2], [4, 3, 2, 2], {"strides": [3, 4]}),
    ("pointwise-strided", "A 1x1 kernel is no plain matrix product when it has a stride.",
     f"{UNCOVERED} {EXTRA}",
     [2, 5, 2, 3], [3, 5, 1, 1], BY_2 | {"output_padding": [0, 1]}),
    ("pointwise-padded", "A 1x1 kernel is no plain matrix product when pads crop its result.", "window.pads",
     [1, 5, 3, 5], [3, 5, 1, 1], {"pads": [1, 0, 0, 2]}),
    ("output-padding-past-the-taps", "No tap reaches the last row, nor the last two columns.",
     f"{UNCOVERED} {EXTRA}", [1, 3, 2, 2], [2, 3, 3, 3], {"strides": [2, 3], "output_padding": [1, 2]}),
    ("dilation-as-stride", "All taps fall on one phase of the stride.", f"{UNCOVERED} window.dilation",
     [1, 2, 3, 3], [3, 2, 2, 3], BY_2 | {"dilations": [2, 2]}),
    ("output-padding-over-stride", "With dilation, output_padding may reach the stride.",
     f"{EXTRA} window.dilation",
     [1, 2, 2, 4], [3, 2, 2, 2], {"dilations": [3, 2], "pads": [0, 0, 1, 0], "output_padding": [2, 1]}),
    ("pads-over-kernel", "The pads crop all that the outer inputs give.", "window.pads",
     [1, 2, 5, 6], [3, 2, 2, 3], BY_2 | {"pads": [3, 4, 2, 3]}),
    ("depthwise", "A depthwise kernel has its own code, as for bilinear upsampling.",
     f"conv_transpose.groups {TAPS}",
     [1, 5, 3, 4], [5, 1, 4, 4], BY_2 | PAD_1 | {"groups": 5}),
    ("depthwise-multiplier", "Two outputs per input channel.", "conv_transpose.groups",
     [1, 3, 3, 4], [6, 1, 3, 2], BY_2 | {"pads": [0, 1, 1, 0], "groups": 3}),
    ("one-cell-image", "The result is the kernel, scaled, as in a generator's first layer.", "tensor.sizes",
     [2, 7, 1, 1], [3, 7, 4, 4], {}),
    ("equal-extents", "With all extents equal, a mixed-up axis raises no error.",
     "tensor.sizes .shape .per-channel",
     [3, 3, 3, 3], [3, 3, 3, 3], BY_2),
    ("wide-stride-1d", "A kernel of twice the stride, as in audio decoders.", f"{TAPS} window.stride",
     [1, 4, 5], [3, 4, 16], {"strides": [8], "pads": [4, 4]}),
    ("doubling-1d", "One phase of the stride has a tap more than the other.", TAPS,
     [2, 3, 6], [4, 3, 5], {"strides": [2], "pads": [1, 2]}),
    ("doubling-3d", "The stride has eight phases.", TAPS,
     [1, 3, 2, 3, 2], [2, 3, 3, 3, 3], {"strides": [2, 2, 2], "pads": [1] * 6, "output_padding": [1, 1, 1]}),
]  # fmt: skip


def cases(op):
    if op == TRANSPOSED:
        yield worked_example(op)
        yield from geometry(op, GEOMETRY)
        for topic in (zero_points, channels, overlaps, pair_sums, state):
            yield from topic(op)


def worked_example(op):
    why = (
        "Less its zero point 10, x is 2 -1. The sums with the bias are 10 2 5 5 2 4: the windows share the "
        "third cell, and no tap reaches the last. They are multiplied by 2/3 and rounded, and 100 is added."
    )
    return product(
        op, "basics/worked-example", why, ".main .shape .bias .uncovered", U8S8,
        tensor([[[[12, 9]]]]), tensor([[[[3, -1, 2]]]]), {"strides": [1, 2], "output_padding": [0, 1]},
        x_zero_point=typed("uint8", 10), w_zero_point=typed("int8", 0), y_zero_point=typed("uint8", 100),
        x_scale=typed("float32", 0.5), w_scale=typed("float32", 1), y_scale=typed("float32", 0.75),
        bias=typed("int32", [4]),
    )  # fmt: skip


def zero_points(op):
    """Three taps to a stride of 2 overlap, and two taps to a stride of 3 leave gaps."""
    x, w, attrs = [1, 3, 3, 2], stored(op, [2, 3, 3, 2]), {"strides": [2, 3], "pads": [1, 0, 0, 0]}
    for name, why, types in (
        ("x-lowest", "As after a ReLU. Negated, -128 does not fit 8 bits.", zeroed(S8S8, -128, 0, -128)),
        ("x-highest", "A zero put between the inputs is 127 here.", zeroed(S8S8, 127, 0, 20)),
        ("none", "With no zero point, a kernel may take a path without corrections.", zeroed(S8S8, 0, 0, 0)),
        ("w-alone", "The inputs that reach a cell must be summed for w's correction.", zeroed(U8U8, 0, 133)),
        ("w-signed", "The product of the zero points counts once for each tap that reaches a cell.",
         zeroed(S8S8, -23, 9)),
    ):  # fmt: skip
        yield product(op, f"types/zero-points-{name}", why, f"{TAPS} quant.zero-point", types, x, w, attrs)
    for types in (S8S8, U8U8):
        why = "Without a bias, a cell that no tap reaches holds the zero point of y, and not 0."
        yield product(op, "basics/uncovered-without-bias", why, UNCOVERED, types, x, w, attrs, bias=None)


def channels(op):
    for name, groups, w in (("square", 1, [5, 5, 2, 3]), ("square-grouped", 2, [6, 3, 2, 3])):
        why = "There are as many inputs as outputs, so vectors that run along axis 0 of w raise no error."
        x, attrs = [1, w[0], 2, 2], BY_2 | {"groups": groups}
        for types, differ in ((S8S8, False), (U8U8, True)):
            vectors = per_line(types, w[:1], zero_points_differ=differ)
            yield product(
                op, f"channels/{name}", why, ".per-channel", types, x, stored(op, w, groups), attrs, **vectors
            )
    why = "Each output channel has its own scale and bias, counted across the groups."
    x, w, attrs = [1, 6, 2, 2], stored(op, [15, 2, 3, 3], 3), BY_2 | {"groups": 3}
    yield product(op, "channels/scales", why, ".per-channel .bias", S8S8, x, w, attrs, **per_line(S8S8, [15]))


def overlaps(op):
    """The pads keep the one cell where all the windows meet. Only w's first column is positive."""
    types = zeroed(S8S8, -128)
    for name, why, inputs, side, stride in (
        ("windows-past-16-bits", "Each window's share is past 2^15, and the four all but cancel.", 3, 2, 2),
        (
            "windows-past-24-bits",
            "Each window's share is past 2^25, and the four all but cancel.",
            2401,
            2,
            2,
        ),
        ("windows-without-stride", "Nine windows add up past 2^25, and the bias cancels them.", 1201, 3, 1),
    ):
        attrs = {"strides": [stride, stride], "pads": [2, 2, 2, 2]}
        given = {
            "x": drawn("overlap x", [1, inputs, side, side], 120, 127),
            "w": drawn("overlap w", [inputs, 4, 3, 3], 58, 63, dtype="int8"),
            "x_zero_point": typed("int8", -128),
            "w_zero_point": typed("int8", 0),
        }
        given["w"]["formula"]["fall"] = 3
        given["bias"] = typed("int32", np.array([37, -6, 3, -90]) - sums(op, types, given, attrs).ravel())
        yield product(
            op, f"accumulator/{name}", why, "quant.accumulator", types, attrs=attrs, **multiplier(1) | given
        )


def pair_sums(op):
    for types, x_end, w_end in ((S8S8, -128, -128), (U8S8, 255, 127)):
        why = "Without a stride too, the products of neighbouring taps or channels add up past 16 bits."
        x, w = formula([1, 4, 2, 3], 0, x_end, x_end), formula([4, 2, 2, 2], 0, w_end, w_end)
        yield product(
            op, "accumulator/pair-sums-without-stride", why, "quant.accumulator", zeroed(types), x, w
        )


def state(op):
    """Each step changes one thing more, and all but the last keep the result's shape."""
    attrs = BY_2 | {"pads": [0, 0, 1, 1], "output_padding": [1, 1]}
    call = {"x": [1, 3, 2, 2], "w": stored(op, [2, 3, 3, 3]), "y_scale": typed("float32", 0.125)}
    for name, change in (
        ("first", {"attrs": attrs}),
        ("new-phase", {"attrs": attrs | {"pads": [1, 1, 0, 0]}}),
        ("new-scales", per_line(S8S8, [2])),
        ("other-scales", {"w_scale": typed("float32", [3 / 256, 7 / 1024])}),
        ("new-output-padding", {"attrs": attrs | {"pads": [1, 1, 0, 0], "output_padding": [0, 1]}}),
    ):
        call |= change
        why = "Sub-kernels, their tables of inputs and their multipliers must not outlive their call."
        yield product(
            op, f"state/strided-{name}", why, "state.none", S8S8, **call, seed="state", sequence="strided"
        )
