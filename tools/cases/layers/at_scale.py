"""Awkward geometry in layers large enough for a kernel's optimised path, which small cases never enter."""

from collections.abc import Iterator
from itertools import product

from opspec.authoring.layers import RANKS, Layer, formula_clause, new_layer
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import COLUMNS
from tools.cases.choices import in_turn
from tools.cases.layers.filling import layer_case
from tools.cases.making import SINGLE, Case

_SCALES = {"batch": "17 samples", "channels": "many channels", "width": "35 columns"}
_GROUPINGS = ("dense", "grouped", "depthwise")


def cases(op: str) -> Iterator[Case]:
    def case(name: str, layer: Layer, why: str, turn: int, dtypes: tuple[str, ...]) -> Case:
        layer = layer.but(layout=in_turn(("nchw", "nhwc"), turn))
        return layer_case(op, f"at-scale/{name}", layer, why, [formula_clause(op, layer)], dtypes)

    for (i, scale), (j, grouping), rank in product(enumerate(_SCALES), enumerate(_GROUPINGS), RANKS):
        layer = new_layer(rank, (2, 3, 3), (2, 3, 2) if scale == "channels" else (2, 3, 5), n=2, bias=True)
        layer = layer.but(
            strides=(4, 2, 3), dilations=(1, 3, 2), begins=(2, 1, 4), ends=(0, 2, 1), extra=(1, 1, 2)
        )
        if scale == "channels" and rank == 3:
            layer = layer.on_axis(1, kernel=2).but(positions=2)
        layer = _scaled(layer, scale, grouping, thin=rank == 3 or op in COLUMNS)
        dtypes = FLOATS if rank == in_turn(RANKS, i + j) else SINGLE
        why = f"Strides, dilation and uneven pads, in a {grouping} layer of {_SCALES[scale]}."
        yield case(f"{scale}-{grouping}-{rank}d", layer, why, i + j + rank, dtypes)
    shortcuts = {
        "1x1": new_layer(2, (3, 4), begins=(1, 0), ends=(0, 2), strides=2, n=2),
        "3x3": new_layer(2, (3, 4), 3, begins=(0, 1), ends=(2, 0), n=2, bias=True),
    }
    for turn, (scale, (name, layer)) in enumerate(product(_SCALES, shortcuts.items())):
        layer = _scaled(layer, scale, "grouped" if name == "1x1" else "dense", thin=op in COLUMNS)
        why = f"With {_SCALES[scale]}, the {name} shortcut overlooks uneven pads."
        yield case(f"{scale}-{name}", layer, why, turn // 2, FLOATS)
    for name, layer in {**shortcuts, "3x3-dilated": shortcuts["3x3"].but(dilations=(2, 1))}.items():
        layer = layer.but(groups=5, cout=2)
        why = f"A {name} shortcut for 5 groups overlooks uneven pads."
        yield case(f"multiplier-{name}", layer, why, 1, FLOATS)
    # Padding itself sends many kernels to their general path, so these have little or none.
    long = new_layer(2, (3, 19), (2, 3), n=17, cin=2, cout=3, bias=True)
    awkward = {"strides": (3, 2), "dilations": (2, 3), "extra": 1}
    depthwise = new_layer(2, (3, 4), 3, begins=(0, 2), ends=(1, 0), n=2, groups=18, bias=True)
    for turn, (name, layer, dtypes) in enumerate(
        [
            ("unpadded-dense", long.but(**awkward), SINGLE),
            ("unpadded-grouped", long.but(groups=2, **awkward), SINGLE),
            ("long-1x1-strided", long.but(kernel=1, strides=(3, 2), extra=1), SINGLE),
            ("long-1x1-padded", long.but(kernel=1, begins=(1, 0), ends=(0, 2)), SINGLE),
            ("depthwise-awkward", depthwise.but(**awkward), FLOATS),
            ("depthwise-multiplier-awkward", depthwise.but(cout=2, **awkward), SINGLE),
        ]
    ):
        yield case(name, layer, "", turn, dtypes)


def _scaled(layer: Layer, scale: str, grouping: str, thin: bool) -> Layer:
    groups, cin, cout = {"dense": (1, 3, 2), "grouped": (2, 2, 3), "depthwise": (3, 1, 2)}[grouping]
    if scale == "channels":
        wide = {
            "dense": (1, 65, 66),
            "grouped": (2, 33, 34) if thin else (2, 65, 66),
            "depthwise": (130, 1, 1),
        }
        groups, cin, cout = wide[grouping]
    layer = layer.but(groups=groups, cin=cin, cout=cout, n=17 if scale == "batch" else layer.n)
    return layer.on_axis(layer.rank - 1, positions=35) if scale == "width" else layer
