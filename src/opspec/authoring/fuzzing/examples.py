"""One drawn call, the cases that it stands for, and the simpler calls that it may shrink to."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from math import prod
from typing import Any

from opspec import authoring
from opspec.authoring import filling
from opspec.authoring.layers import Layer, attrs_of, shapes_of, tensors_of
from opspec.catalogue.limits import TooLarge
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import BIASES

_LEAST = {"positions": 1, "kernel": 1, "strides": 1, "dilations": 1, "begins": 0, "ends": 0, "extra": 0}
_SHORT_SUM = 32  # Terms. A bound hides more as a sum grows.
_FEW_REALS = 150  # Real values are spelled out, and summed as fractions.


@dataclass(frozen=True)
class Example:
    op: str
    layer: Layer
    seed: int = 0
    #: Pairs of an operand's name, or "out", and its view.
    views: tuple[tuple[str, str], ...] = ()
    fill: str = "nan"
    #: Real values under a bound, where the sums are short and few. Otherwise exact integers.
    real: bool = False
    dtypes: tuple[str, ...] = FLOATS


def is_short(op: str, layer: Layer) -> bool:
    few = all(0 < prod(shape) <= _FEW_REALS for shape in tensors_of(op, layer).values())
    return few and filling.terms(op, layer) <= _SHORT_SUM


def cases_of(example: Example, id: str, **keys: Any) -> list[dict[str, Any]]:
    """The data do not depend on which dtypes are asked for, so a failure can be narrowed to one."""
    op, layer, views = example.op, example.layer, dict(example.views)
    out = {"view": views["out"]} if "out" in views else {}
    out |= {"fill": example.fill} if example.fill != "nan" else {}

    def case(dtypes: list[str], inputs: filling.Inputs, way: str) -> dict[str, Any]:
        viewed = {name: t | ({"view": views[name]} if name in views else {}) for name, t in inputs.items()}
        return authoring.case(op, id, dtypes, viewed, attrs_of(op, layer), way=way, out=out, **keys)

    if example.real and is_short(op, layer):
        way = "rounded" if op in ("im2col", "bias_chw") else "bounded"
        return [case([dtype], _real_inputs(example, dtype), way) for dtype in example.dtypes]
    inputs = filling.integer_inputs(op, layer, example.seed, "bfloat16")
    for unfit in ((), ("bfloat16",), ("bfloat16", "float16")):
        dtypes = [dtype for dtype in example.dtypes if dtype not in unfit]
        try:
            return [case(dtypes, inputs, "exact")] if dtypes else []
        except authoring.DoesNotFit:
            continue
    return []


def _real_inputs(example: Example, dtype: str) -> filling.Inputs:
    shapes = shapes_of(example.op, example.layer).items()
    return {
        name: authoring.tensor(filling.reals(shape, example.seed + 4 * number, dtype))
        for number, (name, shape) in enumerate(shapes)
    }


def simpler(example: Example) -> Iterator[Example]:
    """Valid calls one step simpler. Bold steps come first, as each failure may cost a restart."""
    yield replace(example, real=False)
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
