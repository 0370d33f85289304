"""ONNX's automatic padding, as a rule that yields explicit pads."""

from __future__ import annotations

from opspec.operators.arithmetic import require
from opspec.operators.record import Attribute
from opspec.operators.window import Ints, reaches

SAME = ("SAME_UPPER", "SAME_LOWER")

AUTO_PAD = Attribute(
    "auto_pad", "text", '`"NOTSET"`, `"VALID"`, `"SAME_UPPER"` or `"SAME_LOWER"`', "NOTSET", opt_in_since=1
)
OUTPUT_SHAPE = Attribute(
    "output_shape",
    "ints",
    "The result's spatial extents, which then decide the pads",
    None,
    per_axis=1,
    opt_in_since=1,
)


def conv_pads(image: Ints, kernel: Ints, strides: Ints, pads: Ints, dilations: Ints, auto_pad: str) -> Ints:
    _require_mode(auto_pad, pads)
    if auto_pad not in SAME:
        return pads
    spans = reaches(len(image), kernel, strides, pads, dilations)
    return _split([(n - 1) // s * s + span - n for n, s, span in zip(image, strides, spans)], auto_pad)


def transpose_pads(
    positions: Ints,
    kernel: Ints,
    strides: Ints,
    pads: Ints,
    dilations: Ints,
    output_padding: Ints,
    auto_pad: str,
    output_shape: Ints | None,
) -> tuple[Ints, Ints]:
    """Explicit pads, and output_padding, which grows where the wanted extent is more than the taps cover."""
    _require_mode(auto_pad, pads)
    if output_shape is None and auto_pad not in SAME:
        return pads, output_padding
    axes = len(positions)
    spans = reaches(axes, kernel, strides, [0] * len(pads), dilations)
    wanted = [n * s for n, s in zip(positions, strides)] if output_shape is None else output_shape
    require(len(wanted) == axes, "output_shape needs one entry per spatial axis")
    require(len(output_padding) == axes, "output_padding needs one entry per spatial axis")
    require(min(output_padding) >= 0, "output_padding must not be negative")
    totals = [
        (n - 1) * s + span + extra - size
        for n, s, span, extra, size in zip(positions, strides, spans, output_padding, wanted)
    ]
    return _split(totals, auto_pad), [extra + max(-total, 0) for extra, total in zip(output_padding, totals)]


def _split(totals: Ints, auto_pad: str) -> Ints:
    """Begins, then ends. An odd cell goes to the end for SAME_UPPER, and otherwise to the beginning."""
    smaller, larger = ([(max(total, 0) + odd) // 2 for total in totals] for odd in (0, 1))
    return smaller + larger if auto_pad == "SAME_UPPER" else larger + smaller


def _require_mode(auto_pad: str, pads: Ints) -> None:
    require(
        auto_pad in ("NOTSET", "VALID", *SAME), "auto_pad must be NOTSET, VALID, SAME_UPPER or SAME_LOWER"
    )
    require(auto_pad == "NOTSET" or not any(pads), "pads must be 0 when auto_pad is set")
