"""What can be told about a call, and so what a failure can be said to need."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from math import prod
from operator import attrgetter, itemgetter
from typing import Any

from opspec.authoring.conditions import conditions
from opspec.authoring.layers import Ints, Layer, roles, tensors_of, terms
from opspec.authoring.matrix_conditions import broadcasting
from opspec.explaining.shrinking.calls import Call
from opspec.explaining.shrinking.choices import choices, types
from opspec.explaining.shrinking.kinds import Count, Quantity, Relations, Step
from opspec.explaining.shrinking.knobs import viewed_roles
from opspec.operators.groups import BIASES, COLUMNS, MATRIX_PRODUCTS, SPREADING

Facts = dict[Quantity, Any]

_TILES = (2, 4, 6, 8, 16, 32, 64, 128)  # Of a matrix product.
# By feature. The other features are sizes and choices, which the quantities here tell more exactly.
_RELATIONS = {
    "kernel": ("a kernel that is {}", "kernel size"),
    "strides": ("strides that are {}", "stride"),
    "pads": ("pads that are {}", "pads"),
    "image": ("an image that is {}", "extents"),
    "shortcut": ("a shortcut's shape ({})", ""),
}
_SCOPES: tuple[tuple[Callable[[Ints], int], str, str], ...] = (
    (max, "", " on every axis"),
    (itemgetter(-1), " on the last axis", " on the last axis"),
    (itemgetter(0), " on the first axis", " on the first axis"),
    (min, " on every axis", " on some axis"),
)


@lru_cache(maxsize=8192)
def facts(call: Call) -> Facts:
    return {quantity: quantity.of(call) for quantity in quantities(call.op)}


class LazyFacts(Facts):
    """Most candidates are turned down after a look at a few of their facts."""

    def __init__(self, call: Call) -> None:
        self.call = call

    def __missing__(self, quantity: Quantity) -> object:
        self[quantity] = value = quantity.of(self.call)
        return value


@cache
def quantities(op: str) -> list[Quantity]:
    """Where two explain the same, the earlier one is told."""
    return [*types(op), *choices(op), *_sizes(op), *_extents(op), *_relations(op), *_totals(op)]


def _field(name: str) -> Callable[[Call], Any]:
    return attrgetter(f"example.layer.{name}")


def _sizes(op: str) -> Iterator[Quantity]:
    if op in MATRIX_PRODUCTS:
        yield Count("batch", "batch size", partial(_in_all, "n"))  # A batch axis is another topic.
    else:
        yield Count("batch", "batch", _field("n"))
    if op in BIASES:
        yield Count("channels", "channels", _field("cin"))
    elif op in MATRIX_PRODUCTS:
        yield Count("matrices in b", "matrices in b", _matrices_in_b)
        yield Count("columns of a", "columns of a", _field("cin"), _TILES)
        yield Count("columns of b", "columns of b", _field("cout"), _TILES)
    else:
        yield Count("groups", "groups", _field("groups"))
        yield from _window(op)
        sides = {"channels": "cin"} if op in COLUMNS else {"input channels": "cin", "output channels": "cout"}
        for noun, name in sides.items():
            yield Count(f"{noun} per group", noun, _field(name))
            yield Count(f"{noun} in all", noun, partial(_in_all, name))


def _matrices_in_b(call: Call) -> int:
    return prod(tensors_of(call.op, call.layer)["w"][:-2])


def _in_all(name: str, call: Call) -> int:
    return call.layer.groups * getattr(call.layer, name)


def _over_axes(pick: Callable[[Ints], int], values: Callable[[Layer], Ints], call: Call) -> int:
    return pick(values(call.example.layer) or (1,))


def _window(op: str) -> Iterator[Quantity]:
    extra = "output_padding" if op in SPREADING else "stride's remainder"
    attributes: list[tuple[str, str, Callable[[Layer], Ints], int]] = [
        ("kernel size", "kernel size", attrgetter("kernel"), 1),
        ("stride", "stride", attrgetter("strides"), 1),
        ("pads", "pads", lambda layer: tuple(map(max, layer.begins, layer.ends)), 0),
        ("begin pad", "pads", attrgetter("begins"), 0),
        ("end pad", "pads", attrgetter("ends"), 0),
        ("dilation", "dilation", attrgetter("dilations"), 1),
        (extra, extra if op in SPREADING else "", attrgetter("extra"), 0),
    ]
    for name, topic, values, least in attributes:
        for pick, *where in _SCOPES:
            yield Step(name, topic, partial(_over_axes, pick, values), least, *where)
        before = " on an axis before the last", " on every axis before the last"
        yield Step(name, topic, partial(_over_axes, partial(_before_last, least), values), least, *before)


def _before_last(least: int, values: Ints) -> int:
    return max(values[:-1], default=least)


def _height(extents: Ints) -> int:
    return extents[-2] if len(extents) > 1 else 1


def _extents(op: str) -> Iterator[Quantity]:
    if op in MATRIX_PRODUCTS:
        yield Count("rows of a", "rows of a", lambda call: call.layer.positions[0], _TILES)
        return
    sides = {"x": "positions", "y": "image"} if op in SPREADING else {"x": "image", "y": "positions"}
    if op in BIASES:
        sides = {"x": "positions"}
    elif op in COLUMNS:
        sides = {"the image": "image", "window positions": "positions"}
    for tensor, name in sides.items():
        extents = attrgetter(name)
        yield Count(f"columns of {tensor}", "extents", partial(_over_axes, itemgetter(-1), extents))
        yield Count(f"rows of {tensor}", "extents", partial(_over_axes, _height, extents))
        yield Count(f"cells in a channel of {tensor}", "extents", partial(_over_axes, prod, extents))
        for pick, *where in (_SCOPES[0], *_SCOPES[2:]):
            yield Step(f"extent of {tensor}", "extents", partial(_over_axes, pick, extents), 1, *where)


def _relations(op: str) -> Iterator[Quantity]:
    def met(feature: str, call: Call) -> tuple[str, ...]:
        return _conditions(call.example).get(feature, ())

    def batch_axes(call: Call) -> tuple[str, ...]:
        shapes = tensors_of(op, call.layer)
        return broadcasting(shapes["x"], shapes["w"])

    if op in MATRIX_PRODUCTS:
        yield Relations("{}", "broadcasting", batch_axes)
        yield Relations("sizes with {}", "proportions", partial(met, "proportions"))
    elif op not in BIASES:
        for feature, (phrase, topic) in _RELATIONS.items():
            yield Relations(phrase, topic, partial(met, feature))


_conditions = lru_cache(maxsize=1)(conditions)  # Asked once for each feature of a call.


def _totals(op: str) -> Iterator[Quantity]:
    def elements(role: str, call: Call) -> int:
        return prod(tensors_of(op, call.layer)[role])

    yield Count("terms in a sum", "", lambda call: terms(op, call.layer))
    for name, role in zip([*roles(op)[0], "the result"], viewed_roles(op)):
        yield Count(f"elements in {name}", "", partial(elements, role))
