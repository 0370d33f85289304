"""Draw examples such as models hold, and such as libraries dispatch on."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from math import prod
from random import Random
from typing import Any, TypeVar

from opspec.authoring import usual
from opspec.authoring.examples import Example, Quantization
from opspec.authoring.layers import Ints, Layer, new_layer, roles, tensors_of, terms
from opspec.authoring.matrix_forms import FORMS
from opspec.operators.groups import (
    BIASES,
    COLUMNS,
    MATRIX_PRODUCTS,
    PRODUCTS,
    REQUANTIZING,
    SPREADING,
    TAKES_BIAS,
)

T = TypeVar("T")

_DECK = range(1, 73)  # 72 is past a tile of 64 and a vector of 8.
MOST_WIDE_TERMS, MOST_TINY_TERMS = 512, 64


class Sampler:
    """One operator's examples, the same for the same seed. They have real sizes: `within` cuts them down."""

    def __init__(self, op: str, seed: object) -> None:
        self.op, self.random = op, Random(f"{op} {seed}")
        self.decks: dict[str, list[int]] = defaultdict(list)

    def pick(self, weights: Mapping[T, int]) -> T:
        return self.random.choices(list(weights), list(weights.values()))[0]

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def example(self) -> Example:
        layer = self.layer()
        dtype, quantization = self.types(layer.bias)
        example = Example(self.op, layer, (dtype,), self.views(), quantization)
        return replace(example, data=self.data(example), fill=self.pick({"nan": 3, "finite": 1}))

    def size(self, name: str, weights: Mapping[int, int]) -> int:
        """Mostly a usual size. The others come from a deck, so that each comes up before any comes again."""
        way = self.pick({"usual": 64, "any": 30, "past a block": 6})
        if way == "usual":
            return self.pick(weights)
        if way == "past a block":
            return self.pick({64: 3, 128: 3, 256: 4}) + self.random.randint(1, 16)
        return self.dealt(name)

    def dealt(self, name: str) -> int:
        if not self.decks[name]:
            self.decks[name] = self.random.sample(_DECK, len(_DECK))
        return self.decks[name].pop()

    def layer(self) -> Layer:
        if self.op == "matmul":
            return self.float_product()
        if (
            self.op in MATRIX_PRODUCTS
        ):  # As a convolution with a kernel of 1. Each group has a `b` of its own.
            sizes = {name: self.size(name, usual.CHANNELS) for name in ("positions", "cin", "cout")}
            n, groups = (
                self.pick({1: 70, 2: 14, 3: 6, 8: 6, 16: 4}),
                self.pick({1: 76, 2: 10, 3: 6, 8: 5, 12: 3}),
            )
            return new_layer(1, n=n, groups=groups).but(**sizes)
        rank = 0 if self.op in BIASES and self.chance(0.15) else self.pick(usual.RANKS)
        layer = new_layer(rank, n=self.pick(usual.BATCHES), bias=self.op in TAKES_BIAS and self.chance(0.55))
        if self.op in BIASES:
            return layer.but(cin=self.size("cin", usual.CHANNELS), positions=self.extents(rank))
        layer = layer.but(**self.channels(), **self.window(rank))
        if self.op in COLUMNS:
            layer = layer.but(cout=1, layout=self.pick({"nchw": 1, "nhwc": 1}))
        if self.op in SPREADING:
            layer = layer.but(extra=self.output_padding(layer))
        return with_extents(self.op, layer, self.extents(rank))

    def float_product(self) -> Layer:
        """A library has routines of their own for one row and for one column."""
        shares_of_one = {"positions": 0.14, "cin": 0, "cout": 0.05}
        sizes = {
            name: 1 if self.chance(share) else self.size(name, usual.MATRIX_SIZES)
            for name, share in shares_of_one.items()
        }
        if self.chance(0.1):
            sizes["cout"] = sizes[self.pick({"cin": 1, "positions": 1})]
        form = self.pick(FORMS)
        n, groups = (self.pick(usual.MATRICES | {1: 15 if form else 300}) for _ in range(2))
        return new_layer(1, n=n, groups=groups, bias=self.chance(0.5)).but(**sizes).in_form(form)

    def channels(self) -> dict[str, int]:
        kind = self.pick({"dense": 56, "depthwise": 21, "multiplier": 7, "grouped": 16})
        if kind in ("depthwise", "multiplier"):
            multiplier = 1 if kind == "depthwise" else self.pick({2: 5, 3: 2, 4: 3, 8: 1})
            return {"groups": max(self.size("groups", usual.CHANNELS), 2), "cin": 1, "cout": multiplier}
        groups = 1 if kind == "dense" else self.pick({2: 40, 3: 16, 4: 16, 5: 4, 8: 12, 16: 4, 32: 8})
        cin = self.size("cin", usual.CHANNELS)
        return {
            "groups": groups,
            "cin": cin,
            "cout": cin if self.chance(0.15) else self.size("cout", usual.CHANNELS),
        }

    def window(self, rank: int) -> dict[str, Ints]:
        kernel = self.kernel(rank)
        strides = kernel if self.chance(0.05) else self.per_axis(rank, usual.STRIDES, 0.84)
        dilations = self.dilations(rank) if max(kernel) > 1 else (1,) * rank
        window = {"kernel": kernel, "strides": strides, "dilations": dilations}
        return window | self.pads(new_layer(rank).but(**window))

    def per_axis(self, rank: int, weights: Mapping[int, int], share_alike: float) -> Ints:
        if self.chance(share_alike):
            return (self.pick(weights),) * rank
        return tuple(self.pick(weights) for _ in range(rank))

    def kernel(self, rank: int) -> Ints:
        if self.chance(0.09):  # A line, as in a kernel that was split by axis.
            axis, length = self.random.randrange(rank), self.pick({3: 4, 5: 2, 7: 3, 4: 1, 9: 1})
            return tuple(length if index == axis else 1 for index in range(rank))
        kernel = self.per_axis(rank, usual.KERNELS, 0.83)
        return kernel if prod(kernel) <= 125 else (3, *kernel[1:])

    def dilations(self, rank: int) -> Ints:
        return self.per_axis(rank, usual.DILATIONS | {1: 20}, 0.65) if self.chance(0.24) else (1,) * rank

    def pads(self, layer: Layer) -> dict[str, Ints]:
        way = self.pick({"none": 26, "half": 40, "same": 14, "causal": 3, "any": 17})
        if way == "none" or (way != "any" and max(layer.kernel) == 1):
            return {"begins": (0,) * layer.rank, "ends": (0,) * layer.rank}
        if way == "any":
            begins = self.per_axis(layer.rank, usual.PADS, 0.3)
            return {
                "begins": begins,
                "ends": begins if self.chance(0.35) else self.per_axis(layer.rank, usual.PADS, 0.3),
            }
        totals = [reach - 1 for reach in layer.reach]
        if way == "same":  # For an image that the stride divides.
            totals = [max(reach - stride, 0) for reach, stride in zip(layer.reach, layer.strides)]
        smaller = tuple(total // 2 for total in totals)
        larger = tuple(total - half for total, half in zip(totals, smaller))
        if way == "causal":
            return {"begins": tuple(totals), "ends": (0,) * layer.rank}
        if way == "half" and self.chance(0.5):
            return {"begins": smaller, "ends": smaller}
        return (
            {"begins": smaller, "ends": larger} if self.chance(0.8) else {"begins": larger, "ends": smaller}
        )

    def output_padding(self, layer: Layer) -> Ints:
        limits = list(map(max, layer.strides, layer.dilations))
        way = self.pick({"none": 5, "most": 3, "any": 2})
        if way == "any":
            return tuple(self.random.randrange(limit) for limit in limits)
        return tuple(limit - 1 if way == "most" else 0 for limit in limits)

    def extents(self, rank: int) -> Ints:
        """Of the layer's input."""
        width = self.size("width", usual.EXTENTS)
        height = self.pick({width: 42, self.size("height", usual.EXTENTS): 46}) if self.chance(0.88) else 1
        depth = self.pick({1: 2, 2: 3, 3: 3, 4: 3, 5: 2, 8: 2, 9: 1, 16: 1})
        return (depth, height, width)[3 - rank :]

    def views(self) -> tuple[tuple[str, str], ...]:
        factors, result = roles(self.op)
        if self.op == "matmul":
            chosen = {role: self.pick(usual.MATRIX_VIEWS) for role in "wxy"}
            dense = "wxy" if self.chance(0.2) else "y" if self.chance(0.6) else ""
            return tuple((role, view) for role, view in chosen.items() if view and role not in dense)
        chosen = {role: self.pick(usual.VIEWS) for role in sorted((*factors.values(), result))}
        way = self.pick({"dense": 34, "channels-last": 10, "any": 56})
        if way != "any":
            chosen = dict.fromkeys(chosen, "channels-last" if way == "channels-last" else None)
        if self.op in MATRIX_PRODUCTS:  # A matrix has no channels, and is often stored transposed.
            chosen = {
                role: "transposed" if "channel" in (view or "") else view for role, view in chosen.items()
            }
        return tuple((role, view) for role, view in chosen.items() if view)

    def types(self, bias: bool) -> tuple[str, Quantization | None]:
        if self.op not in PRODUCTS:
            return self.pick(usual.DTYPES), None
        x_dtype, w_dtype = self.pick(usual.PAIRINGS)
        y_dtype = x_dtype if self.chance(0.92) else {"int8": "uint8", "uint8": "int8"}[x_dtype]
        symmetric = w_dtype == "int8" and self.chance(0.86)  # Many int8 kernels take no other weights.
        w_zero = self.random.choice((-7, -3, 2, 5)) + (128 if w_dtype == "uint8" else 0)
        per_channel = self.chance(0.5)
        quantization = Quantization(
            w_dtype,
            y_dtype,
            x_zero=self.zero_point(x_dtype, True),
            w_zero=0 if symmetric else w_zero,
            y_zero=self.zero_point(y_dtype, bias),  # Without a bias, half the results would be negative.
            per_channel=per_channel,
            zeros_differ=per_channel and not symmetric and self.chance(0.5),
            per_row=self.op in MATRIX_PRODUCTS and self.chance(0.08),
        )
        return x_dtype, quantization

    def zero_point(self, dtype: str, may_be_lowest: bool) -> int:
        """The lowest value is that of a tensor after a ReLU."""
        middle = 0 if dtype == "int8" else 128
        return middle + self.pick(
            {0: 20, -128: 25 if may_be_lowest else 0, self.random.randint(-40, 40) or 41: 55}
        )

    def data(self, example: Example) -> Any:
        count = terms(self.op, example.layer)
        if self.op in REQUANTIZING and count <= MOST_TINY_TERMS and self.chance(0.2):
            return "tiny"
        wide = example.dtypes[0] in ("float32", "float64") and count <= MOST_WIDE_TERMS
        return "wide" if wide and self.chance(0.2) else "plain"

    def within(self, example: Example, most_work: float) -> Example:
        """Sizes shrink one at a time, in a random order, so that any of them may stay large."""
        layer = example.layer
        sizes: list[str | int] = ["n", "groups", "cin", "cout", *range(layer.rank)]
        self.random.shuffle(sizes)
        for least in (8, 2, 1):
            for size in sizes:
                while work(self.op, layer) > most_work and (smaller := _halved(self.op, layer, size, least)):
                    layer = smaller
        return replace(example, layer=layer)


def _halved(op: str, layer: Layer, size: str | int, least: int) -> Layer | None:
    """`size` is a field of the layer, or an axis. A tail past a vector stays while it can."""
    value = getattr(layer, size) if isinstance(size, str) else layer.positions[size]
    half = value - max(value // 32, 1) * 16 if value > 16 else value // 2
    if half < least:
        return None
    smaller = layer.but(**{size: half}) if isinstance(size, str) else layer.on_axis(size, positions=half)
    return smaller if smaller.suits(op) else None


def with_extents(op: str, layer: Layer, extents: Ints) -> Layer:
    """The layer over an input of these extents. One that is too small is raised until it fits."""
    if op in SPREADING:
        limits = map(max, layer.strides, layer.dilations)
        layer = replace(
            layer, positions=extents, extra=tuple(min(e, n - 1) for e, n in zip(layer.extra, limits))
        )
        lacking = [max(1 - size, 0) for size in layer.image]
        positions = [n - cells // -stride for n, cells, stride in zip(extents, lacking, layer.strides)]
        return replace(layer, positions=tuple(positions))
    axes = zip(extents, layer.reach, layer.begins, layer.ends)
    return layer.over(tuple(max(extent, reach - begin - end) for extent, reach, begin, end in axes))


def work(op: str, layer: Layer) -> float:
    """About the microseconds that a check of the reference takes, beyond those of the smallest check."""
    if layer.n == 0:  # An empty batch is no licence for the other sizes: a kernel may still loop over them.
        layer = layer.but(n=1)
    elements = sum(map(prod, tensors_of(op, layer).values()))
    table = prod(layer.kernel) * prod(layer.positions)
    if op in MATRIX_PRODUCTS:
        return elements / 50 + prod(layer.sizes.values()) / 8000
    unfolded = layer.n * layer.groups * table * (layer.cout if op in SPREADING else layer.cin)
    products = layer.n * layer.groups * table * layer.cin * layer.cout
    return elements / 50 + table / 100 + unfolded / 250 + products / 2000
