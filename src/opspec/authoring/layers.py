"""One description of shapes and attributes that serves every operator that sums or gathers.

A matrix product is a convolution with a kernel of 1: its rows are the positions, and each group has a `b`.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle, islice
from math import prod
from typing import Any

from opspec.authoring.matrix_forms import USUAL, Sizes, is_usual, shapes_in
from opspec.operators.groups import (
    BIASES,
    COLUMNS,
    CONVS,
    INTEGER_CONVS,
    MATRIX_PRODUCTS,
    PRODUCTS,
    REQUANTIZING,
    SPREADING,
    TAKES_BIAS,
)

Ints = tuple[int, ...]

RANKS = (1, 2, 3)

_FORWARD = {"x": "x", "w": "w"}, "y"
_GRAD_INPUT = {"dy": "y", "w": "w"}, "x"
_GRAD_WEIGHT = {"dy": "y", "x": "x"}, "w"
_MATMUL = {"a": "x", "b": "w"}, "y"
_ROLES = {
    "bias_chw": ({"x": "x"}, "y"),
    "bias_chw_grad": ({"dy": "y"}, "bias"),
    "conv": _FORWARD,
    "conv_grad_input": _GRAD_INPUT,
    "conv_grad_weight": _GRAD_WEIGHT,
    "conv_transpose": _FORWARD,
    "conv_transpose_grad_input": _GRAD_INPUT,
    "conv_transpose_grad_weight": _GRAD_WEIGHT,
    "im2col": ({"x": "x"}, "y"),
    "col2im": ({"cols": "y"}, "x"),
    "conv_integer": _FORWARD,
    "qlinear_conv": _FORWARD,
    "qlinear_conv_transpose": _FORWARD,
    "matmul": _MATMUL,
    "matmul_integer": _MATMUL,
    "qlinear_matmul": _MATMUL,
}


def ranks_of(op: str) -> Ints:
    """The numbers of spatial axes that the operator takes."""
    return (0, *RANKS) if op in BIASES else RANKS


@dataclass(frozen=True)
class Layer:
    """The image follows from the positions. `extra` is conv's unused remainder, or output_padding."""

    positions: Ints
    kernel: Ints
    strides: Ints
    dilations: Ints
    begins: Ints
    ends: Ints
    extra: Ints
    n: int = 1
    groups: int = 1
    cin: int = 1  # Per group, as is cout. The column and bias operators have cin alone.
    cout: int = 1
    bias: bool = False
    layout: str = "nchw"
    residual: bool = False
    form: str = USUAL  # Of a matrix product.

    @property
    def rank(self) -> int:
        return len(self.positions)

    @cached_property
    def reach(self) -> Ints:
        return tuple(d * (k - 1) + 1 for k, d in zip(self.kernel, self.dilations))

    @cached_property
    def image(self) -> Ints:
        axes = zip(self.positions, self.strides, self.reach, self.begins, self.ends, self.extra)
        return tuple((n - 1) * s + reach - begin - end + extra for n, s, reach, begin, end, extra in axes)

    @property
    def sizes(self) -> Sizes:
        """Of a matrix product, by the letters of its form."""
        return {"n": self.n, "g": self.groups, "m": self.positions[0], "k": self.cin, "c": self.cout}

    def with_sizes(self, sizes: Sizes) -> "Layer":
        return self.but(
            n=sizes["n"], groups=sizes["g"], positions=sizes["m"], cin=sizes["k"], cout=sizes["c"]
        )

    def in_form(self, form: str) -> "Layer":
        """Less what the form has no place for. A bias needs columns."""
        if form == USUAL:
            return replace(self, form=form)
        sizes = {letter: size if letter in form else 1 for letter, size in self.sizes.items()}
        return replace(self.with_sizes(sizes), form=form, bias=self.bias and "c" in form)

    def but(self, **changes: Any) -> "Layer":
        return replace(self, **{name: _per_axis(name, value, self.rank) for name, value in changes.items()})

    def on_axis(self, axis: int, **changes: int) -> "Layer":
        old = {name: getattr(self, name) for name in changes}
        return self.but(**{n: (*old[n][:axis], value, *old[n][axis + 1 :]) for n, value in changes.items()})

    def over(self, image: int | Ints) -> "Layer":
        """With as many positions as fit this image."""
        axes = zip(spread(image, self.rank), self.begins, self.ends, self.reach, self.strides)
        room = [divmod(size + begin + end - reach, stride) for size, begin, end, reach, stride in axes]
        return replace(self, positions=tuple(n + 1 for n, _ in room), extra=tuple(rest for _, rest in room))

    def suits(self, op: str) -> bool:
        if self.form != USUAL and self != self.in_form(self.form):
            return False
        limits = map(max, self.strides, self.dilations) if op in SPREADING else self.strides
        return min((1, *self.image, *self.positions)) >= 1 and all(map(int.__lt__, self.extra, limits))


