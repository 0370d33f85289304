"""auto_pad for conv and conv_transpose, and output_shape for the transpose."""

from opspec.authoring.layers import RANKS
from opspec.catalogue.schema import FLOATS
from opspec.operators import OPERATORS
from opspec.operators.auto_pad import conv_pads, transpose_pads
from opspec.operators.groups import WITH_BIAS
from tools.cases.making import drawn, make, refusal

OPS = WITH_BIAS
TAGS = ["extended"]

SAME = {"upper": "SAME_UPPER", "lower": "SAME_LOWER"}
# name, why, clauses, the spatial extents of x and of w, attributes
CONV = [
    ("even-total", "Both ends get the same pad.", "same", [4, 5], [3, 5], {}),
    ("odd-total", "The mode decides which end gets the odd cell.", "split", [6], [4], {}),
    ("stride", "The total depends on the input's remainder, which differs by axis.", "same split",
     [6, 7], [3, 4], {"strides": [2, 3]}),
    ("dilation", "The total counts the dilated kernel's span.", "same split",
     [5, 6], [2, 3], {"dilations": [3, 2]}),
    ("everything-3d", "Each axis has its own total.", "same split",
     [3, 6, 5], [2, 3, 2], {"strides": [1, 2, 3], "dilations": [1, 2, 4], "groups": 2}),
    ("kernel-over-input", "The kernel fits only once the pads are added.", "same", [2, 1], [6, 3], {}),
    ("stride-over-kernel", "The totals are -2 and -3, and no cell is cropped at the beginning.", "clamp",
     [8, 10], [2, 2], {"strides": [4, 5]}),
]  # fmt: skip
TRANSPOSE = [
    ("even-total", "Both ends are cropped alike.", "transpose", [2, 3], [4, 3], {"strides": [2, 1]}),
    ("odd-total", "The mode decides which end loses the odd cell.", "transpose split",
     [4], [5], {"strides": [2]}),
    ("dilation", "The total counts the dilated kernel's span.", "transpose split",
     [3, 2], [2, 3], {"strides": [1, 2], "dilations": [3, 2]}),
    ("everything-3d", "Each axis has its own total.", "transpose split",
     [2, 1, 2], [2, 3, 2], {"strides": [1, 3, 2], "dilations": [1, 2, 2], "groups": 2}),
    ("output-padding", "output_padding adds to the total, not to the extent.", "transpose",
     [3], [4], {"strides": [3], "output_padding": [2]}),
    ("stride-over-kernel", "The extent is still input times stride, with the spare cells at the end.",
     "extend", [2, 2], [2, 1], {"strides": [3, 4]}),
    ("output-shape", "output_shape replaces the extent that the mode asks for.", "output-shape split",
     [3, 2], [3, 4], {"strides": [2, 3], "output_shape": [4, 6]}),
]  # fmt: skip
STRIDE_3 = {"strides": [3]}
OUTPUT_SHAPE = [
    ("odd-total", "Without a mode, the odd cell is cropped at the beginning.", "output-shape split",
     [3, 2], [3, 4], {"strides": [2, 3], "output_shape": [4, 5]}),
    ("dilation", "The total counts the dilated kernel's span.", "output-shape",
     [4], [3], {"dilations": [3], "output_shape": [5]}),
    ("pads-ignored", "output_shape takes the place of pads.", "output-shape",
     [3], [4], STRIDE_3 | {"pads": [0, 3], "output_shape": [7]}),
    ("output-padding", "output_padding adds to the total, not to the extent.", "output-shape",
     [3], [4], STRIDE_3 | {"output_padding": [2], "output_shape": [8]}),
    ("one-cell-more", "The spare cell is at the end, and holds the bias.", "extend",
     [3], [4], STRIDE_3 | {"output_shape": [11]}),
    ("two-cells-more", "Both spare cells are at the end.", "extend",
     [3], [4], STRIDE_3 | {"output_shape": [12]}),
]  # fmt: skip

