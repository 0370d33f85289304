"""One rule at a time, in cases small enough to work by hand; and the pull requests' own scenarios."""

from collections.abc import Iterator
from functools import partial
from math import prod

import numpy as np

from opspec.authoring.filling import integers
from opspec.authoring.layers import RANKS, Layer, new_layer, ranks_of, shapes_of
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import (
    BIASES,
    COLUMNS,
    CONVS,
    SCATTERING,
    SLIDING,
    TO_WEIGHTS,
    TRANSPOSED,
    WITH_BIAS,
)
from tools.cases.build import SINGLE, Case, Inputs, make, peak_inputs


def basics(op: str) -> Iterator[Case]:
    yield _worked_example(op)
    for name, layer, why, clauses in _bias_rules(op) if op in BIASES else _window_rules(op):
        dtypes, data = SINGLE if "-one-" in name else FLOATS, partial(_unlike, op, layer)
        yield make(op, f"basics/{name}", layer, why, clauses, dtypes, data=data)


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
    return make(op, "basics/worked-example", layer, why, clauses, FLOATS, data=data)


def _bias_rules(op: str) -> Iterator[tuple]:
    rule = [f"{op}.sum", *["bias_chw.in-place"] * (op == "bias_chw")]
    for rank in (0, *RANKS):
        name = f"rank-{rank + 2}"
        yield f"{name}-channels", new_layer(rank, (2, 5, 4), n=2, cin=3), "The channel is axis 1.", rule
        why = "Every axis is as long as the channels, so the wrong one raises no error."
        yield f"{name}-equal-extents", new_layer(rank, 3, n=3, cin=3), why, rule
        yield f"{name}-one-sample", new_layer(rank, (3, 2, 4), cin=2), "A batch of one.", ["tensor.batch"]
        yield f"{name}-one-channel", new_layer(rank, (2, 3, 2), n=3), "A single channel.", rule
        yield f"{name}-one-cell", new_layer(rank, n=2, cin=3), "Each channel has a single cell.", rule


def _window_rules(op: str) -> Iterator[tuple]:
    line, shape = new_layer(1, 3, 3), [f"{op}.shape"] * (op in CONVS)
    yield "no-flip", line, "Tap 0 meets the lowest cell: a mirrored kernel fails.", ["window.relation"]
    yield "stride", line.but(strides=2), "Positions are a stride apart.", ["window.stride", *shape]
    yield "dilation", line.but(dilations=2), "Taps are a dilation apart.", ["window.dilation", *shape]
    why = "Stride moves the window and dilation the tap, not the other way round."
    yield "stride-and-dilation", line.but(strides=2, dilations=3), why, ["window.relation"]
    padding = ["window.pads", *["im2col.padding"] * (op == "im2col")]
    yield "begin-pad", line.but(begins=2), "The begin pad shifts every window.", padding
    yield "end-pad", line.but(ends=2), "The end pad changes the size and shifts nothing.", padding
    why = "pads lists every begin and then every end; here all differ."
    yield "pad-order-2d", new_layer(2, (4, 6), (2, 3), begins=(0, 1), ends=(2, 3)), why, padding
    yield "pad-order-3d", new_layer(3, (4, 6, 7), (3, 2, 4), begins=(0, 1, 2), ends=(3, 4, 5)), why, padding
    why = "The axes are independent, outermost first; here they differ in everything."
    yield "axes-2d", new_layer(2, (2, 3), (3, 2), strides=(1, 2), dilations=(2, 1)), why, ["window.axes"]
    yield (
        "axes-3d",
        new_layer(3, (3, 2, 4), (2, 4, 3), strides=(2, 3, 1), dilations=(3, 1, 2)),
        why,
        ["window.axes"],
    )
    yield (
        "batch",
        new_layer(1, 2, 2, n=3, cin=2, cout=2),
        "Every sample counts, and none is mixed up.",
        ["tensor.batch"],
    )
    if op in COLUMNS:
        for layout in ("nchw", "nhwc"):
            for groups in (1, 2):
                layer = new_layer(1, 2, 3, groups=groups, cin=2, layout=layout)
                yield (
                    f"{layout}-groups-{groups}",
                    layer,
                    "The order of groups, channels and taps in a column.",
                    [],
                )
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


def degenerate(op: str) -> Iterator[Case]:
    empty = ["tensor.empty", *[f"{op}.empty"] * (op in TO_WEIGHTS)]
    for rank in ranks_of(op):
        layer = new_layer(rank, (2, 3, 4), 2, n=0, cin=2, cout=3, bias=True)
        yield make(
            op, "degenerate/empty-", layer, "An empty batch is valid.", empty, FLOATS if rank == 2 else SINGLE
        )
        yield make(
            op, "degenerate/single-", new_layer(rank, bias=True), "Every extent is 1.", ["tensor.sizes"]
        )
        if op in BIASES:
            continue
        layer = layer.but(groups=2, strides=2, begins=1, bias=False, layout="nhwc")
        why = "An empty batch, with groups and strides."
        yield make(op, "degenerate/empty-", layer, why, empty, out={"fill": "finite"})
        yield from _no_interior(op, rank)
        for stride, extra in ((2, 1), (3, 1), (3, 2), (4, 3)):
            layer = new_layer(rank, 2, 3, extra % 2 * 2, strides=stride, extra=extra, cin=2, bias=True)
            why = "Each remainder of the stride, below and above the padding."
            yield make(op, "degenerate/remainder-", layer, why)
        if rank == 1:
            channels = {"cin": 38} if op in COLUMNS else {"groups": 38, "cout": 3}
            layer = new_layer(1, 38, 3, begins=5, ends=1, n=2, **channels)
            yield make(op, "degenerate/long-begin-pad-", layer, "Many channels, and one pad past the kernel.")
        for axis in (0, 1) if rank == 2 else ():
            layer = new_layer(rank, 3, 2, 1, strides=2).on_axis(axis, positions=1, strides=1, begins=0)
            why = "Taps outnumber positions on one axis only, so the two cannot change roles."
            yield make(op, "degenerate/few-positions-", layer, why)
        if op in TRANSPOSED:
            for stride, extra in ((1, 1), (2, 2)):
                layer = new_layer(
                    rank, (2, 3), 2, 1, strides=stride, dilations=3, extra=extra, cout=2, bias=True
                )
                why = "This output_padding is legal only because of the dilation."
                yield make(op, "degenerate/by-dilation-", layer, why)


