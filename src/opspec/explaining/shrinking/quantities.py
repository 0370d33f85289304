"""What can be told about a call, and so what a failure can be said to need."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from math import prod
from operator import attrgetter, itemgetter
from typing import Any

from opspec.authoring.conditions import conditions
from opspec.authoring.epilogues import LIMITS
from opspec.authoring.examples import Quantization
from opspec.authoring.layers import Ints, Layer, ranks_of, roles, tensors_of, terms
from opspec.authoring.matrix_conditions import broadcasting
from opspec.catalogue.schema import FLOATS
from opspec.catalogue.tensors import layout
from opspec.explaining.shrinking.calls import Call
from opspec.explaining.shrinking.knobs import AUTO_PADS, BYTES, VIEWS, viewed_roles
from opspec.operators import OPERATORS
from opspec.operators.groups import (
    BIASES,
    COLUMNS,
    MATRIX_PRODUCTS,
    PRODUCTS,
    REQUANTIZING,
    SPREADING,
    TAKES_BIAS,
)
from opspec.worker import row_major


@dataclass(frozen=True, eq=False)
class Quantity:
    name: str
    #: Its word under "does not need". A quantity that follows from several others has none.
    topic: str
    of: Callable[[Call], Any]


@dataclass(frozen=True, eq=False)
class Choice(Quantity):
    """`name` is a phrase with a gap for one or more of the options."""

    options: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Count(Quantity):
    """A size that kernels cut into vectors and blocks. `name` is a plural noun."""


@dataclass(frozen=True, eq=False)
class Step(Quantity):
    """An attribute, or an extent, with the axes that a lower and an upper bound on it speak of."""

    least: int
    where_at_least: str = ""
    where_at_most: str = ""


@dataclass(frozen=True, eq=False)
class Relations(Quantity):
    """The conditions of one feature in `authoring.conditions`. `name` is a phrase with a gap for one."""


Facts = dict[Quantity, Any]

# By feature. The other features are sizes and choices, which the quantities here tell more exactly.
_RELATIONS = {
    "kernel": ("a kernel that is {}", "kernel size"),
    "strides": ("strides that are {}", "stride"),
    "pads": ("pads that are {}", "pads"),
    "image": ("an image that is {}", "extents"),
    "shortcut": ("a shortcut's shape ({})", ""),
}
OTHER_VALUE = "other than 0"
NOT_CONTIGUOUS = "not contiguous"
_ORDERS = ("contiguous", NOT_CONTIGUOUS)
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
    return [*_types(op), *_choices(op), *_sizes(op), *_extents(op), *_relations(op), *_totals(op)]


def _field(name: str) -> Callable[[Call], Any]:
    return attrgetter(f"example.layer.{name}")


def _types(op: str) -> Iterator[Quantity]:
    if op not in PRODUCTS:
        yield Choice("{}", "dtype", lambda call: call.example.dtypes[0], FLOATS)
        return

    def of(tell: Callable[[Quantization], str]) -> Callable[[Call], str]:
        return lambda call: tell(call.example.quantization or Quantization())

    def zero(value: int) -> str:
        return str(value) if value in (0, -128) else OTHER_VALUE

    x, w = roles(op)[0]
    zeros = ("0", "-128", OTHER_VALUE)
    yield Choice(f"{{}} {x}", f"dtype of {x}", lambda call: call.example.dtypes[0], BYTES)
    yield Choice(f"{{}} {w}", f"dtype of {w}", of(lambda q: q.w_dtype), BYTES)
    x_zero = of(lambda q: OTHER_VALUE if q.per_row else zero(q.x_zero))  # Those of the rows differ.
    yield Choice(f"{x}_zero_point {{}}", f"zero point of {x}", x_zero, zeros)
    w_zero = of(lambda q: "different by channel" if q.zeros_differ else OTHER_VALUE if q.w_zero else "0")
    w_zeros = ("0", OTHER_VALUE, "different by channel")
    yield Choice(f"{w}_zero_point {{}}", f"zero point of {w}", w_zero, w_zeros)
    per_channel = of(lambda q: "per channel" if q.per_channel or q.zeros_differ else "per tensor")
    yield Choice(f"{w} quantized {{}}", f"{w} per channel", per_channel, ("per tensor", "per channel"))
    if op in MATRIX_PRODUCTS:
        per_row = of(lambda q: "per row" if q.per_row else "per tensor")
        yield Choice(f"{x} quantized {{}}", f"{x} per row", per_row, ("per tensor", "per row"))
    if op in REQUANTIZING:
        yield Choice("{} y", "dtype of y", of(lambda q: q.y_dtype), BYTES)
        yield Choice(f"y and {x} of {{}}", "dtype of y", _pairing, ("one dtype", "different dtypes"))
        yield Choice("y_zero_point {}", "zero point of y", of(lambda q: zero(q.y_zero)), zeros)


def _pairing(call: Call) -> str:
    q = call.example.quantization
    return "one dtype" if q and q.y_dtype == call.example.dtypes[0] else "different dtypes"


def _choices(op: str) -> Iterator[Quantity]:
    def view(role: str, call: Call) -> str:
        return dict(call.example.views).get(role, "dense")

    if op not in MATRIX_PRODUCTS:
        ranks = tuple(f"{rank}-D" for rank in ranks_of(op))
        yield Choice("a {} image", "number of axes", lambda call: f"{call.layer.rank}-D", ranks)
    if op in TAKES_BIAS:
        yield Choice("{} bias", "bias", lambda call: "a" if call.layer.bias else "no", ("a", "no"))
    if op in COLUMNS:
        yield Choice("layout {}", "layout", _field("layout"), ("nchw", "nhwc"))
    for name, role in zip([*roles(op)[0], "out"], viewed_roles(op)):
        views = tuple(option or "dense" for option in VIEWS)
        yield Choice(f"{name} {{}}", "memory layout", partial(view, role), views)
        yield Choice(f"{name} {{}}", "memory layout", partial(_order, role), _ORDERS)
    yield from _epilogue(op)
    yield Choice("out filled with {} values", "", lambda call: call.example.fill, ("nan", "finite"))
    data = {"plain": "small integers", "wide": "integers of many bits", "real": "values that use every bit"}
    if op in PRODUCTS:
        data = {"plain": "a small multiplier", "tiny": "a multiplier of 1/2 or more"}
    yield Choice("{}", "", lambda call: data[call.example.data], tuple(data.values()))
    yield Choice("auto_pad {}", "auto_pad", attrgetter("auto_pad"), AUTO_PADS)
    given = ("absent", "given")
    yield Choice("output_shape {}", "output_shape", lambda call: given[call.output_shape], given)


def _epilogue(op: str) -> Iterator[Quantity]:
    def given(side: int, call: Call) -> str:
        return "no" if call.example.clamp[side] is None else "a"

    def lower_limit(call: Call) -> str:
        return zero if call.example.clamp[0] == 0 else f"other than {zero}"

    added, zero = OPERATORS[op].added, "y_zero_point" if op in REQUANTIZING else "0"
    if "residual" in added:
        yield Choice(
            "{} residual", "residual", lambda call: "a" if call.layer.residual else "no", ("a", "no")
        )
        yield Choice("residual {}", "memory layout", partial(_order, "residual"), _ORDERS)
    if "clamp_min" in added:
        for side, name in enumerate(LIMITS):
            yield Choice(f"{{}} {name}", name, partial(given, side), ("a", "no"))
        yield Choice("clamp_min {}", "clamp_min", lower_limit, (zero, f"other than {zero}"))


def _order(role: str, call: Call) -> str:
    """On axes of extent 1, a view changes nothing but the strides that are told."""
    view: Any = dict(call.example.views).get(role)
    if view is None:
        return _ORDERS[0]
    shape = tensors_of(call.op, call.layer)[role]
    axes = zip(shape, layout(view, shape)["strides"], row_major(shape))
    return _ORDERS[any(extent > 1 and stride != dense for extent, stride, dense in axes)]


def _sizes(op: str) -> Iterator[Quantity]:
    yield Count("batch", "batch", partial(_in_all, "n") if op in MATRIX_PRODUCTS else _field("n"))
    if op in BIASES:
        yield Count("channels", "channels", _field("cin"))
    elif op in MATRIX_PRODUCTS:
        yield Count("matrices in b", "matrices in b", _matrices_in_b)
        yield Count("columns of a", "columns of a", _field("cin"))
        yield Count("columns of b", "columns of b", _field("cout"))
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
        yield Count("rows of a", "rows of a", lambda call: call.layer.positions[0])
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
