"""The simpler calls that a failing one may shrink to."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from opspec.authoring import filling
from opspec.authoring.examples import Example
from opspec.authoring.layers import Layer
from opspec.catalogue.limits import TooLarge
from opspec.operators.groups import BIASES

_LEAST = {"positions": 1, "kernel": 1, "strides": 1, "dilations": 1, "begins": 0, "ends": 0, "extra": 0}
_PLAIN_QUANTIZATION: dict[str, Any] = {
    "per_row": False,
    "zeros_differ": False,
    "per_channel": False,
    "x_zero": 0,
}


def simpler(example: Example) -> Iterator[Example]:
    """Valid calls one step simpler. Bold steps come first, as each failure may cost a restart."""
    yield replace(example, data="plain")
    if example.quantization:
        for name, value in _PLAIN_QUANTIZATION.items():
            yield replace(example, quantization=replace(example.quantization, **{name: value}))
    yield replace(example, fill="nan")
    for view in example.views:
        yield replace(example, views=tuple(other for other in example.views if other != view))
    for layer in _simpler_layers(example.layer):
        if layer.suits(example.op) and (layer.rank or example.op in BIASES):
            with suppress(TooLarge):  # Fewer groups or a shorter stride make some tensors larger.
                filling.require_within_limits(example.op, layer)
                yield replace(example, layer=layer)
    yield replace(example, seed=0)


def _simpler_layers(layer: Layer) -> Iterator[Layer]:
    yield layer.but(n=1, cin=1, cout=1, positions=1, kernel=1, begins=0, ends=0, bias=False)
    yield layer.but(n=1, cin=1, cout=1, bias=False)
    yield layer.but(positions=1, kernel=1, begins=0, ends=0)
    yield layer.but(begins=0, ends=0)
    for axis in range(layer.rank):
        yield layer.on_axis(axis, **_LEAST)
        yield replace(
            layer, **{name: getattr(layer, name)[:axis] + getattr(layer, name)[axis + 1 :] for name in _LEAST}
        )
    yield layer.but(bias=False)
    yield layer.but(layout="nchw")
    yield layer.but(n=layer.n or 1)
    for name in ("n", "groups", "cin", "cout"):
        yield from (layer.but(**{name: value}) for value in _below(getattr(layer, name), 1))
    yield layer.but(groups=1, cin=layer.groups * layer.cin, cout=layer.groups * layer.cout)
    for name, least in _LEAST.items():
        for axis, old in enumerate(getattr(layer, name)):
            for value in _below(old, least):
                changed = layer.on_axis(axis, **{name: value})
                yield changed
                if name not in ("positions", "extra"):  # A fault may hang on the image's size.
                    yield changed.over(layer.image)


def _below(value: int, least: int) -> list[int]:
    """A fault often needs a remainder, such as a vector's tail, so the steps include whole vectors."""
    tries = [*range(least, least + 4), value // 2, *(value - step for step in (32, 16, 8, 4, 2, 1))]
    return sorted({smaller for smaller in tries if least <= smaller < value})
