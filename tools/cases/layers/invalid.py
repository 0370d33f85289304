"""One case per rule, just past its limit, with the shapes that a kernel without that check would take."""

from collections.abc import Iterator
from typing import Any

from opspec.authoring.layers import RANKS, Layer, attrs_of, new_layer, roles, shapes_of, tensors_of
from opspec.operators.groups import BIASES, COLUMNS, CONVS, TRANSPOSED, WITH_BIAS
from tools.cases.layers.filling import integer_input
from tools.cases.making import Case, make, refusal

# A name, a reason, the layer, and what to overwrite: shapes of x, w, y and bias, attributes, or dtypes.
Breach = tuple[str, str, Layer, dict[str, Any]]
_ONE_TAP = "A kernel has at least one tap on each axis."
_IN_EVERY_RANK = (
    "kernel-too-large",
    "output-padding-at",
    "bias-of-1",
    "negative-",
    "no-output",
    "dy-too",
    "cols-too",
    "channels-",
    "no-taps",
)


def cases(op: str) -> Iterator[Case]:
    for rank in RANKS:
        base = new_layer(rank, (2, 3, 4), 2, n=2, cin=3, cout=2, bias=True)
        breaches = [(breach, f"{op}.invalid") for breach in _shape_breaches(op, base)]
        if op not in BIASES:
            breaches += [(breach, "window.invalid") for breach in _window_breaches(op, base)]
        breaches += [(breach, "tensor.dtype") for breach in _dtype_breaches(op, base)]
        for number, ((name, why, layer, changes), clause) in enumerate(breaches):
            # In 2-D, a list that is too short has one entry, which a lenient kernel repeats.
            repeatable = rank == 2 and name.endswith("too-short")
            if name.startswith(_IN_EVERY_RANK) or repeatable or number % 3 == rank - 1:
                yield _refused(op, f"{name}-{rank}d", why, clause, layer, changes)
    if op in BIASES:
        why, flat = "There is no channel axis.", {"x": [3], "y": [3]}
        yield _refused(op, "rank-1", why, f"{op}.invalid", new_layer(0, cin=3), flat)
    else:
        why = "They agree with each other, but not with the rank."
        name, layer = "strides-and-dilations-too-long-2d", new_layer(2, (3, 4), 2, cin=2)
        yield _refused(op, name, why, "window.invalid", layer, _attrs(strides=[1] * 3, dilations=[1] * 3))


def _refused(op: str, name: str, why: str, clause: str, layer: Layer, changes: dict[str, Any]) -> Case:
    tensors = {role: changes.get(role, shape) for role, shape in tensors_of(op, layer).items()}
    inputs = {name: integer_input(shape, 1, -3, 3) for name, shape in shapes_of(op, layer, tensors).items()}
    for operand, dtype in changes.get("dtypes", {}).items():
        inputs[operand] = {"shape": inputs[operand]["shape"], "dtype": dtype, **inputs[operand]}
    attrs = attrs_of(op, layer, tensors) | changes.get("attrs", {})
    plausible = [max(extent, 1) for extent in tensors[roles(op)[1]]]
    clauses = clause if clause == f"{op}.invalid" else f"{clause} .invalid"
    return make(op, f"invalid/{name}", why, clauses, inputs, attrs, **refusal(plausible))


def _with(shape: list[int], axis: int, extent: int) -> list[int]:
    return [extent if i == axis % len(shape) else n for i, n in enumerate(shape)]


def _grown(shape: list[int], axis: int, by: int = 1) -> list[int]:
    return _with(shape, axis, shape[axis] + by)


def _attrs(**attrs: Any) -> dict[str, Any]:
    return {"attrs": attrs}


