"""Sizes past the limits of scratch memory and of narrow indices."""

from collections.abc import Iterator

from opspec.authoring.layers import RANKS, new_layer, ranks_of
from opspec.operators.groups import BIASES, SCATTERING, TRANSPOSED
from tools.cases.choices import in_turn
from tools.cases.layers.filling import layer_case
from tools.cases.layers.stretching import SPATIAL, axes_of, counted, rank_name, stretched
from tools.cases.making import SINGLE, Case

_SPREADING = (*SCATTERING, *TRANSPOSED)


def cases(op: str) -> Iterator[Case]:
    """One axis is long and the rest tiny. It passes its limit by a few, so that no luck hides a fault."""
    for rank in ranks_of(op):
        axes = [axis for axis in axes_of(op) if axis != "width"] + list(SPATIAL[3 - rank :])
        for number, axis in enumerate(axes):
            usual = in_turn(RANKS, number) == rank or axis == "depth"
            layout = in_turn(("nchw", "nhwc"), number + rank)
            cin = 1 if axis == "taps" else 2
            small = new_layer(rank, (1, 1, 2), (1, 1, 2), cin=cin, cout=2, bias=True, layout=layout)
            thin = new_layer(rank, bias=True, layout=in_turn(("nhwc", "nchw"), number + rank))
            if axis in SPATIAL:
                small, thin = (
                    layer.on_axis(SPATIAL.index(axis) - 3 + rank, kernel=2) for layer in (small, thin)
                )
            elif axis == "taps":
                thin = thin.on_axis(rank - 1, positions=2)
            wide = ("float32", "float64") if usual else SINGLE
            halves = ("float16", "bfloat16") if usual else ("float16",)
            longest = ("float16", "float32") if axis == "width" and rank == 1 else SINGLE
            plans = [
                (1029, small, wide, "kernels switch path, or run out of scratch"),
                (2053, small, halves, "an index no longer fits a 16-bit float"),
            ]
            if axis != "taps" or op not in _SPREADING:
                plans.append((65543, thin, longest, "16-bit indices and launch grids end"))
            for size, layer, dtypes, reason in plans:
                # On the other ranks one float32 size is enough: the largest, unless it is slow.
                if usual or size == 2053 or (size == 1029) == (axis in ("groups", "taps")):
                    name = f"thresholds/{axis}-{size}-{rank_name(op, rank)}"
                    why = f"{counted(axis, size)}: past {1 << size.bit_length() - 1:,}, {reason}."
                    yield layer_case(op, name, stretched(layer, axis, size), why, ["tensor.sizes"], dtypes)
    if op not in BIASES:
        for kernel in ((32771,), (182, 182), (33, 32, 33)):
            layer = new_layer(len(kernel), (1, 1, 2), kernel, begins=(0, 0, 1))
            # A small image: written as a padded convolution, the work is taps times cells.
            if op in _SPREADING:
                layer = layer.but(positions=2, begins=tuple(k - 2 for k in kernel))
            why = "The filter has over 32,768 taps."
            yield layer_case(op, f"thresholds/large-filter-{layer.rank}d", layer, why, ["tensor.sizes"])