def _no_interior(op: str, rank: int) -> Iterator[Case]:
    for image in [[(1,), (2,)], [(1,), (1, 2), (2, 1)], [(1,), (2, 1, 2)]][rank - 1]:
        for layer in (
            new_layer(rank, 1, 3, 1, cin=2, cout=3, bias=True),
            new_layer(rank, 1, 3, 1, groups=3, layout="nhwc"),
        ):
            yield make(op, "degenerate/no-interior-", layer.over(image), "Every window hangs over the edge.")
    layer = new_layer(rank, 1, 2, begins=3, ends=4, cin=2, cout=2, bias=True).over((2, 1, 2))
    yield make(op, "degenerate/window-in-padding-", layer, "The outer windows lie wholly in the padding.")
    layer = new_layer(rank, (1, 2), 3, 3, dilations=3, cin=2, cout=2, bias=True)
    yield make(op, "degenerate/tap-in-padding-", layer, "Only the middle tap ever meets the image.")
    layer = new_layer(rank, 1, 2, ends=(3, 4)).over(4)
    yield make(op, "degenerate/long-end-pad-", layer, "One channel, and an end pad well past the kernel.")
    layer = new_layer(rank, 1, (2, 1), 1, strides=2, dilations=2, n=2, groups=2, cin=3, bias=True).over(
        (3, 1)
    )
    yield make(op, "degenerate/nothing-but-padding-", layer, "No tap of any window meets the image.")
    if rank == 2:
        layer = new_layer(
            2, (2, 1), (2, 3), begins=(0, 8), strides=(1, 7), dilations=(1, 2), extra=(0, 4), bias=True
        )
        why = "The image starts after the last window ends."
        yield make(op, "degenerate/nothing-but-padding-", layer, why, (), ("bfloat16", "float32"))
    layer = new_layer(rank, 1, 3, 1, strides=3, cin=2, cout=3).over(3)
    yield make(
        op, "degenerate/kernel-as-image-", layer, "The kernel has the image's size, but the pads shift it."
    )
    yield make(
        op,
        "degenerate/kernel-as-image-",
        layer.but(strides=2, ends=0).over(3),
        "The same, with a begin pad alone.",
    )
    layer = new_layer(rank, (1, 1, 9), (1, 2, 2), cin=2, cout=2)
    yield make(op, "degenerate/nine-positions-", layer, "One position more than a tile, in all.")
    layer = new_layer(rank, 1, (2, 3, 4), strides=3, n=2, cin=2, cout=3)
    yield make(op, "degenerate/one-position-", layer, "The kernel covers the image, so the stride is idle.")
    layer = new_layer(rank, (3, 2), dilations=(3, 2), cin=2, cout=3)
    yield make(op, "degenerate/one-tap-", layer, "With one tap, the dilation is idle.")


def upstream(op: str) -> Iterator[Case]:
    if op in BIASES:
        why = (
            "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
        )
        for plane in (1, 2, 3, 4, 32, 33, 34, 35, 36, 37):
            yield make(
                op, f"upstream/plane-of-{plane}", new_layer(2, (1, plane), n=2, cin=5), why, ["memory.bounds"]
            )
    elif op in SLIDING:
        for layer in (
            new_layer(2, 1, (3, 2), n=2, cin=3, cout=4, bias=True).over((7, 5)),
            new_layer(2, 1, 3, 1, n=2, cin=3, cout=2, strides=2, dilations=2, bias=True).over(8),
            new_layer(2, 1, (3, 2), n=2, groups=2, cin=2, cout=3, bias=True).over((6, 5)),
            new_layer(1, 1, 5, 2, cin=4, cout=4, bias=True),
        ):
            yield make(
                op,
                "upstream/",
                layer,
                "A shape from PyTorch's tests at the time of pytorch#1703.",
                (),
                FLOATS,
            )
    elif op in TRANSPOSED:
        why = "The shapes of Paddle#5603, with signed data that is not constant."
        for stride, pad in ((1, 0), (1, 1), (2, 1)):
            layer = new_layer(3, 5, 3, pad, n=2, cin=3, cout=6, strides=stride)
            yield make(op, "upstream/", layer, why, (), ("float32", "float64"))
    else:
        why = "The groups argument of pytorch#10623, with four different pads."
        for layout in ("nchw", "nhwc"):
            layer = new_layer(2, 1, (3, 2), begins=(0, 1), ends=(2, 3), groups=2, cin=3, layout=layout).over(
                (7, 8)
            )
            yield make(op, "upstream/", layer, why, (), FLOATS)
