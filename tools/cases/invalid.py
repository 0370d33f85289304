"""One case per rule, just past its limit, with the shapes that a kernel without that check would take."""

from collections.abc import Iterator
from typing import Any

from opspec import authoring
from opspec.authoring.layers import (
    BIASES,
    COLUMNS,
    CONVOLUTIONS,
    RANKS,
    TRANSPOSED,
    WITH_BIAS,
    Layer,
    attrs_of,
    layer,
    roles,
    shapes_of,
    tensors_of,
)
from tools.cases.build import Case, integer_input

# A name, a reason, the layer, and what to overwrite: shapes of x, w, y and bias, attributes, or dtypes.
Breach = tuple[str, str, Layer, dict[str, Any]]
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


def invalid(op: str) -> Iterator[Case]:
    for rank in RANKS:
        base = layer(rank, (2, 3, 4), 2, n=2, cin=3, cout=2, bias=True)
        own = [(breach, f"{op}.invalid") for breach in _shape_breaches(op, base)]
        shared = (
            [(breach, "window.invalid") for breach in _window_breaches(op, base)] if op not in BIASES else []
        )
        mixed = [(breach, "tensor.dtype") for breach in _dtype_breaches(op, base)]
        for number, ((name, why, it, changes), clause) in enumerate(own + shared + mixed):
            # In 2-D, a list that is too short has one entry, which a lenient kernel repeats.
            repeatable = rank == 2 and name.endswith("too-short")
            if name.startswith(_IN_EVERY_RANK) or repeatable or number % 3 == rank - 1:
                yield _refused(op, f"{name}-{rank}d", why, clause, it, changes)
    if op in BIASES:
        yield _refused(
            op, "rank-1", "There is no channel axis.", f"{op}.invalid", layer(0, cin=3), {"x": [3], "y": [3]}
        )


def _refused(op: str, name: str, why: str, clause: str, it: Layer, changes: dict[str, Any]) -> Case:
    tensors = {role: changes.get(role, shape) for role, shape in tensors_of(op, it).items()}
    inputs = {name: integer_input(shape, 1, -3, 3) for name, shape in shapes_of(op, it, tensors).items()}
    for operand, dtype in changes.get("dtypes", {}).items():
        inputs[operand] = {"shape": inputs[operand]["shape"], "dtype": dtype, **inputs[operand]}
    attrs = attrs_of(op, it, tensors) | changes.get("attrs", {})
    out = {"shape": [max(extent, 1) for extent in tensors[roles(op)[1]]]}
    clauses = list(dict.fromkeys([clause, f"{op}.invalid"]))
    return authoring.case(
        op,
        f"{op}/invalid/{name}",
        ["float32"],
        inputs,
        attrs,
        way="refused",
        why=why,
        clauses=clauses,
        out=out,
    )


def _with(shape: list[int], axis: int, extent: int) -> list[int]:
    return [extent if i == axis % len(shape) else n for i, n in enumerate(shape)]


def _shape_breaches(op: str, it: Layer) -> Iterator[Breach]:
    shapes = tensors_of(op, it)
    x, y = shapes["x"], shapes["y"]
    if op in WITH_BIAS or op == "bias_chw":
        (length,), why = (
            shapes["bias"],
            "The bias holds one value per output channel, and does not broadcast.",
        )
        for name, shape in (
            ("of-1", [1]),
            ("too-long", [length + 1]),
            ("of-rank-2", [length, 1]),
            ("as-a-row", [1, length]),
        ):
            yield f"bias-{name}", why, it, {"bias": shape}
        yield "bias-too-short", why, it.but(cout=3), {"bias": [2]}
        if op in WITH_BIAS:
            yield "bias-of-one-group", why, it.but(groups=2), {"bias": [length]}
    if op in CONVOLUTIONS:
        w, grouped = shapes["w"], it.but(groups=2)
        yield (
            "channels-too-many",
            "x has more channels than the weights take.",
            it,
            {"x": _with(x, 1, x[1] + 1)},
        )
        yield (
            "too-few-channels",
            "x has fewer channels than the weights take.",
            it,
            {"x": _with(x, 1, x[1] - 1)},
        )
        two = tensors_of(op, grouped)
        odd = {"w": _with(two["w"], 0, two["w"][0] + 1)}
        odd |= (
            {"x": _with(two["x"], 1, odd["w"][0])}
            if op in TRANSPOSED
            else {"y": _with(two["y"], 1, odd["w"][0]), "bias": odd["w"][:1]}
        )
        yield "channels-of-w-not-divisible", "groups does not divide the first axis of w.", grouped, odd
        yield (
            "channels-of-x-not-divisible",
            "groups does not divide the channels of x.",
            grouped,
            {"x": _with(two["x"], 1, two["x"][1] + 1)},
        )
        yield "w-of-higher-rank", "x and w must have one rank.", it, {"w": [*w, 1]}
        yield "w-of-lower-rank", "x and w must have one rank.", it, {"w": w[:-1]}
    if op in CONVOLUTIONS and "grad" in op:
        why = "dy must have the shape of the forward result."
        yield "dy-too-long", why, it, {"y": _with(y, -1, y[-1] + 1)}
        yield (
            "dy-too-short",
            why,
            it.but(strides=2),
            {
                "y": _with(
                    tensors_of(op, it.but(strides=2))["y"], 2, tensors_of(op, it.but(strides=2))["y"][2] - 1
                )
            },
        )
        yield "dy-of-another-batch", why, it, {"y": _with(y, 0, 1)}
        yield "dy-of-other-channels", why, it, {"y": _with(y, 1, y[1] + 1)}
        yield "dy-of-higher-rank", why, it, {"y": [*y, 1]}
    if op in COLUMNS:
        for layout in ("nchw", "nhwc"):
            yield (
                f"channels-not-divisible-{layout}",
                "groups does not divide the channels.",
                it.but(layout=layout),
                {"attrs": {"groups": 2}},
            )
        yield (
            "kernel-shape-too-long",
            "kernel_shape has one entry per axis.",
            it,
            {"attrs": {"kernel_shape": [*it.kernel, 1]}},
        )
        yield (
            "kernel-shape-too-short",
            "kernel_shape has one entry per axis.",
            it,
            {"attrs": {"kernel_shape": list(it.kernel[1:])}},
        )
    if op == "col2im":
        why = "cols has one column per position, with every tap of every channel."
        for layout, rows, length in (("nchw", 1, 2), ("nhwc", 2, 1)):
            laid = it.but(layout=layout)
            cols = tensors_of(op, laid)["y"]
            yield f"cols-too-many-{layout}", why, laid, {"y": _with(cols, length, cols[length] + 1)}
            yield f"too-few-cols-{layout}", why, laid, {"y": _with(cols, length, cols[length] - 1)}
            yield f"part-of-a-channel-{layout}", why, laid, {"y": _with(cols, rows, cols[rows] + 1)}
        no_taps = {"kernel_shape": _with(list(it.kernel), -1, 0)}
        yield (
            "no-taps",
            "A kernel has at least one tap on each axis.",
            it.on_axis(it.rank - 1, kernel=1),
            {"attrs": no_taps},
        )
        huge = {"pads": [2**63 - 2] * 2 * it.rank, "strides": [2**63 - 1] * it.rank}
        one = it.but(kernel=1, positions=1, strides=9, extra=7)
        yield (
            "pads-near-2-to-the-63",
            "There are three positions per axis, unless the sum wraps.",
            one,
            {"attrs": huge},
        )
        yield "cols-of-rank-4", why, it, {"y": [*y, 1]}


