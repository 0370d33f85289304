"""One rule at a time, in cases small enough to work by hand."""

from collections.abc import Iterator
from functools import partial
from math import prod

import numpy as np

from opspec.authoring.filling import integers
from opspec.authoring.layers import RANKS, Layer, new_layer, shapes_of
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import BIASES, COLUMNS, CONVS, SCATTERING, TRANSPOSED, WITH_BIAS
from tools.cases.layers.filling import Inputs, layer_case, peak_inputs
from tools.cases.making import SINGLE, Case


def cases(op: str) -> Iterator[Case]:
    yield _worked_example(op)
    for name, layer, why, clauses in _bias_rules(op) if op in BIASES else _window_rules(op):
        dtypes = SINGLE if "-one-" in name else FLOATS
        data = partial(_unlike, op, layer)
        yield layer_case(op, f"basics/{name}", layer, why, clauses, dtypes, data=data)


def _unlike(op: str, layer: Layer, seed: int) -> Inputs:
    """A short operand repeats no value, so it has no symmetry for a mistake to hide in."""
    inputs = peak_inputs(op, layer, seed, 3)
    for number, (name, shape) in enumerate(shapes_of(op, layer).items()):
        if prod(shape) <= 12:
            order = np.argsort(integers([prod(shape)], seed + number, 1, 10**6), kind="stable")
            inputs[name] = (order.reshape(shape) + 1) * integers(shape, seed + number + 3, -1, 1)
    return inputs


def _worked_example(op: str) -> Case:
    layer, why = new_layer(2, (2, 3), 2, bias=True), "A 2x2 kernel over a 3x4 image, with nothing flipped."
    if op in BIASES:
        layer, why = new_layer(1, 3, n=2, cin=2), "Two samples of two channels, with three cells each."
    elif op in TRANSPOSED:
        layer = new_layer(2, 2, 2, strides=(1, 2), bias=True)
        why = "A 2x2 kernel on a 2x2 input, with stride 1 down, where the copies overlap, and 2 across."
    shapes = shapes_of(op, layer).items()

    def data(seed: int) -> dict:
        return {
            name: integers(shape, seed + i, -3 if name == "w" else 1, 5)
            for i, (name, shape) in enumerate(shapes)
        }

    clauses = {"im2col": ["im2col.copy"], "col2im": ["col2im.sum"]}.get(op, ["accuracy.exact"])
    return layer_case(op, "basics/worked-example", layer, why, clauses, FLOATS, data=data)


def _bias_rules(op: str) -> Iterator[tuple]:
    rule = [f"{op}.sum"]
    if op == "bias_chw":
        rule.append("bias_chw.in-place")
    for rank in (0, *RANKS):
        name = f"rank-{rank + 2}"
        yield f"{name}-channels", new_layer(rank, (2, 5, 4), n=2, cin=3), "The channel is axis 1.", rule
        why = "Every axis is as long as the channels, so the wrong one raises no error."
        yield f"{name}-equal-extents", new_layer(rank, 3, n=3, cin=3), why, rule
        yield f"{name}-one-sample", new_layer(rank, (3, 2, 4), cin=2), "A batch of one.", ["tensor.batch"]
        yield f"{name}-one-channel", new_layer(rank, (2, 3, 2), n=3), "A single channel.", rule
        yield f"{name}-one-cell", new_layer(rank, n=2, cin=3), "Each channel has a single cell.", rule


def _window_rules(op: str) -> Iterator[tuple]:
    line = new_layer(1, 3, 3)
    shape = [f"{op}.shape"] if op in CONVS else []
    yield "no-flip", line, "Tap 0 meets the lowest cell: a mirrored kernel fails.", ["window.relation"]
    yield "stride", line.but(strides=2), "Positions are a stride apart.", ["window.stride", *shape]
    yield "dilation", line.but(dilations=2), "Taps are a dilation apart.", ["window.dilation", *shape]
    why = "Stride moves the window and dilation the tap, not the other way round."
    yield "stride-and-dilation", line.but(strides=2, dilations=3), why, ["window.relation"]
    padding = ["window.pads", "im2col.padding"] if op == "im2col" else ["window.pads"]
    yield "begin-pad", line.but(begins=2), "The begin pad shifts every window.", padding
    yield "end-pad", line.but(ends=2), "The end pad changes the size and shifts nothing.", padding
    why = "pads lists every begin and then every end; here all differ."
    yield "pad-order-2d", new_layer(2, (4, 6), (2, 3), begins=(0, 1), ends=(2, 3)), why, padding
    yield "pad-order-3d", new_layer(3, (4, 6, 7), (3, 2, 4), begins=(0, 1, 2), ends=(3, 4, 5)), why, padding
    why = "The axes are independent, outermost first; here they differ in everything."
    yield "axes-2d", new_layer(2, (2, 3), (3, 2), strides=(1, 2), dilations=(2, 1)), why, ["window.axes"]
    layer = new_layer(3, (3, 2, 4), (2, 4, 3), strides=(2, 3, 1), dilations=(3, 1, 2))
    yield "axes-3d", layer, why, ["window.axes"]
    why = "Every sample counts, and none is mixed up."
    yield "batch", new_layer(1, 2, 2, n=3, cin=2, cout=2), why, ["tensor.batch"]
    if op in COLUMNS:
        why = "The order of groups, channels and taps in a column."
        for layout in ("nchw", "nhwc"):
            for groups in (1, 2):
                layer = new_layer(1, 2, 3, groups=groups, cin=2, layout=layout)
                yield (f"{layout}-groups-{groups}", layer, why, [])
    else:
        why = "As many channels in as out, so swapped weight axes raise no error."
        yield "weight-layout", new_layer(1, 2, 2, cin=2, cout=2), why, []
        why = "A group is a run of neighbouring channels, on both sides."
        yield "groups", new_layer(1, 2, 2, groups=2, cin=2, cout=3), why, [f"{op}.groups"]
        why = "Each group has several inputs and one output."
        yield "groups-with-one-output", new_layer(2, 2, 2, groups=3, cin=2), why, [f"{op}.groups"]
    if op in WITH_BIAS:
        why = "The bias follows the output channel across groups; the width is as long, to tempt a broadcast."
        yield "bias", new_layer(1, 4, groups=2, cin=2, cout=2, bias=True), why, [f"{op}.bias"]
    why = "One cell at the end lies past the last window."
    size = "conv_transpose.output-padding" if op in TRANSPOSED else "window.size"
    yield "remainder", line.but(strides=2, extra=1, bias=True), why, [size, *shape]
    if op in SCATTERING:
        why = "No tap reaches the cells between windows."
        yield "uncovered", new_layer(1, 3, 2, strides=3, bias=True), why, [f"{op}.uncovered"]