def spread(value: int | Ints, rank: int) -> Ints:
    """One entry per axis: a number repeated, or the last entries of a tuple."""
    return (value,) * rank if isinstance(value, int) else tuple(islice(cycle(value[::-1]), rank))[::-1]


def _per_axis(name: str, value: Any, rank: int) -> Any:
    return spread(value, rank) if Layer.__annotations__[name] is Ints else value


def new_layer(
    rank: int, positions: int | Ints = 1, kernel: int | Ints = 1, pads: int | Ints = 0, **changes: Any
) -> Layer:
    ones, zeros = (1,) * rank, (0,) * rank
    plain = Layer(ones, ones, ones, ones, zeros, zeros, zeros)
    return plain.but(**{"positions": positions, "kernel": kernel, "begins": pads, "ends": pads, **changes})


def tensors_of(op: str, layer: Layer) -> dict[str, list[int]]:
    """The shapes of x, w, bias and y, whichever of them the operator is given, and of a residual."""
    shapes = _shapes(op, layer)
    return shapes | {"residual": shapes["y"]} if layer.residual else shapes


def _shapes(op: str, layer: Layer) -> dict[str, list[int]]:
    x, y = (layer.positions, layer.image) if op in SPREADING else (layer.image, layer.positions)
    w = [layer.groups * layer.cin, layer.cout] if op in SPREADING else [layer.groups * layer.cout, layer.cin]
    channels = layer.groups * layer.cin
    if op in BIASES:
        return {"x": [layer.n, channels, *y], "y": [layer.n, channels, *y], "bias": [channels]}
    if op in MATRIX_PRODUCTS:
        return dict(zip("xwy", shapes_in(layer.form, layer.sizes))) | {"bias": [layer.cout]}
    if op in COLUMNS:
        height, length = channels * prod(layer.kernel), prod(y)
        if layer.layout == "nhwc":
            return {"x": [layer.n, *x, channels], "y": [layer.n, length, height]}
        return {"x": [layer.n, channels, *x], "y": [layer.n, height, length]}
    outputs = layer.groups * layer.cout
    return {
        "x": [layer.n, channels, *x],
        "w": [*w, *layer.kernel],
        "y": [layer.n, outputs, *y],
        "bias": [outputs],
    }


def roles(op: str) -> tuple[dict[str, str], str]:
    """Which of x, w and y each factor is, and which the result is."""
    return _ROLES[op]


def viewed_operands(op: str, layer: Layer) -> dict[str, str]:
    """The role of each operand that an example may give a view."""
    return roles(op)[0] | {"residual": "residual"} if layer.residual else roles(op)[0]


def bias_of(op: str) -> str:
    """The operator's own name for its bias."""
    return "b" if op in INTEGER_CONVS else "bias"


def terms(op: str, layer: Layer) -> int:
    """The most that one output sums, without the bias."""
    result = roles(op)[1]
    if result in ("w", "bias"):
        return layer.n * prod(layer.positions)
    if op in ("bias_chw", *COLUMNS):
        return prod(layer.kernel) if op == "col2im" else 1
    return prod(layer.kernel) * (layer.cout if result == "x" else layer.cin)


def shapes_of(op: str, layer: Layer, tensors: dict[str, list[int]] | None = None) -> dict[str, list[int]]:
    """The operands' shapes, by the operator's own names."""
    tensors = tensors or tensors_of(op, layer)
    shapes = {name: tensors[role] for name, role in roles(op)[0].items()}
    if op == "bias_chw" or (op in TAKES_BIAS and layer.bias):
        shapes[bias_of(op)] = tensors["bias"]
    return shapes | {"residual": tensors["y"]} if layer.residual else shapes