def _shape_breaches(op: str, layer: Layer) -> Iterator[Breach]:
    if op in WITH_BIAS or op == "bias_chw":
        yield from _bias_breaches(op, layer)
    if op in CONVS:
        yield from _channel_breaches(op, layer)
    if op in CONVS and "grad" in op:
        yield from _dy_breaches(op, layer)
    if op in COLUMNS:
        for layout in ("nchw", "nhwc"):
            why = "groups does not divide the channels."
            yield f"channels-not-divisible-{layout}", why, layer.but(layout=layout), _attrs(groups=2)
        why = "kernel_shape has one entry per axis."
        yield "kernel-shape-too-long", why, layer, _attrs(kernel_shape=[*layer.kernel, 1])
        yield "kernel-shape-too-short", why, layer, _attrs(kernel_shape=list(layer.kernel[1:]))
    if op == "col2im":
        yield from _cols_breaches(op, layer)


def _bias_breaches(op: str, layer: Layer) -> Iterator[Breach]:
    (length,) = tensors_of(op, layer)["bias"]
    why = "The bias holds one value per output channel, and does not broadcast."
    shapes = {"of-1": [1], "too-long": [length + 1], "of-rank-2": [length, 1], "as-a-row": [1, length]}
    for name, shape in shapes.items():
        yield f"bias-{name}", why, layer, {"bias": shape}
    yield "bias-too-short", why, layer.but(cout=3), {"bias": [2]}
    if op in WITH_BIAS:
        yield "bias-of-one-group", why, layer.but(groups=2), {"bias": [length]}


def _channel_breaches(op: str, layer: Layer) -> Iterator[Breach]:
    x, w = (tensors_of(op, layer)[role] for role in "xw")
    yield "channels-too-many", "x has more channels than the weights take.", layer, {"x": _grown(x, 1)}
    yield "too-few-channels", "x has fewer channels than the weights take.", layer, {"x": _grown(x, 1, -1)}
    grouped = layer.but(groups=2)
    two = tensors_of(op, grouped)
    count, side = two["w"][0] + 1, "x" if op in TRANSPOSED else "y"
    odd = {"w": _grown(two["w"], 0), side: _with(two[side], 1, count)}
    odd |= {"bias": [count]} if side == "y" else {}
    yield "channels-of-w-not-divisible", "groups does not divide the first axis of w.", grouped, odd
    why = "groups does not divide the channels of x."
    yield "channels-of-x-not-divisible", why, grouped, {"x": _grown(two["x"], 1)}
    yield "w-of-higher-rank", "x and w must have one rank.", layer, {"w": [*w, 1]}
    yield "w-of-lower-rank", "x and w must have one rank.", layer, {"w": w[:-1]}


def _dy_breaches(op: str, layer: Layer) -> Iterator[Breach]:
    why = "dy must have the shape of the forward result."
    y, strided = tensors_of(op, layer)["y"], layer.but(strides=2)
    yield "dy-too-long", why, layer, {"y": _grown(y, -1)}
    yield "dy-too-short", why, strided, {"y": _grown(tensors_of(op, strided)["y"], 2, -1)}
    yield "dy-of-another-batch", why, layer, {"y": _with(y, 0, 1)}
    yield "dy-of-other-channels", why, layer, {"y": _grown(y, 1)}
    yield "dy-of-higher-rank", why, layer, {"y": [*y, 1]}


def _cols_breaches(op: str, layer: Layer) -> Iterator[Breach]:
    why = "cols has one column per position, with every tap of every channel."
    for layout, rows, length in (("nchw", 1, 2), ("nhwc", 2, 1)):
        laid = layer.but(layout=layout)
        cols = tensors_of(op, laid)["y"]
        yield f"cols-too-many-{layout}", why, laid, {"y": _grown(cols, length)}
        yield f"too-few-cols-{layout}", why, laid, {"y": _grown(cols, length, -1)}
        yield f"part-of-a-channel-{layout}", why, laid, {"y": _grown(cols, rows)}
    no_taps = _attrs(kernel_shape=_with(list(layer.kernel), -1, 0))
    yield "no-taps", _ONE_TAP, layer.on_axis(layer.rank - 1, kernel=1), no_taps
    huge = _attrs(pads=[2**63 - 2] * 2 * layer.rank, strides=[2**63 - 1] * layer.rank)
    one = layer.but(kernel=1, positions=1, strides=9, extra=7)
    yield "pads-near-2-to-the-63", "There are three positions per axis, unless the sum wraps.", one, huge
    yield "cols-of-rank-4", why, layer, {"y": [*tensors_of(op, layer)["y"], 1]}