# These have three axes, of which a case at a lower rank takes the last. Odd or even is the last
# axis's total, and the axis before it has the other parity.
# name, clauses, the spatial extents of x and of w, attributes
CONV_AT_EACH_RANK = [
    ("kernels-odd", "same split", [4, 3, 5], [6, 5, 2], {}),
    ("kernels-even", "same split", [3, 5, 4], [3, 2, 5], {}),
    ("all-differ-odd", "same split", [7, 5, 11], [2, 3, 4], {"strides": [4, 2, 3], "dilations": [4, 1, 2]}),
    ("all-differ-even", "same split", [5, 8, 7], [4, 2, 3], {"strides": [4, 3, 2], "dilations": [1, 2, 3]}),
    ("stride-over-kernel", "same clamp", [6, 5, 10], [1, 4, 2], {"strides": [3, 2, 5]}),
]
TRANSPOSE_AT_EACH_RANK = [
    ("kernels-odd", "transpose split", [2, 3, 4], [6, 5, 2], {}),
    ("kernels-even", "transpose split", [2, 4, 3], [3, 2, 5], {}),
    ("all-differ-odd", "transpose split", [2, 3, 2], [2, 3, 4],
     {"strides": [1, 2, 3], "dilations": [4, 1, 2], "output_padding": [0, 1, 1]}),
    ("all-differ-even", "transpose split", [2, 2, 3], [4, 2, 3],
     {"strides": [1, 4, 2], "dilations": [1, 4, 3], "output_padding": [0, 2, 1]}),
    ("stride-over-kernel", "transpose extend", [2, 3, 2], [1, 5, 2], {"strides": [3, 2, 4]}),
]  # fmt: skip
# The taps of this layer cover 7, 7 and 10 cells.
UNCROPPED = [2, 3, 2], [2, 3, 4], {"strides": [4, 2, 3], "dilations": [2, 1, 2]}
# name, clauses, the modes, output_shape
OUTPUT_SHAPE_AT_EACH_RANK = [
    ("odd", "output-shape split", ["NOTSET", "SAME_UPPER", "SAME_LOWER"], [6, 5, 7]),
    ("even", "output-shape split", ["NOTSET", "SAME_UPPER"], [3, 4, 8]),
    ("cells-more", "output-shape extend", ["NOTSET"], [8, 4, 12]),
]
MODE_NAMES = {"NOTSET": "notset", "SAME_UPPER": "upper", "SAME_LOWER": "lower"}


def cases(op):
    for name, why, clauses, x, w, attrs in CONV if op == "conv" else TRANSPOSE:
        for end, mode in SAME.items():
            dtypes = FLOATS if (name, end) == ("odd-total", "lower") else ["float32"]
            yield padded(op, f"{end}-{name}", why, clauses, x, w, attrs | {"auto_pad": mode}, dtypes=dtypes)
    why, attrs = "VALID means no padding.", {"strides": [2, 1], "auto_pad": "VALID"}
    yield padded(op, "valid", why, "valid", [4, 3], [3, 2], attrs)
    why = "The pads are worked out afresh for each call."
    for name, extent, mode in (
        ("first", 6, "SAME_UPPER"),
        ("new-extent", 7, "SAME_UPPER"),
        ("new-mode", 6, "SAME_LOWER"),
    ):
        attrs = {"strides": [2], "auto_pad": mode}
        yield padded(op, f"sequence-{name}", why, "split", [extent], [3], attrs, sequence="one-change")
    if op == "conv_transpose":
        for name, *rest in OUTPUT_SHAPE:
            yield padded(op, f"output-shape-{name}", *rest)
    for rank in RANKS:
        yield from modes(op, rank)
        if op == "conv_transpose":
            yield from output_shapes(rank)
        yield from invalid(op, rank)


def modes(op, rank):
    for name, clauses, x, w, attrs in CONV_AT_EACH_RANK if op == "conv" else TRANSPOSE_AT_EACH_RANK:
        for end, mode in SAME.items():
            yield at_rank(op, f"{end}-{name}", rank, clauses, x, w, attrs | {"auto_pad": mode})
    attrs = {"strides": [1, 3, 2], "dilations": [3, 1, 2], "auto_pad": "VALID"}
    x = [5, 8, 8] if op == "conv" else [2, 2, 3]
    yield at_rank(op, "valid", rank, "valid", x, [2, 4, 3], attrs, "VALID adds no pads on any axis.")


