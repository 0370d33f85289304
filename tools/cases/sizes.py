"""Sizes at which kernels change gear: the tails of vectors and tiles, and the limits of narrow indices."""

from collections.abc import Iterator

from opspec.authoring.layers import RANKS, Layer, new_layer, ranks_of
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import BIASES, COLUMNS, SCATTERING, TRANSPOSED
from tools.cases.build import SINGLE, Case, Dice, in_turn, make

_TAILS = [size + step for size in (16, 32, 64, 128, 256) for step in (-1, 0, 1)]
_SHORT = (3, 4, 5, 6, 7, 8, 9)
_IN_EVERY_DTYPE = (31, 257)
# Channels and widths get their short lengths as company for a long axis.
_LENGTHS = {
    "batch": (4, 5, 7, 8, 9, *_TAILS),
    "groups": (5, 7, 8, 9, 15, 17, 31, 32, 33, 65, 129, 257),
    "taps": (7, 8, 9, 17, 31, 33, 64, 129, 257),
}
_SPREADING = (*SCATTERING, *TRANSPOSED)
_SPATIAL = ("depth", "height", "width")


def _axes(op: str) -> list[str]:
    if op in BIASES:
        return ["batch", "channels", "width"]
    channels = ["channels"] if op in COLUMNS else ["in-channels", "out-channels"]
    return ["batch", *channels, "groups", "width", "taps"]


def _stretched(layer: Layer, axis: str, size: int) -> Layer:
    if axis in _SPATIAL:
        return layer.on_axis(_SPATIAL.index(axis) - 3 + layer.rank, positions=size)
    if axis == "taps":
        return layer.on_axis(layer.rank - 1, kernel=size)
    if axis == "groups":
        return layer.but(groups=size, cin=1, cout=1)
    return layer.but(**{{"batch": "n", "out-channels": "cout"}.get(axis, "cin"): size})


def tails(op: str) -> Iterator[Case]:
    """One axis is long. The others take the short lengths in turn, so that tails meet in a tile's corner."""
    why = "The last vector is full, or one off."
    for offset, axis in enumerate(_axes(op)):
        for number, size in enumerate(_LENGTHS.get(axis, _TAILS)):
            usual = in_turn(RANKS, number + number // 3 + offset)
            ranks = (0, *RANKS) if op in BIASES and axis != "width" else RANKS
            for rank in ranks if size == 257 else [usual]:
                name = f"tails/{axis}-{size}-{_rank_name(op, rank)}"
                layer = _stretched(_company(Dice(f"{op}/{name}"), rank, axis, size), axis, size)
                dtypes = FLOATS if size in _IN_EVERY_DTYPE and rank == usual else SINGLE
                yield make(op, name, layer, why, ["tensor.sizes"], dtypes)
    why = "Two axes have several tiles and a tail."
    for number, (rank, positions) in enumerate(
        [(2, (17, 19)), (2, (35, 33)), (2, (67, 66)), (3, (9, 10, 11)), (3, (17, 18, 19))]
    ):
        layer = new_layer(
            rank,
            positions,
            3 if rank == 2 else 2,
            number % 2,
            cin=2,
            cout=2,
            bias=True,
            layout=in_turn(("nchw", "nhwc"), number),
        )
        yield make(op, "tails/tiles-", layer, why, ["tensor.sizes"])


def _rank_name(op: str, rank: int) -> str:
    return f"rank-{rank + 2}" if op in BIASES else f"{rank}d"


def _company(dice: Dice, rank: int, axis: str, size: int) -> Layer:
    short = _SHORT if size < 100 else _SHORT[:3]
    kernel = dice.pick([(1, 2, 2), (2, 1, 3), (1, 3, 3), 1]) if axis != "taps" else (1, 2, 1)
    layer = new_layer(
        rank,
        (2, 2, dice.pick(short)),
        kernel,
        n=dice.pick((1, 2)),
        cin=dice.pick(short),
        cout=dice.pick(short),
    )
    if axis in ("batch", "taps") and size > 9:
        layer = layer.but(cin=2, cout=3)
    if axis.endswith("channels") and size < 100:
        layer = layer.but(groups=dice.pick((1, 1, 2)))
    if rank:
        pad = dice.pick((0, 1)) if layer.kernel[-1] > 1 or axis == "taps" else 0
        layer = layer.on_axis(rank - 1, begins=pad, ends=pad, strides=dice.pick((1, 1, 1, 2)))
    return layer.but(bias=dice.pick((False, True, True)), layout=dice.pick(("nchw", "nhwc")))


def thresholds(op: str) -> Iterator[Case]:
    """One axis is long and the rest tiny. It passes its limit by a few, so that no luck hides a fault."""
    for rank in ranks_of(op):
        axes = [axis for axis in _axes(op) if axis != "width"] + list(_SPATIAL[3 - rank :])
        for number, axis in enumerate(axes):
            usual = in_turn(RANKS, number) == rank or axis == "depth"
            layout = in_turn(("nchw", "nhwc"), number + rank)
            small = new_layer(
                rank, (1, 1, 2), (1, 1, 2), cin=2 - (axis == "taps"), cout=2, bias=True, layout=layout
            )
            thin = new_layer(rank, bias=True, layout=in_turn(("nhwc", "nchw"), number + rank))
            if axis in _SPATIAL:
                small, thin = (
                    layer.on_axis(_SPATIAL.index(axis) - 3 + rank, kernel=2) for layer in (small, thin)
                )
            elif axis == "taps":
                thin = thin.on_axis(rank - 1, positions=2)
            plans = [
                (
                    1029,
                    small,
                    ("float32", "float64") if usual else SINGLE,
                    "kernels switch path, or run out of scratch",
                ),
                (
                    2053,
                    small,
                    ("float16", "bfloat16") if usual else ("float16",),
                    "an index no longer fits a 16-bit float",
                ),
                (
                    65543,
                    thin,
                    ("float16", "float32") if axis == "width" and rank == 1 else SINGLE,
                    "16-bit indices and launch grids end",
                ),
            ]
            for size, layer, dtypes, reason in plans[: 2 if axis == "taps" and op in _SPREADING else 3]:
                # On the other ranks one float32 size is enough: the largest, unless it is slow.
                if usual or size == 2053 or (size == 1029) == (axis in ("groups", "taps")):
                    name = f"thresholds/{axis}-{size}-{_rank_name(op, rank)}"
                    why = f"Past {1 << size.bit_length() - 1:,}, {reason}."
                    yield make(op, name, _stretched(layer, axis, size), why, ["tensor.sizes"], dtypes)
    if op not in BIASES:
        for kernel in ((32771,), (182, 182), (33, 32, 33)):
            layer = new_layer(len(kernel), (1, 1, 2), kernel, begins=(0, 0, 1))
            if (
                op in _SPREADING
            ):  # A small image: written as a padded convolution, the work is taps times cells.
                layer = layer.but(positions=2, begins=tuple(k - 2 for k in kernel))
            yield make(
                op,
                f"thresholds/large-filter-{layer.rank}d",
                layer,
                "The filter has over 32,768 taps.",
                ["tensor.sizes"],
            )
