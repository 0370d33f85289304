"""Sequences in which a call differs from the last in one thing, which a cache's key may leave out."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from opspec.authoring.layers import Layer, new_layer, ranks_of, roles, shapes_of
from opspec.operators.groups import BIASES, COLUMNS, TO_WEIGHTS, TRANSPOSED, WITH_BIAS
from tools.cases.layers.filling import Inputs, layer_case, peak_inputs, values_of
from tools.cases.layers.memory import with_views
from tools.cases.making import Case

_SEED, _PEAK = 11, 2
# What a step changes, where its name does not say.
_CHANGED = {
    "strides-again": "strides",
    "end-pad": "end pads",
    "pads-swapped": "side of the pads",
    "groups-and-result": "groups",
    "one-group": "groups",
    "plain-taps": "dilations and pads",
    "kernel-turned": "kernel's shape",
}


def cases(op: str) -> Iterator[Case]:
    for rank in ranks_of(op):
        steps = list(_attribute_steps(op, rank))
        if rank == 2:  # There and back, since some caches go stale in one direction only.
            back = [(f"{name}-back", earlier) for (name, _), (_, earlier) in zip(steps[:0:-1], steps[-2::-1])]
            steps += back
        for number, (name, layer) in enumerate(steps, 1):
            why = "" if number == 1 else _stale_plan(name.removesuffix("-back"))
            yield _step(op, f"arguments-{rank}d", number, name, layer, why)
        yield from _value_steps(op, rank)
        real = new_layer(rank, (2, 3, 5), 2, n=2, cin=3, cout=3, bias=True)
        other = real.but(positions=(3, 2, 4), cin=2)
        steps = [("empty", other.but(n=0)), ("real-after-empty", other)]
        if rank == 2:
            steps.insert(0, ("real", real))
        for number, (name, layer) in enumerate(steps, 1):
            why = "A plan made for an empty batch is used again." if name == "real-after-empty" else ""
            yield _step(op, f"empty-{rank}d", number, name, layer, why)


def _stale_plan(step: str) -> str:
    return f"A cached plan's key leaves out the {_CHANGED.get(step, step.replace('-', ' '))}."


def _step(op: str, sequence: str, number: int, name: str, layer: Layer, why: str, **keys: Any) -> Case:
    """One seed for all, so that operands of one shape hold the same values."""
    name = f"state/{sequence}-{number:02}-{name}"
    inputs = peak_inputs(op, layer, _SEED, _PEAK)
    return layer_case(op, name, layer, why, ["state.none"], data=lambda _: inputs, sequence=sequence, **keys)


def _attribute_steps(op: str, rank: int) -> Iterator[tuple[str, Layer]]:
    if op in BIASES:
        layer = new_layer(rank, (2, 3, 4), n=2, cin=3)
        yield from [
            ("first", layer),
            ("batch", layer.but(n=3)),
            ("channels", layer.but(n=3, cin=2)),
            ("plane", layer.but(n=3, cin=2, positions=(4, 2, 3))),
        ]
        return
    # Over five cells these changes all leave two positions, so dy and cols keep their shapes too.
    channels = {1: 5, 2: 5, 3: 4}[rank] if op in COLUMNS else 4
    layer = new_layer(rank, 1, 2, strides=2, cin=channels, cout=4).over(5)

    def changed(**changes: object) -> Layer:
        return layer.but(**changes) if op in TRANSPOSED else layer.but(**changes).over(layer.image)

    yield "first", layer
    for name, changes in (
        ("strides", {"strides": 3}),
        ("strides-again", {"strides": 2}),
        ("dilations", {"dilations": 2}),
        ("end-pad", {"ends": 1}),
        ("pads-swapped", {"begins": 1, "ends": 0}),
    ):
        yield name, (layer := changed(**changes))
    if op in TRANSPOSED:
        yield "output-padding", (layer := layer.but(extra=0))
    if op in COLUMNS:
        yield "layout", (layer := layer.but(layout="nhwc"))
        if channels == 5:
            yield "channels", (layer := layer.but(cin=4))
    if op in ("conv_transpose", "conv_grad_input"):  # Here both operands can keep their shapes.
        yield "groups-and-result", layer.but(groups=2, **{"cin" if op in TRANSPOSED else "cout": 2})
        yield "one-group", layer
    yield "groups", (layer := layer.but(groups=2, cin=2, cout=2))
    if op in WITH_BIAS:
        yield "bias", (layer := layer.but(bias=True))
    if op in ("conv_grad_input", "col2im"):
        yield "image-size", (layer := layer.but(extra=tuple(1 - rest for rest in layer.extra)))
    if op in TO_WEIGHTS or op in COLUMNS:
        yield "plain-taps", (layer := changed(dilations=1, begins=0))
        yield "kernel", (layer := layer.but(kernel=(2, 3)).over(layer.image))
    if op in COLUMNS and rank > 1:
        yield "kernel-turned", (layer := changed(kernel=(2, 3, 2)))
    yield "batch", layer.but(n=2)


def _value_steps(op: str, rank: int) -> Iterator[Case]:
    layer = new_layer(rank, (1, 3, 5), (1, 2, 2), n=2, cin=3, cout=2, bias=True)
    operands, first = list(shapes_of(op, layer)), next(iter(roles(op)[0]))

    def altered(names: list[str], inputs: Inputs) -> Inputs:
        """In 2-D the middle element alone, which a fingerprint of the ends would miss."""
        if rank != 2:
            return inputs | {name: peak_inputs(op, layer, _SEED + 5, _PEAK)[name] for name in names}
        arrays = {name: values_of(inputs[name]) for name in names}
        for array in arrays.values():
            array.flat[array.size // 2] += 3
        return inputs | arrays

    def all_nan(inputs: Inputs) -> Inputs:
        nans = {"first": "7FC00000", "step": "0"}
        return inputs | {first: {"shape": inputs[first]["shape"], "patterns": nans}}

    steps = [("first", "", {}), ("again", "A repeated call builds on what the first left.", {})]
    for count, name in enumerate(operands, 1):
        why = f"A copy of {name}, cached by its address, is stale."
        steps.append((f"new-{name}", why, {"change": partial(altered, operands[:count])}))
    if rank == 2:
        transposed = partial(with_views, dict.fromkeys(operands, "transposed"))
        steps += [
            ("restored", "A cache misses that the first values are back.", {}),
            ("view", _stale_plan("operands' strides"), {"change": transposed}),
        ]
    dtypes = ("float16", "bfloat16", "float64", "float32") if rank == 2 else ("float16", "float64")
    steps += [
        (f"as-{dtype}", f"A plan for another dtype is used for {dtype}.", {"dtypes": [dtype]})
        for dtype in dtypes
    ]
    sequence = "values" if rank == 2 else f"values-{rank}d"
    for number, (name, why, keys) in enumerate(steps, 1):
        yield _step(op, sequence, number, name, layer, why, **keys)
    why = "NaN left in scratch memory must not reach the next call."
    large = new_layer(rank, (2, 3, 6), 1, cin=4, cout=4)
    small = new_layer(rank, (2, 2, 3), (1, 2, 2), (0, 0, 1), cin=3)
    yield _step(op, f"scratch-{rank}d", 1, "nan", large, "", change=all_nan)
    yield _step(op, f"scratch-{rank}d", 2, "finite", small, why)
