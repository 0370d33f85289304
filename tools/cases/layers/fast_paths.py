"""Shapes that enter a kernel's shortcuts, and neighbours that differ in one thing and must not."""

from collections.abc import Iterator

from opspec.authoring.layers import RANKS, Layer, describe, formula_clause, new_layer
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import COLUMNS
from tools.cases.choices import in_turn
from tools.cases.layers.filling import layer_case
from tools.cases.making import SINGLE, Case

_FIELDS = {
    "kernel": "kernel",
    "strides": "strides",
    "dilations": "dilations",
    "begins": "begin pads",
    "ends": "end pads",
    "extra": "spare cells",
    "groups": "groups",
    "cin": "inputs per group",
    "cout": "outputs per group",
    "n": "batch",
}


def cases(op: str) -> Iterator[Case]:
    seen = set()
    plans = [*_neighbours(op), *_wide(op), *_common_layers(), *_nearly_usual_pads()]
    for number, (name, layer, why, dtypes) in enumerate(plans):
        layer = layer.but(bias=number % 3 != 0, layout=in_turn(("nchw", "nhwc"), number + number // 2))
        if describe(op, layer) not in seen:
            seen.add(describe(op, layer))
            yield layer_case(op, f"fast-paths/{name}-", layer, why, [formula_clause(op, layer)], dtypes)


def _neighbours(op: str) -> Iterator[tuple[str, Layer, str, tuple[str, ...]]]:
    for rank in RANKS:
        shortcuts = {
            "1x1": new_layer(rank, (3, 4, 5), 1, n=2, cin=4, cout=3),
            "3x3": new_layer(rank, (4, 5, 6), 3, 1, cin=2, cout=3),
            "depthwise": new_layer(rank, (3, 4, 9), 3, 1, groups=4),
        }
        for name, layer in shortcuts.items():
            if name == "depthwise" and op in COLUMNS:
                continue
            yield name, layer, f"The plain form of the {name} shortcut.", FLOATS if rank == 2 else SINGLE
            for changed in _one_change(layer, each_axis=name == "1x1" or rank == 2):
                yield name, changed, _must_not_take(name, layer, changed), SINGLE
        layer = new_layer(rank, (2, 3, 4), 2, cin=2, cout=3, strides=2)
        yield "tiling", layer, "Windows tile the image, so a reshape would do.", SINGLE
        for changed in (layer.but(extra=1), layer.but(begins=1), layer.but(dilations=2)):
            yield "tiling", changed, _must_not_take("tiling", layer, changed), SINGLE


def _must_not_take(shortcut: str, plain: Layer, changed: Layer) -> str:
    differences = []
    for field, words in _FIELDS.items():
        value = getattr(changed, field)
        if value != getattr(plain, field):
            text = "x".join(map(str, value)) if isinstance(value, tuple) else value
            differences.append(f"{words} {text}")
    return f"The {shortcut} shortcut overlooks {' and '.join(differences)}."


def _one_change(layer: Layer, each_axis: bool) -> Iterator[Layer]:
    """A test for a shortcut may forget any one attribute, on any one axis."""
    pointwise = layer.kernel[0] == 1
    changes = [{"strides": 2}, {"begins": layer.begins[0] + 1}, {"ends": 1 - layer.ends[0]}]
    changes += [{"kernel": 2}] if pointwise else [{"dilations": 2}]
    for change in changes:
        if each_axis and layer.rank > 1:
            yield from (layer.on_axis(axis, **change) for axis in range(layer.rank))
        if not each_axis or layer.rank == 1:
            yield layer.but(**change)
    yield layer.but(strides=2, extra=1)
    if each_axis:
        yield layer.but(begins=layer.begins[0] + 1, ends=layer.ends[0] + 1)
    if each_axis and not pointwise:
        yield layer.but(begins=0, ends=0)
    if layer.groups == 1:
        yield layer.but(groups=2, cout=8 if pointwise else 3)
    else:
        yield layer.but(cout=2)
        if each_axis:
            yield layer.but(cin=2)
            yield layer.but(n=2)


def _wide(op: str) -> Iterator[tuple[str, Layer, str, tuple[str, ...]]]:
    """Shortcuts that libraries take only when there are many channels or samples."""
    why = ""  # The id has the channels, which are enough for Winograd and matrix units.
    wide = new_layer(2, (5, 6), 3, 1, cin=64, cout=64)
    yield "wide", wide, "A 3x3 layer of 64 channels enters Winograd kernels and matrix units.", FLOATS
    for change in (
        {"begins": 0, "ends": 0},
        {"begins": 2, "ends": 2},
        {"begins": (0, 1), "ends": (2, 0)},
        {"strides": 2, "positions": (2, 3)},
        {"dilations": 2, "positions": (3, 4)},
        {"groups": 2, "positions": 3},
        {"kernel": 1, "begins": 0, "ends": 0, "n": 2},
        {"kernel": 1, "begins": 0, "ends": 0, "strides": 2},
        {"kernel": 1},
    ):
        yield "wide", wide.but(**change), why, SINGLE
    for rank in (1, 3):
        layer = new_layer(rank, (2, 2, 5), 3, 1, cin=64, cout=64 if rank == 1 else 16)
        yield "wide", layer, why, SINGLE
        yield "wide", layer.but(begins=(1, 0, 2), ends=(0, 1, 0), cin=layer.cout, cout=64), why, SINGLE
    yield "wide", new_layer(2, (3, 4), 3, begins=(1, 0), ends=(0, 2), cin=128, cout=128), why, SINGLE
    if op not in COLUMNS:
        yield "wide", new_layer(2, (2, 3), cin=260, cout=258), why, SINGLE
        yield "wide", new_layer(2, (2, 3), 3, 1, cin=4, cout=352), why, SINGLE
    yield "wide", new_layer(2, (2, 3), 3, 1, cin=352, cout=4), why, SINGLE
    why = "Enough channels for a vectorised depthwise kernel."
    for change in (
        {},
        {"strides": 2, "extra": (0, 1)},
        {"dilations": 4, "begins": 4, "ends": 4},
        {"cout": 2},
    ):
        yield "wide", new_layer(2, (5, 6), 3, 1, groups=128).but(**change), why, SINGLE
    for rank in (1, 3):
        layer = new_layer(rank, (1, 5, 6), (1, 3, 3), (0, 4, 4), dilations=4, groups=3)
        yield "depthwise", layer, why, SINGLE
    why = "From 16 samples, some libraries switch algorithm."
    for rank in RANKS:
        layer = new_layer(rank, (2, 3, 4), 3, 1, n=16, cin=3, cout=2)
        yield "batched", layer, why, SINGLE
        yield "batched", layer.but(n=17, begins=(1, 0, 2), ends=0, groups=2, strides=(1, 1, 2)), why, SINGLE


def _common_layers() -> Iterator[tuple[str, Layer, str, tuple[str, ...]]]:
    """A common layer may have a kernel of its own. Its id says all that there is to say."""
    why = ""
    for kernel, stride, pad in (
        (7, 2, 3),
        (5, 1, 2),
        (5, 2, 2),
        (4, 2, 1),
        (3, 2, 1),
        (11, 4, 2),
        (14, 14, 0),
        (16, 16, 0),
    ):
        positions = (2, 3) if stride > 2 else (6, 9)
        extra = kernel % 2 if stride > 1 else 0
        layer = new_layer(2, positions, kernel, pad, cin=3, cout=8, strides=stride, extra=extra)
        yield "common", layer, why, SINGLE
    for kernel, stride in ((3, 2), (5, 1), (5, 2), (7, 1)):
        yield "common", new_layer(2, (8, 17), kernel, kernel // 2, groups=8, strides=stride), why, SINGLE
    yield "common", new_layer(2, (7, 7), 3, ends=1, cin=20, cout=42, strides=2), why, SINGLE
    for kernel in ((1, 7), (7, 1)):
        pads = tuple(k // 2 for k in kernel)
        yield "common", new_layer(2, (8, 9), kernel, pads, cin=4, cout=4), why, SINGLE
    yield "common", new_layer(1, 40, 4, begins=3, groups=16), why, FLOATS
    yield "common", new_layer(1, 12, 10, cout=8, strides=5), why, SINGLE
    yield "common", new_layer(1, 20, 3, begins=16, dilations=8, cin=4, cout=4), why, SINGLE
    yield "common", new_layer(2, (13, 14), 3, 6, dilations=6, cin=2, cout=2), why, SINGLE


def _nearly_usual_pads() -> Iterator[tuple[str, Layer, str, tuple[str, ...]]]:
    """Written as a forward convolution, a gradient has the pads 2 - p, so 3 becomes -1 and 2 becomes 0."""
    why = "An oversized pad among those that a 3x3 shortcut looks for."
    for begins, ends in (((3, 3), (1, 1)), ((1, 1), (3, 3)), ((3, 2), (1, 2)), ((0, 3), (0, 1))):
        yield "3x3", new_layer(2, (5, 6), 3, begins=begins, ends=ends, cin=2, cout=2), why, SINGLE