def output_shapes(rank):
    x, w, attrs = UNCROPPED
    for name, clauses, its_modes, shape in OUTPUT_SHAPE_AT_EACH_RANK:
        for mode in its_modes:
            given = attrs | {"auto_pad": mode, "output_shape": shape}
            yield at_rank(
                "conv_transpose", f"output-shape-{MODE_NAMES[mode]}-{name}", rank, clauses, x, w, given
            )
    if rank > 1:
        given = last_axes(attrs | {"output_shape": [6, 5, 7]}, rank) | {"pads": [0] * rank + [2] * rank}
        name, why = f"output-shape-pads-ignored-{rank}d", "output_shape takes the place of pads."
        yield padded("conv_transpose", name, why, "output-shape", x[-rank:], w[-rank:], given, since=2)


def last_axes(attrs, rank):
    return {name: value[-rank:] if isinstance(value, list) else value for name, value in attrs.items()}


def at_rank(op, name, rank, clauses, x, w, attrs, why=None):
    x, w, attrs = x[-rank:], w[-rank:], last_axes(attrs, rank)
    why = why or f"The pads must come to {pads_in_words(op, x, w, attrs)}."
    return padded(op, f"{name}-{rank}d", why, clauses, x, w, attrs, since=2, spelled_out=20)


def pads_in_words(op, x, w, attrs):
    told = OPERATORS[op].defaults(len(x)) | attrs
    window = x, w, told["strides"], told["pads"], told["dilations"]
    if op == "conv":
        pads = conv_pads(*window, told["auto_pad"])
    else:
        pads, _ = transpose_pads(*window, told["output_padding"], told["auto_pad"], told["output_shape"])
    return f"{pads[: len(x)]} at the beginning and {pads[len(x) :]} at the end"


def padded(op, name, why, clauses, x, w, attrs, **keys):
    groups = attrs.get("groups", 1)
    channels = [2, 2 // groups]  # Both layouts of w, since Cin and Cout are both 2.
    inputs = {
        "x": drawn(f"{name} x", [1, 2, *x], -5, 5),
        "w": drawn(f"{name} w", [*channels, *w], -4, 4),
        "bias": drawn(f"{name} bias", [2], -9, 9),
    }
    cited = " ".join(f"auto_pad.{clause}" for clause in clauses.split())
    return make(op, f"auto-pad/{name}", why, cited, inputs, attrs, **keys)


def invalid(op, rank):
    """The last axis breaks the rule. In 2-D the first does too, in a case of its own."""
    for axis in (1, 0) if rank == 2 else [rank - 1]:
        suffix = {1: "", 2: f"-axis-{axis}-2d", 3: "-3d"}[rank]
        keys = {} if rank == 1 else {"since": 2}
        for name, why, attrs, extents in breaches(op, rank, axis):
            if axis == rank - 1 or name not in ("unknown-mode", "output-shape-length"):
                x, w, refused = [4] * rank, [3] * rank, refusal([1, 2, *extents])
                yield padded(op, f"invalid-{name}{suffix}", why, "invalid", x, w, attrs, **refused, **keys)


def breaches(op, rank, axis):
    """A name, a reason, the attributes, and the extents that a kernel without the check would give."""

    def on_axis(value, elsewhere):
        return [value if i == axis else elsewhere for i in range(rank)]

    both = [
        ("unknown-mode", "SAME alone is no mode.", {"auto_pad": "SAME"}, [4] * rank),
        ("mode-with-pads", "A mode and explicit pads exclude each other.",
         {"auto_pad": "SAME_UPPER", "pads": on_axis(1, 0) * 2}, [4] * rank),
    ]  # fmt: skip
    conv = [
        ("valid-kernel-too-large", "VALID adds no pads to make room.",
         {"auto_pad": "VALID", "strides": on_axis(2, 1), "dilations": on_axis(2, 1)}, on_axis(1, 2)),
    ]  # fmt: skip
    transpose = [
        ("output-shape-length", "output_shape has one entry per spatial axis.",
         {"output_shape": [6] * (rank + 1)}, [6] * rank),
        ("output-shape-zero", "An extent is at least 1.", {"output_shape": on_axis(0, 6)}, on_axis(1, 6)),
        ("output-shape-too-large", "That would need an output_padding as large as the stride.",
         {"strides": on_axis(2, 1), "output_shape": on_axis(11, 6)}, on_axis(11, 6)),
    ]  # fmt: skip
    return both + (conv if op == "conv" else transpose)
