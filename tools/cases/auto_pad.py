"""auto_pad for conv and conv_transpose, and output_shape for the transpose."""

from opspec.catalogue.schema import FLOATS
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
    yield from invalid(op)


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


def invalid(op):
    both = [
        ("unknown-mode", "SAME alone is no mode.", {"auto_pad": "SAME"}, 4),
        ("mode-with-pads", "A mode and explicit pads exclude each other.",
         {"auto_pad": "SAME_UPPER", "pads": [1, 1]}, 4),
    ]  # fmt: skip
    conv = [
        ("valid-kernel-too-large", "VALID adds no pads to make room.",
         {"auto_pad": "VALID", "strides": [2], "dilations": [2]}, 1),
    ]  # fmt: skip
    transpose = [
        ("output-shape-length", "output_shape has one entry per spatial axis.", {"output_shape": [6, 6]}, 6),
        ("output-shape-zero", "An extent is at least 1.", {"output_shape": [0]}, 1),
        ("output-shape-too-large", "That would need an output_padding as large as the stride.",
         {"strides": [2], "output_shape": [11]}, 11),
    ]  # fmt: skip
    own = conv if op == "conv" else transpose
    for name, why, attrs, extent in both + own:
        yield padded(op, f"invalid-{name}", why, "invalid", [4], [3], attrs, **refusal([1, 2, extent]))