def _window_breaches(op: str, it: Layer) -> Iterator[Breach]:
    rank, first, last = it.rank, 0, it.rank - 1
    for attribute, axis, value in (
        ("strides", last, 0),
        ("strides", first, -1),
        ("dilations", first, 0),
        ("dilations", last, -1),
    ):
        name = f"{attribute[:-1]}-{'zero' if value == 0 else 'below-zero'}"
        yield (
            name,
            f"Each of {attribute} is at least 1.",
            it,
            {"attrs": {attribute: _with([1] * rank, axis, value)}},
        )
    for value, name in ((0, "zero"), (-1, "below-zero")):
        yield f"groups-{name}", "There is at least one group.", it, {"attrs": {"groups": value}}
    yield "kernel-extent-zero", "A kernel has at least one tap on each axis.", it.on_axis(last, kernel=0), {}
    yield "negative-begin-pad", "A pad does not crop.", it.on_axis(first, begins=-1), {}
    yield "negative-end-pad", "A pad does not crop.", it.on_axis(last, ends=-1), {}
    lists = [
        ("strides", 1, 1),
        ("dilations", 1, 1),
        ("pads", 2, 0),
        *[("output_padding", 1, 0)] * (op in TRANSPOSED),
    ]
    for attribute, per_axis, value in lists:
        why, name = f"{attribute} must have the length that the rank asks for.", attribute.replace("_", "-")
        yield f"{name}-too-long", why, it, {"attrs": {attribute: [value] * (rank + 1) * per_axis}}
        yield (
            f"{name}-too-short",
            why,
            it,
            {"attrs": {attribute: [value] * (rank if per_axis == 2 else rank - 1)}},
        )
    if op in TRANSPOSED:
        why = "output_padding is at least 0, and under max(stride, dilation)."
        yield "output-padding-at-1", why, it.on_axis(last, extra=1), {}
        yield "output-padding-at-stride", why, it.but(strides=3).on_axis(first, strides=2, extra=2), {}
        yield "output-padding-at-dilation", why, it.on_axis(last, strides=2, dilations=3, extra=3), {}
        yield "negative-output-padding", why, it.on_axis(last, strides=2, extra=-1), {}
        ignored = {"output_padding": _with([0] * rank, first, -1)}
        yield "output-padding-below-zero", why, it.but(strides=2), {"attrs": ignored}
        why, cropped = "The pads leave no output cell.", it.on_axis(last, positions=2, begins=1, ends=1)
        yield (
            "no-output",
            why,
            cropped,
            {"attrs": {"pads": list(cropped.begins + cropped.on_axis(last, ends=2).ends)}},
        )
        yield "pad-of-2-to-the-32", why, it, {"attrs": {"pads": _with([0] * 2 * rank, last, 2**32)}}
        return
    # Division that truncates, where it should floor, finds one position here.
    for name, axis, stride in (("", last, 1), ("-with-stride", first, 2)):
        fits = it.on_axis(axis, positions=1, kernel=3, dilations=2, strides=stride)
        yield (
            f"kernel-too-large{name}",
            "The dilated kernel is one cell larger than the image.",
            fits.on_axis(axis, extra=-1),
            {},
        )
    for name, kernel, dilation in (("32", 2, 2**32 + 1), ("62", 5, 2**62 + 1)):
        why = "The dilated kernel does not fit, though its extent wraps round to one that would."
        yield (
            f"dilation-past-2-to-the-{name}",
            why,
            it.on_axis(last, kernel=kernel),
            {"attrs": {"dilations": _with([1] * rank, last, dilation)}},
        )


def _dtype_breaches(op: str, it: Layer) -> Iterator[Breach]:
    for operand in list(shapes_of(op, it))[1:]:
        for dtype in ("float16", "float64"):
            yield f"{operand}-in-{dtype}", "All operands have one dtype.", it, {"dtypes": {operand: dtype}}
