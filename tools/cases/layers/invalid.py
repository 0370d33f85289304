"""One case per rule, just past its limit, with the shapes that a kernel without that check would take."""

from collections.abc import Iterator
from typing import Any

from opspec.authoring.layers import Layer, attrs_of, new_layer, ranks_of, roles, shapes_of, tensors_of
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
_ON_BOTH_AXES = (
    "stride-zero",
    "dilation-zero",
    "kernel-extent-zero",
    "negative-begin-pad",
    "negative-end-pad",
    "kernel-too-large-with-stride",
    "output-padding-at-stride",
    "no-output",
    "dy-too-long",
    "dy-too-short",
)
# The ends of the names of breaches whose rule another one breaks too, so that not every rank needs them.
_REPEATS = ("-in-float64", "bias-as-a-row", "bias-of-one-group", "w-of-lower-rank")
_REPEATS_BUT_IN_2D = (
    "groups-below-zero",
    "too-few-channels",
    "too-few-cols-nhwc",
    "bias-too-short",
    "dy-of-higher-rank",
    "2-to-the-62",
)
_EMPTY_IN_1D = (
    "strides-too-short",
    "dilations-too-short",
    "output-padding-too-short",
    "kernel-shape-too-short",
)


def cases(op: str) -> Iterator[Case]:
    """A kernel may have one rank alone, so each rule is broken at every rank, and in 2-D on both axes."""
    for rank in ranks_of(op):
        for number, ((name, why, layer, changes), clause) in enumerate(_breaches(op, rank, 0, rank - 1)):
            if _in_catalogue_1(name, number, rank):
                yield _refused(op, f"{name}-{rank}d", why, clause, layer, changes)
            elif _is_needed(name, rank):
                yield _refused(op, f"{name}-{rank}d", why, clause, layer, changes, since=2)
    for (name, why, layer, changes), clause in _breaches(op, 2, first=1, last=0):
        if name in _ON_BOTH_AXES:
            yield _refused(op, f"{name}-other-axis-2d", why, clause, layer, changes, since=2)
    if op in BIASES:
        why, flat = "There is no channel axis.", {"x": [3], "y": [3]}
        yield _refused(op, "rank-1", why, f"{op}.invalid", new_layer(0, cin=3), flat)
    else:
        why = "They agree with each other, but not with the rank."
        name, layer = "strides-and-dilations-too-long-2d", new_layer(2, (3, 4), 2, cin=2)
        yield _refused(op, name, why, "window.invalid", layer, _attrs(strides=[1] * 3, dilations=[1] * 3))


def _breaches(op: str, rank: int, first: int, last: int) -> list[tuple[Breach, str]]:
    """Each with its clause. A rule that holds per axis is broken on the axis `first`, or on `last`."""
    base = new_layer(rank, (2, 3, 4), 2, n=2, cin=3, cout=2, bias=True)
    breaches = [(breach, f"{op}.invalid") for breach in _shape_breaches(op, base, first, last)]
    if op not in BIASES:
        breaches += [(breach, "window.invalid") for breach in _window_breaches(op, base, first, last)]
    return breaches + [(breach, "tensor.dtype") for breach in _dtype_breaches(op, base)]


def _in_catalogue_1(name: str, number: int, rank: int) -> bool:
    """It gave most breaches one rank each, in turn. So a new breach must not change another's number."""
    if rank == 0:
        return False
    # In 2-D, a list that is too short has one entry, which a lenient kernel repeats.
    repeatable = rank == 2 and name.endswith("too-short")
    return name.startswith(_IN_EVERY_RANK) or repeatable or number % 3 == rank - 1


def _is_needed(name: str, rank: int) -> bool:
    if name.endswith(_REPEATS):
        return False
    if rank == 1 and name in _EMPTY_IN_1D:
        return False
    return rank == 2 or not name.endswith(_REPEATS_BUT_IN_2D)


def _refused(
    op: str, name: str, why: str, clause: str, layer: Layer, changes: dict[str, Any], **keys: Any
) -> Case:
    tensors = {role: changes.get(role, shape) for role, shape in tensors_of(op, layer).items()}
    inputs = {name: integer_input(shape, 1, -3, 3) for name, shape in shapes_of(op, layer, tensors).items()}
    for operand, dtype in changes.get("dtypes", {}).items():
        inputs[operand] = {"shape": inputs[operand]["shape"], "dtype": dtype, **inputs[operand]}
    attrs = attrs_of(op, layer, tensors) | changes.get("attrs", {})
    plausible = [max(extent, 1) for extent in tensors[roles(op)[1]]]
    clauses = clause if clause == f"{op}.invalid" else f"{clause} .invalid"
    return make(op, f"invalid/{name}", why, clauses, inputs, attrs, **refusal(plausible), **keys)


