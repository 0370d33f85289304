"""The axes along which a layer can be long."""

from opspec.authoring.layers import Layer
from opspec.operators.groups import BIASES, COLUMNS

SPATIAL = ("depth", "height", "width")
_COUNTED = {
    "batch": "samples",
    "in-channels": "input channels",
    "out-channels": "output channels",
    "depth": "planes",
    "height": "rows",
    "width": "columns",
}


def axes_of(op: str) -> list[str]:
    if op in BIASES:
        return ["batch", "channels", "width"]
    channels = ["channels"] if op in COLUMNS else ["in-channels", "out-channels"]
    return ["batch", *channels, "groups", "width", "taps"]


def stretched(layer: Layer, axis: str, size: int) -> Layer:
    if axis in SPATIAL:
        return layer.on_axis(SPATIAL.index(axis) - 3 + layer.rank, positions=size)
    if axis == "taps":
        return layer.on_axis(layer.rank - 1, kernel=size)
    if axis == "groups":
        return layer.but(groups=size, cin=1, cout=1)
    return layer.but(**{{"batch": "n", "out-channels": "cout"}.get(axis, "cin"): size})


def counted(axis: str, size: int) -> str:
    """Such as "17 input channels"."""
    return f"{size:,} {_COUNTED.get(axis, axis)}"


def rank_name(op: str, rank: int) -> str:
    return f"rank-{rank + 2}" if op in BIASES else f"{rank}d"