def _window_breaches(op: str, layer: Layer) -> Iterator[Breach]:
    rank, last = layer.rank, layer.rank - 1
    steps = [("strides", last, 0), ("strides", 0, -1), ("dilations", 0, 0), ("dilations", last, -1)]
    for attribute, axis, value in steps:
        name = f"{attribute[:-1]}-{'zero' if value == 0 else 'below-zero'}"
        changes = _attrs(**{attribute: _with([1] * rank, axis, value)})
        yield name, f"Each of {attribute} is at least 1.", layer, changes
    for value, name in ((0, "zero"), (-1, "below-zero")):
        yield f"groups-{name}", "There is at least one group.", layer, _attrs(groups=value)
    yield "kernel-extent-zero", _ONE_TAP, layer.on_axis(last, kernel=0), {}
    yield "negative-begin-pad", "A pad does not crop.", layer.on_axis(0, begins=-1), {}
    yield "negative-end-pad", "A pad does not crop.", layer.on_axis(last, ends=-1), {}
    lists = [("strides", 1, 1), ("dilations", 1, 1), ("pads", 2, 0)]
    if op in TRANSPOSED:
        lists.append(("output_padding", 1, 0))
    for attribute, per_axis, value in lists:
        why, name = f"{attribute} must have the length that the rank asks for.", attribute.replace("_", "-")
        yield f"{name}-too-long", why, layer, _attrs(**{attribute: [value] * (rank + 1) * per_axis})
        too_few = rank - 1 if per_axis == 1 else rank
        yield f"{name}-too-short", why, layer, _attrs(**{attribute: [value] * too_few})
    yield from _spreading_breaches(layer) if op in TRANSPOSED else _sliding_breaches(layer)


def _spreading_breaches(layer: Layer) -> Iterator[Breach]:
    rank, last = layer.rank, layer.rank - 1
    why = "output_padding is at least 0, and under max(stride, dilation)."
    yield "output-padding-at-1", why, layer.on_axis(last, extra=1), {}
    yield "output-padding-at-stride", why, layer.but(strides=3).on_axis(0, strides=2, extra=2), {}
    yield "output-padding-at-dilation", why, layer.on_axis(last, strides=2, dilations=3, extra=3), {}
    yield "negative-output-padding", why, layer.on_axis(last, strides=2, extra=-1), {}
    below_zero = _attrs(output_padding=_with([0] * rank, 0, -1))
    yield "output-padding-below-zero", why, layer.but(strides=2), below_zero
    why, cropped = "The pads leave no output cell.", layer.on_axis(last, positions=2, begins=1, ends=1)
    yield "no-output", why, cropped, _attrs(pads=list(cropped.begins + cropped.on_axis(last, ends=2).ends))
    yield "pad-of-2-to-the-32", why, layer, _attrs(pads=_with([0] * 2 * rank, last, 2**32))


def _sliding_breaches(layer: Layer) -> Iterator[Breach]:
    last = layer.rank - 1
    # Division that truncates, where it should floor, finds one position here.
    why = "The dilated kernel is one cell larger than the image."
    for name, axis, stride in (("", last, 1), ("-with-stride", 0, 2)):
        too_large = layer.on_axis(axis, positions=1, kernel=3, dilations=2, strides=stride, extra=-1)
        yield f"kernel-too-large{name}", why, too_large, {}
    why = "The dilated kernel does not fit, though its extent wraps round to one that would."
    for power, kernel in ((32, 2), (62, 5)):
        changes = _attrs(dilations=_with([1] * layer.rank, last, 2**power + 1))
        yield f"dilation-past-2-to-the-{power}", why, layer.on_axis(last, kernel=kernel), changes


def _dtype_breaches(op: str, layer: Layer) -> Iterator[Breach]:
    for operand in list(shapes_of(op, layer))[1:]:
        for dtype in ("float16", "float64"):
            yield f"{operand}-in-{dtype}", "All operands have one dtype.", layer, {"dtypes": {operand: dtype}}