def _with(shape: list[int], axis: int, extent: int) -> list[int]:
    return [extent if i == axis % len(shape) else n for i, n in enumerate(shape)]


def _grown(shape: list[int], axis: int, by: int = 1) -> list[int]:
    return _with(shape, axis, shape[axis] + by)


def _attrs(**attrs: Any) -> dict[str, Any]:
    return {"attrs": attrs}


def _shape_breaches(op: str, layer: Layer, first: int, last: int) -> Iterator[Breach]:
    if op in WITH_BIAS or op == "bias_chw":
        yield from _bias_breaches(op, layer)
    if op in CONVS:
        yield from _channel_breaches(op, layer)
    if op in CONVS and "grad" in op:
        yield from _dy_breaches(op, layer, first, last)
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


def _dy_breaches(op: str, layer: Layer, first: int, last: int) -> Iterator[Breach]:
    y, strided = tensors_of(op, layer)["y"], layer.but(strides=2)
    yield "dy-too-long", "dy is one cell longer than the forward result.", layer, {"y": _grown(y, 2 + last)}
    yield (
        "dy-too-short",
        "dy is one cell shorter than the forward result.",
        strided,
        {"y": _grown(tensors_of(op, strided)["y"], 2 + first, -1)},
    )
    yield "dy-of-another-batch", "A dy of one sample is not broadcast.", layer, {"y": _with(y, 0, 1)}
    yield (
        "dy-of-other-channels",
        "dy has one channel more than the forward result.",
        layer,
        {"y": _grown(y, 1)},
    )
    yield "dy-of-higher-rank", "dy has one axis more than the forward result.", layer, {"y": [*y, 1]}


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


def _window_breaches(op: str, layer: Layer, first: int, last: int) -> Iterator[Breach]:
    rank = layer.rank
    steps = [("strides", last, 0), ("strides", first, -1), ("dilations", first, 0), ("dilations", last, -1)]
    for attribute, axis, value in steps:
        name = f"{attribute[:-1]}-{'zero' if value == 0 else 'below-zero'}"
        changes = _attrs(**{attribute: _with([1] * rank, axis, value)})
        yield name, f"A {attribute[:-1]} of {value} is taken as 1, or used as it is.", layer, changes
    for value, name in ((0, "zero"), (-1, "below-zero")):
        yield f"groups-{name}", "There is at least one group.", layer, _attrs(groups=value)
    yield "kernel-extent-zero", _ONE_TAP, layer.on_axis(last, kernel=0), {}
    yield "negative-begin-pad", "A begin pad does not crop.", layer.on_axis(first, begins=-1), {}
    yield "negative-end-pad", "An end pad does not crop.", layer.on_axis(last, ends=-1), {}
    lists = [("strides", 1, 1), ("dilations", 1, 1), ("pads", 2, 0)]
    if op in TRANSPOSED:
        lists.append(("output_padding", 1, 0))
    for attribute, per_axis, value in lists:
        why, name = f"{attribute} must have the length that the rank asks for.", attribute.replace("_", "-")
        yield f"{name}-too-long", why, layer, _attrs(**{attribute: [value] * (rank + 1) * per_axis})
        too_few = rank - 1 if per_axis == 1 else rank
        yield f"{name}-too-short", why, layer, _attrs(**{attribute: [value] * too_few})
    size_breaches = _spreading_breaches if op in TRANSPOSED else _sliding_breaches
    yield from size_breaches(layer, first, last)


def _spreading_breaches(layer: Layer, first: int, last: int) -> Iterator[Breach]:
    rank = layer.rank
    why = "output_padding is at least 0, and under max(stride, dilation)."
    yield "output-padding-at-1", why, layer.on_axis(last, extra=1), {}
    yield "output-padding-at-stride", why, layer.but(strides=3).on_axis(first, strides=2, extra=2), {}
    yield "output-padding-at-dilation", why, layer.on_axis(last, strides=2, dilations=3, extra=3), {}
    yield "negative-output-padding", why, layer.on_axis(last, strides=2, extra=-1), {}
    below_zero = _attrs(output_padding=_with([0] * rank, first, -1))
    yield "output-padding-below-zero", why, layer.but(strides=2), below_zero
    why, cropped = "The pads leave no output cell.", layer.on_axis(last, positions=2, begins=1, ends=1)
    yield "no-output", why, cropped, _attrs(pads=list(cropped.begins + cropped.on_axis(last, ends=2).ends))
    yield "pad-of-2-to-the-32", why, layer, _attrs(pads=_with([0] * 2 * rank, last, 2**32))


def _sliding_breaches(layer: Layer, first: int, last: int) -> Iterator[Breach]:
    # Division that truncates, where it should floor, finds one position here.
    why = "The dilated kernel is one cell larger than the image."
    for name, axis, stride in (("", last, 1), ("-with-stride", first, 2)):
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
