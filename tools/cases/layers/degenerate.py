"""Empty batches, extents of 1, and windows that hardly meet the image."""

from collections.abc import Iterator

from opspec.authoring.layers import new_layer, ranks_of, spread
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import BIASES, COLUMNS, TO_WEIGHTS, TRANSPOSED
from tools.cases.layers.filling import layer_case
from tools.cases.making import SINGLE, Case


def cases(op: str) -> Iterator[Case]:
    empty = ["tensor.empty", f"{op}.empty"] if op in TO_WEIGHTS else ["tensor.empty"]
    for rank in ranks_of(op):
        layer = new_layer(rank, (2, 3, 4), 2, n=0, cin=2, cout=3, bias=True)
        dtypes = FLOATS if rank == 2 else SINGLE
        yield layer_case(op, "degenerate/empty-", layer, "An empty batch is valid.", empty, dtypes)
        single = new_layer(rank, bias=True)
        yield layer_case(op, "degenerate/single-", single, "Every extent is 1.", ["tensor.sizes"])
        if op in BIASES:
            continue
        layer = layer.but(groups=2, strides=2, begins=1, bias=False, layout="nhwc")
        why = "An empty batch, with groups and strides."
        yield layer_case(op, "degenerate/empty-", layer, why, empty, out={"fill": "finite"})
        yield from _no_interior(op, rank)
        for stride, extra in ((2, 1), (3, 1), (3, 2), (4, 3)):
            layer = new_layer(rank, 2, 3, extra % 2 * 2, strides=stride, extra=extra, cin=2, bias=True)
            why = f"A stride of {stride} with a remainder of {extra}, and pads of {layer.ends[0]}."
            yield layer_case(op, "degenerate/remainder-", layer, why)
        if rank == 1:
            channels = {"cin": 38} if op in COLUMNS else {"groups": 38, "cout": 3}
            layer = new_layer(1, 38, 3, begins=5, ends=1, n=2, **channels)
            why = "Many channels, and one pad past the kernel."
            yield layer_case(op, "degenerate/long-begin-pad-", layer, why)
        for axis in (0, 1) if rank == 2 else ():
            layer = new_layer(rank, 3, 2, 1, strides=2).on_axis(axis, positions=1, strides=1, begins=0)
            why = "Taps outnumber positions on one axis only, so the two cannot change roles."
            yield layer_case(op, "degenerate/few-positions-", layer, why)
        if op in TRANSPOSED:
            for stride, extra in ((1, 1), (2, 2)):
                layer = new_layer(
                    rank, (2, 3), 2, 1, strides=stride, dilations=3, extra=extra, cout=2, bias=True
                )
                why = "This output_padding is legal only because of the dilation."
                yield layer_case(op, "degenerate/by-dilation-", layer, why)


def _no_interior(op: str, rank: int) -> Iterator[Case]:
    for image in [[(1,), (2,)], [(1,), (1, 2), (2, 1)], [(1,), (2, 1, 2)]][rank - 1]:
        for layer in (
            new_layer(rank, 1, 3, 1, cin=2, cout=3, bias=True),
            new_layer(rank, 1, 3, 1, groups=3, layout="nhwc"),
        ):
            why = f"No window lies wholly inside an image of {'x'.join(map(str, spread(image, rank)))}."
            yield layer_case(op, "degenerate/no-interior-", layer.over(image), why)
    layer = new_layer(rank, 1, 2, begins=3, ends=4, cin=2, cout=2, bias=True).over((2, 1, 2))
    why = "The outer windows lie wholly in the padding."
    yield layer_case(op, "degenerate/window-in-padding-", layer, why)
    layer = new_layer(rank, (1, 2), 3, 3, dilations=3, cin=2, cout=2, bias=True)
    yield layer_case(op, "degenerate/tap-in-padding-", layer, "Only the middle tap ever meets the image.")
    layer = new_layer(rank, 1, 2, ends=(3, 4)).over(4)
    why = "One channel, and an end pad well past the kernel."
    yield layer_case(op, "degenerate/long-end-pad-", layer, why)
    layer = new_layer(rank, 1, (2, 1), 1, strides=2, dilations=2, n=2, groups=2, cin=3, bias=True)
    layer = layer.over((3, 1))
    yield layer_case(op, "degenerate/nothing-but-padding-", layer, "No tap of any window meets the image.")
    if rank == 2:
        layer = new_layer(
            2, (2, 1), (2, 3), begins=(0, 8), strides=(1, 7), dilations=(1, 2), extra=(0, 4), bias=True
        )
        why = "The image starts after the last window ends."
        yield layer_case(op, "degenerate/nothing-but-padding-", layer, why, (), ("bfloat16", "float32"))
    layer = new_layer(rank, 1, 3, 1, strides=3, cin=2, cout=3).over(3)
    why = "The kernel has the image's size, but the pads shift it."
    yield layer_case(op, "degenerate/kernel-as-image-", layer, why)
    why = "The same, with a begin pad alone."
    yield layer_case(op, "degenerate/kernel-as-image-", layer.but(strides=2, ends=0).over(3), why)
    layer = new_layer(rank, (1, 1, 9), (1, 2, 2), cin=2, cout=2)
    yield layer_case(op, "degenerate/nine-positions-", layer, "One position more than a tile, in all.")
    layer = new_layer(rank, 1, (2, 3, 4), strides=3, n=2, cin=2, cout=3)
    why = "The kernel covers the image, so the stride is idle."
    yield layer_case(op, "degenerate/one-position-", layer, why)
    layer = new_layer(rank, (3, 2), dilations=(3, 2), cin=2, cout=3)
    yield layer_case(op, "degenerate/one-tap-", layer, "With one tap, the dilation is idle.")
