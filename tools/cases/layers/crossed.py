"""Views, state, precision and NaN once more, on each path that a library may have a separate kernel for."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from opspec.authoring.layers import Layer, new_layer, roles, terms
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import COLUMNS, TO_WEIGHTS
from tools.cases.layers.filling import layer_case, peak_inputs, ranged_inputs
from tools.cases.layers.memory import with_views
from tools.cases.layers.special import middle, plant
from tools.cases.making import DIGITS, Case

_PATHS = {
    "1x1": new_layer(2, (2, 3), n=2, cin=16, cout=16, bias=True),
    "wide": new_layer(2, (2, 3), 3, 1, cin=64, cout=64),
    "depthwise": new_layer(2, (2, 3), 3, 1, n=2, groups=16, layout="nhwc"),
    "strided": new_layer(
        2, (2, 3), (2, 3), (0, 1), strides=2, dilations=(3, 2), extra=1, n=2, groups=2, cin=2, cout=3
    ),
}


def cases(op: str) -> Iterator[Case]:
    for path, layer in _PATHS.items():
        for concern, keys in (
            *_memory(op, path, layer),
            *_state(op, path, layer),
            *_precision(op, path, layer),
            *_nan(op, path, layer),
        ):
            changed, mistake = keys.pop("layer", layer), keys.pop("mistake", None)
            why = f"The {path} path {mistake}." if mistake else ""
            yield layer_case(op, f"crossed/{path}-{concern}", changed, why, **keys)


def _memory(op: str, path: str, layer: Layer) -> Iterator[tuple[str, dict[str, Any]]]:
    for view in ("channels-last", "stepped") if path == "strided" else ("channels-last",):
        keys = {
            "mistake": f"takes {view} tensors as dense",
            "change": partial(with_views, dict.fromkeys(roles(op)[0], view)),
            "out": {"view": view, "fill": "finite"},
        }
        yield view, {"clauses": ["memory.views"], "dtypes": FLOATS, **keys}
    if path != "strided":
        yield (
            "empty",
            {"mistake": "fails on an empty batch", "layer": layer.but(n=0), "clauses": ["tensor.empty"]},
        )
    if path != "wide":
        width = 37 if path == "1x1" else 261
        long = layer.but(
            n=1,
            positions=(2, width),
            cin=min(layer.cin, 3),
            cout=min(layer.cout, 3),
            groups=min(layer.groups, 3),
        )
        mistake = f"loses the tail of {width} columns"
        yield f"width-{width}", {"mistake": mistake, "layer": long, "clauses": ["tensor.sizes"]}


def _state(op: str, path: str, layer: Layer) -> Iterator[tuple[str, dict[str, Any]]]:
    """A packed or transformed operand may be cached by its address."""
    if path != "strided" and op not in COLUMNS:
        for step, mistake in (("first", None), ("new-values", "keeps a stale copy of an operand")):
            data = partial(peak_inputs, op, layer, peak=1)
            dtypes = ("float16", "float32")
            keys = {"mistake": mistake, "dtypes": dtypes, "data": data, "sequence": path}
            yield step, {"clauses": ["state.none"], **keys}


def _precision(op: str, path: str, layer: Layer) -> Iterator[tuple[str, dict[str, Any]]]:
    if op == "im2col":
        for dtype in ("float32", "float64"):
            data = partial(ranged_inputs, op, layer, [min(2 ** DIGITS[dtype], 2**31) - 1])
            keys = {"mistake": f"copies through less than {dtype}", "dtypes": [dtype], "data": data}
            yield f"{DIGITS[dtype]}-bits", {"clauses": ["im2col.copy"], **keys}
        return
    if path in ("1x1", "strided"):
        data = partial(ranged_inputs, op, layer, [2**31 - 1, 2**21 // terms(op, layer), 2**31 - 1])
        keys = {"mistake": "works in less than float64", "dtypes": ["float64"], "data": data}
        yield "53-bits", {"clauses": ["accuracy.exact"], **keys}
    # Few outputs, since each needs its bound spelled out.
    few = {
        "1x1": layer.but(positions=(1, 2), cin=3, cout=3),
        "wide": layer.but(positions=(2, 2), **{"cin" if op.endswith("input") else "cout": 2}),
        "depthwise": layer.but(positions=(2, 2), groups=2),
        "strided": layer.but(positions=(1, 3), kernel=(1, 3), extra=0, cin=1, cout=1),
    }[path].but(n=3 if op in TO_WEIGHTS else 1, bias=False)
    if op in TO_WEIGHTS or op in COLUMNS:
        few = few.but(cin=min(few.cin, 2), cout=1)
    for dtype in ("float16", "bfloat16"):
        data = partial(ranged_inputs, op, few, [2 ** DIGITS[dtype] - 1 if path != "wide" else 255, 3])
        keys = {"mistake": f"sums in {dtype}", "dtypes": [dtype], "data": data, "way": "bounded"}
        yield f"{DIGITS[dtype]}-bits", {"layer": few, "clauses": ["accuracy.accumulator"], **keys}


def _nan(op: str, path: str, layer: Layer) -> Iterator[tuple[str, dict[str, Any]]]:
    if path == "1x1" and op not in COLUMNS:
        first, second = roles(op)[0]
        small = layer.but(n=1, positions=(1, 2), **{"cin" if "grad" in op else "cout": 3})
        change = partial(plant, first, [(middle, np.nan)], zeroed=second)
        keys = {"layer": small, "clauses": ["special.nan"], "dtypes": FLOATS, "change": change}
        yield "nan-times-zero", {"mistake": "skips a zero factor, and so loses a NaN", **keys}
