"""The ways to change one thing about a call. Shrinking turns them down, and probing turns them either way."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import replace
from functools import cache, partial
from itertools import combinations, product
from typing import Any, NamedTuple, get_args

from opspec.authoring.examples import FITTED, Clamp
from opspec.authoring.layers import RANKS, Layer, roles
from opspec.authoring.matrix_forms import FORMS
from opspec.catalogue.schema import FLOATS, View
from opspec.explaining.shrinking.calls import Call, settled
from opspec.operators import OPERATORS
from opspec.operators.auto_pad import SAME
from opspec.operators.epilogue import CLAMP_NAMES
from opspec.operators.groups import BIASES, COLUMNS, MATRIX_PRODUCTS, REQUANTIZING, SPREADING, TAKES_BIAS

LEAST = {"positions": 1, "kernel": 1, "strides": 1, "dilations": 1, "begins": 0, "ends": 0, "extra": 0}
BYTES = ("int8", "uint8")
VIEWS = (None, *get_args(View))
AUTO_PADS = ("NOTSET", "VALID", *SAME)
_USUAL_SIZES = (*range(1, 10), 12, 13, 15, 16, 17, 24, 25, 32, 33, 40, 64, 65)


class Knob(NamedTuple):
    values: Sequence[Any]
    turn: Callable[[Any], Call]

    def calls(self, values: Iterable[Any] | None = None) -> Iterator[Call]:
        turned = (settled(self.turn(value)) for value in (self.values if values is None else values))
        return filter(None, turned)


def knobs(call: Call, opt_in: Set[str]) -> dict[str, Knob]:
    """By names that last while the call changes. `opt_in` has the opt-in parameters to turn."""
    found = {
        name: Knob(values, partial(_with_layer, call, change))
        for name, values, change in _layer_knobs(call.op, call.layer)
    }
    found |= _memory_knobs(call)
    if call.example.quantization:
        found |= _quantization_knobs(call)
    else:
        found["dtype"] = Knob(FLOATS, lambda dtype: call.but(dtypes=(dtype,)))
    if call.example.data != "plain":  # Not the other way: harder data would wake other bugs.
        found["data"] = Knob(["plain"], lambda data: call.but(data=data))
    if "bias" in OPERATORS[call.op].added and "bias" not in opt_in:
        del found["bias"]
    if "residual" in opt_in:
        found["residual"] = Knob([False, True], lambda given: call.but(layer=call.layer.but(residual=given)))
    if not opt_in.isdisjoint(CLAMP_NAMES):
        found["clamp"] = Knob(_clamps(call.example.clamp, opt_in), lambda clamp: call.but(clamp=clamp))
    if "auto_pad" in opt_in:
        found["auto_pad"] = Knob(AUTO_PADS, lambda mode: replace(call, auto_pad=mode))
    if "auto_pad" in opt_in and call.op in SPREADING:
        found["output_shape"] = Knob([False, True], lambda given: replace(call, output_shape=given))
    return found


def _clamps(now: Clamp, opt_in: Set[str]) -> list[Clamp]:
    """Each limit absent, as it is, or fitted. The lower one also at 0."""
    lows = dict.fromkeys([None, now[0], FITTED, 0] if "clamp_min" in opt_in else [None])
    highs = dict.fromkeys([None, now[1], FITTED] if "clamp_max" in opt_in else [None])
    return list(product(lows, highs))


def _with_layer(call: Call, change: Callable[[Any], Layer], value: Any) -> Call:
    return call.but(layer=change(value))


@cache
def _sizes(now: int) -> list[int]:
    """A fault often needs a remainder, or a threshold, so there are steps of every power of two."""
    powers = [1 << bit for bit in range(now.bit_length())]
    below = [size for power in powers for size in (power, power + 1, now - power)]
    above = [now + step for step in (1, 2, 4, 8, 16, 32)]
    above += [(now // block + further) * block for block in (4, 8, 16, 32) for further in (1, 2)]
    return sorted({*_USUAL_SIZES, *below, *above, 2 * now, 2 * now + 1, 3 * now} - {0, now})


@cache
def _steps(now: int, least: int) -> list[int]:
    """For a kernel, a stride, a dilation or a pad, which are mostly small."""
    larger = [size for size in _sizes(now) if size < now] if now > 6 else []
    return sorted({*range(least, 6), *larger, now + 1, now + 2, 8})


LayerKnob = tuple[str, Sequence[Any], Callable[[Any], Layer]]


def _layer_knobs(op: str, layer: Layer) -> Iterator[LayerKnob]:
    def field(name: str, value: Any) -> Layer:
        return layer.but(**{name: value})

    if op not in MATRIX_PRODUCTS:
        yield "number of axes", _other_axes(layer.rank), partial(_with_axes, layer)
    else:
        yield "form", list(FORMS), layer.in_form
    sizes = ["n", "cin"] if op in BIASES else ["n", "groups", "cin"]
    for name in sizes if op in (*BIASES, *COLUMNS) else [*sizes, "cout"]:
        yield name, _sizes(getattr(layer, name)), partial(field, name)
    if op not in (*BIASES, *MATRIX_PRODUCTS):
        divisors = [groups for groups in (1, 2, 3, 4, 8) if layer.groups * layer.cin % groups == 0]
        yield "channels regrouped", [*divisors, layer.groups * layer.cin], partial(_regrouped, op, layer)
    if op in TAKES_BIAS:
        yield "bias", [not layer.bias], partial(field, "bias")
    if op in COLUMNS:
        yield "layout", ["nchw", "nhwc"], partial(field, "layout")
    if layer.rank > 1:
        yield "order of axes", [range(layer.rank)[::-1]], partial(_with_axes, layer)
        yield "every extent", _sizes(max(layer.image)), layer.over
    for axis in range(-layer.rank, 0):
        yield (
            f"positions {axis}",
            _sizes(layer.positions[axis]),
            partial(_on_axis, layer, axis, ["positions"]),
        )
        if layer.image[axis] != layer.positions[axis]:
            yield f"image {axis}", _sizes(layer.image[axis]), partial(_over, layer, axis)
    if op not in (*BIASES, *MATRIX_PRODUCTS):
        yield from _window_knobs(layer)


def _window_knobs(layer: Layer) -> Iterator[LayerKnob]:
    """A fault may hang on the image or on the positions, so each change is made with either one kept."""

    def turned(axis: int | None, names: list[str], value: tuple[int, bool]) -> Layer:
        changed = _on_axis(layer, axis, names, value[0])
        return _kept(changed, layer, image=value[1])

    def with_pads(value: tuple[int, int, int]) -> Layer:
        kernel, begin, end = value
        return _kept(layer.but(kernel=kernel, begins=begin, ends=end), layer, image=False)

    fields = [["kernel"], ["strides"], ["dilations"], ["begins", "ends"], ["begins"], ["ends"], ["extra"]]
    for axis in (None, *range(-layer.rank, 0)) if layer.rank > 1 else (-1,):
        for names in [*fields, ["kernel", "strides"]] if axis is None or layer.rank == 1 else fields:
            now = getattr(layer, names[0])
            steps = _steps(max(now) if axis is None else now[axis], LEAST[names[0]])
            ways = (False,) if names == ["extra"] else (False, True)
            values = [(step, keeps_image) for step in steps for keeps_image in ways]
            yield f"{' and '.join(names)} {axis}", values, partial(turned, axis, names)
    halves = [(k, (k - 1) // 2, end) for k in (1, 2, 3, 4, 5, 7) for end in {(k - 1) // 2, k // 2}]
    yield "kernel with its pads", halves, with_pads


def _kept(changed: Layer, old: Layer, image: bool) -> Layer:
    """Over the old image, or else at the old positions and as many more as an image of one cell needs."""
    if image:
        return changed.over(old.image)
    if changed.strides != old.strides:
        changed = replace(changed, extra=tuple(min(e, s - 1) for e, s in zip(changed.extra, changed.strides)))
    if min(changed.image) < 1:
        changed = changed.over(tuple(max(extent, 1) for extent in changed.image))
    return changed


def _on_axis(layer: Layer, axis: int | None, names: list[str], value: int) -> Layer:
    changes = dict.fromkeys(names, value)
    return layer.but(**changes) if axis is None else layer.on_axis(axis % layer.rank, **changes)


def _over(layer: Layer, axis: int, extent: int) -> Layer:
    image = list(layer.image)
    image[axis] = extent
    return layer.over(tuple(image))


def _other_axes(rank: int) -> list[tuple[int | None, ...]]:
    """Some of the axes, or all and one or two more, which are plain or like the first."""
    axes = tuple(range(rank))
    found: list[tuple[int | None, ...]] = [kept for n in axes for kept in combinations(axes, n)]
    for more in range(1, max(RANKS) - rank + 1):
        plain, alike = (None,) * more, (0 if rank else None,) * more
        found += [plain + axes, axes + plain, alike + axes]
    return found


def _with_axes(layer: Layer, axes: Sequence[int | None]) -> Layer:
    """Each new axis is the old one of that number, or a plain one."""
    changes: dict[str, Any] = {
        name: tuple(least if axis is None else getattr(layer, name)[axis] for axis in axes)
        for name, least in LEAST.items()
    }
    return replace(layer, **changes)


def _regrouped(op: str, layer: Layer, groups: int) -> Layer:
    """With the same total of input channels, and of output channels where the groups divide it."""
    cout = 1 if op in COLUMNS else max(layer.groups * layer.cout // groups, 1)
    return layer.but(groups=groups, cin=layer.groups * layer.cin // groups, cout=cout)


def viewed_roles(op: str) -> list[str]:
    factors, result = roles(op)
    return [*factors.values(), result]


def _memory_knobs(call: Call) -> dict[str, Knob]:
    def viewed(role: str, view: str | None) -> Call:
        views = dict(call.example.views) | {role: view}
        return call.but(views=tuple(sorted((role, view) for role, view in views.items() if view)))

    tensors = [*viewed_roles(call.op), *(["residual"] if call.layer.residual else [])]
    found = {f"view of {role}": Knob(VIEWS, partial(viewed, role)) for role in tensors}
    return found | {"fill": Knob(["nan", "finite"], lambda fill: call.but(fill=fill))}


def _quantization_knobs(call: Call) -> dict[str, Knob]:
    q, x_dtype = call.example.quantization, call.example.dtypes[0]
    assert q

    def changed(**changes: Any) -> Call:
        return call.but(quantization=replace(q, **changes))

    def field(name: str, value: Any) -> Call:
        return changed(**{name: value})

    def with_x(value: tuple[str, bool]) -> Call:
        dtype, y_follows = value
        y = {"y_dtype": dtype, "y_zero": _held(q.y_zero, dtype)} if y_follows else {}
        return changed(x_zero=_held(q.x_zero, dtype), **y).but(dtypes=(dtype,))

    def with_w(dtype: str) -> Call:
        """Weights lie on both sides of their zero point, so that moves with the dtype's middle."""
        return changed(w_dtype=dtype, w_zero=131 if dtype == "uint8" else q.w_zero and 3)

    def with_channels(value: tuple[bool, bool]) -> Call:
        several = changed(per_channel=value[0], zeros_differ=value[1])
        alone = call.layer.groups * call.layer.cout == 1
        return several.but(layer=call.layer.but(cout=3)) if value[0] and alone else several

    y_ways = (True, False) if call.op in REQUANTIZING else (False,)
    found = {
        "dtype": Knob([(dtype, follows) for dtype in BYTES for follows in y_ways], with_x),
        "weights": Knob(BYTES, with_w),
        "zero point of x": Knob(_zero_points(x_dtype), partial(field, "x_zero")),
        "zero point of w": Knob([0, 3] if q.w_dtype == "int8" else [128, 131], partial(field, "w_zero")),
        "per channel": Knob([(False, False), (True, False), (True, True)], with_channels),
    }
    if call.op in MATRIX_PRODUCTS:
        found["per row"] = Knob([False, True], partial(field, "per_row"))
    if call.op in REQUANTIZING:
        found["result"] = Knob(BYTES, lambda dtype: changed(y_dtype=dtype, y_zero=_held(q.y_zero, dtype)))
        found["zero point of y"] = Knob(_zero_points(q.y_dtype), partial(field, "y_zero"))
    return found


def _zero_points(dtype: str) -> list[int]:
    return [0, 5, -128] if dtype == "int8" else [0, 100, 128]


def _held(zero_point: int, dtype: str) -> int:
    """The same zero point if the dtype holds it, and otherwise one that is not 0 either."""
    low = -128 if dtype == "int8" else 0
    return zero_point if low <= zero_point < low + 256 else _zero_points(dtype)[1]