def attrs_of(op: str, layer: Layer, tensors: dict[str, list[int]] | None = None) -> dict[str, Any]:
    """Those at their defaults are left out."""
    if op in (*BIASES, *MATRIX_PRODUCTS):
        return {}
    tensors, result = tensors or tensors_of(op, layer), roles(op)[1]
    attrs: dict[str, Any] = {f"{result}_shape": tensors[result]} if op in CONVS and result != "y" else {}
    attrs |= {"image_shape": list(layer.image)} if op == "col2im" else {}
    attrs |= {"kernel_shape": list(layer.kernel)} if op in COLUMNS else {}
    lists = [
        ("strides", layer.strides, 1),
        ("pads", layer.begins + layer.ends, 0),
        ("dilations", layer.dilations, 1),
    ]
    attrs |= {name: list(values) for name, values, default in lists if set(values) != {default}}
    attrs |= {"groups": layer.groups} if layer.groups != 1 else {}
    attrs |= {"output_padding": list(layer.extra)} if op in SPREADING and any(layer.extra) else {}
    return attrs | ({"layout": layer.layout} if op in COLUMNS and layer.layout != "nchw" else {})


def describe(op: str, layer: Layer) -> str:
    """A name such as n2-g2-c3to4-in5x6-k2x3-s2x1-p1x0to2x1-bias, with what is plain left out."""

    def part(prefix: str, values: Ints, plain: int | None) -> str:
        return prefix + "x".join(map(str, values)) if set(values) - {plain} else ""

    channels = f"c{layer.groups * layer.cin}" + (
        f"to{layer.groups * layer.cout}" if op in (*CONVS, *PRODUCTS) else ""
    )
    if op in BIASES:
        return "-".join(filter(None, [f"n{layer.n}", channels, part("in", layer.positions, None)]))
    addends = [name for name in ("bias", "residual") if getattr(layer, name) and op in TAKES_BIAS]
    if op in MATRIX_PRODUCTS:
        a, b, _ = shapes_in(layer.form, layer.sizes)
        batches = []
        if is_usual(layer.form, layer.sizes):
            a, b, batches = a[-2:], b[-2:], [part("n", (layer.n,), 1), part("g", (layer.groups,), 1)]
        factors = [part("", tuple(a), None), "by", part("", tuple(b), None)]
        return "-".join(filter(None, [*batches, *factors, *addends]))
    pads = part("p", layer.begins, 0)
    if layer.begins != layer.ends:
        pads = part("p", layer.begins, None) + part("to", layer.ends, None)
    parts = [part("n", (layer.n,), 1), part("g", (layer.groups,), 1), channels]
    parts += [
        part("in", layer.positions if op in SPREADING else layer.image, None),
        part("k", layer.kernel, None),
    ]
    parts += [part("s", layer.strides, 1), part("d", layer.dilations, 1), pads]
    if op in SPREADING:
        parts.append(part("op", layer.extra, 0))
    parts += addends
    if layer.layout == "nhwc" and op in COLUMNS:
        parts.append("nhwc")
    return "-".join(filter(None, parts))


def formula_clause(op: str, layer: Layer) -> str:
    if op in COLUMNS:
        return f"{op}.{layer.layout}"
    if op in REQUANTIZING:
        return f"{op}.formula"
    return "conv.window" if op == "conv" else f"{op}.sum"


def feature_clauses(op: str, layer: Layer) -> list[str]:
    used = {
        "window.stride": set(layer.strides) - {1},
        "window.dilation": set(layer.dilations) - {1},
        "window.pads": any(layer.begins + layer.ends),
        f"{op}.groups": layer.groups > 1 and op in CONVS,
        f"{op}.bias": layer.bias and op in TAKES_BIAS,
        "conv_transpose.output-padding": any(layer.extra) and op in SPREADING,
        "epilogue.residual": layer.residual,
    }
    return [] if op in BIASES else [clause for clause, is_used in used.items() if is_used]
