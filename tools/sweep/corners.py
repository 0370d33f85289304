"""Layers that are in the sweep by design: too rare to be drawn, but tuned kernels break on them."""

from collections.abc import Iterator
from itertools import combinations, product

from opspec.authoring.layers import Layer, new_layer
from opspec.authoring.sampler import Sampler, with_extents
from opspec.catalogue.schema import FLOATS
from opspec.operators.groups import COLUMNS, MATRIX_PRODUCTS, PRODUCTS

# Kernel, stride, and whether it is depthwise. The first three are the commonest.
_SHORTCUTS = [
    (1, 1, False),
    (3, 1, False),
    (3, 1, True),
    (1, 2, False),
    (3, 2, False),
    (3, 2, True),
    (5, 1, True),
]
_NEIGHBOURS = [(3, 4), (4, 3), (3, 2), (2, 3), (3, 5), (5, 3), (3, 1), (1, 3), (1, 2), (2, 1), (5, 4), (4, 5)]
_IMAGES = ("plane", "wide", "tall")


def corners(op: str, sampler: Sampler, thorough: bool) -> Iterator[tuple[str, Layer]]:
    """Each with its dtype."""
    usual = "int8" if op in PRODUCTS else "float32"
    if op in MATRIX_PRODUCTS:
        for pair in combinations(("positions", "cin", "cout"), 2):
            yield usual, new_layer(1, 5, cin=19, cout=7).but(**{name: _past(256, sampler) for name in pair})
        if op == "matmul":
            yield from _large_products(sampler, FLOATS if thorough else FLOATS[2:3])
        return
    for shortcut in _SHORTCUTS if thorough else _SHORTCUTS[:3]:
        yield from ((usual, layer) for layer in _two_sizes_large(op, *shortcut, sampler))
    if thorough:
        other = "uint8" if op in PRODUCTS else "bfloat16"
        yield from ((other, layer) for layer in _two_sizes_large(op, *_SHORTCUTS[0], sampler))
        yield from ((usual, layer) for layer in _neighbours(op, sampler))


def _past(block: int, sampler: Sampler) -> int:
    return block + sampler.random.randint(1, 13)


def _large_products(sampler: Sampler, dtypes: tuple[str, ...]) -> Iterator[tuple[str, Layer]]:
    """Past a block on all three axes, and each axis far past the longest blocks that libraries use."""
    for dtype in dtypes:
        yield dtype, new_layer(1, _past(256, sampler), cin=_past(256, sampler), cout=_past(256, sampler))
        for name, small in product(("positions", "cin", "cout"), (1, 9)):
            longest = 2048 if dtype == "bfloat16" else 4096
            layer = new_layer(1, 5, cin=19, cout=7).but(
                **{"cout" if name == "positions" else "positions": small}
            )
            yield dtype, layer.but(**{name: _past(longest, sampler)})


def _two_sizes_large(op: str, kernel: int, stride: int, depthwise: bool, sampler: Sampler) -> Iterator[Layer]:
    """A bug in how blocks follow each other needs a second block on two axes at once."""
    channels = ["groups"] if depthwise else ["cin"] if op in COLUMNS else ["cin", "cout"]
    # Where the sum runs over channels and taps together, fewer channels pass the same block.
    blocks = {"n": 16, "groups": 64, "cin": 256 if kernel == 1 else 64, "cout": 256 if kernel == 1 else 64}
    counts = ["n", *channels]
    for pair in (*combinations(counts, 2), *product(counts, _IMAGES)):
        small = {"groups": 3} if depthwise else {"cin": 3, "cout": 1 if op in COLUMNS else 5}
        layer = new_layer(2, 1, kernel, kernel // 2, strides=stride, **small)
        positions = {
            "plane": (23, _past(22, sampler)),
            "wide": (2, _past(128, sampler)),
            "tall": (_past(64, sampler), 3),
        }
        large = {name: _past(blocks[name], sampler) for name in pair if name in blocks}
        yield layer.but(positions=positions.get(pair[1], (3, 5)), **large)


def _neighbours(op: str, sampler: Sampler) -> Iterator[Layer]:
    """A shortcut's test may look at one axis only. The rows are long enough for its vector loop."""
    for channels in ({"groups": 9}, {"cin": 3, "cout": 9}):
        plain = new_layer(2, 1, 3, 1, **channels)
        near = [plain.but(kernel=kernel, strides=stride) for kernel, stride in product(_NEIGHBOURS, (1, 2))]
        for uneven in ((1, 2), (2, 1)):
            near += [plain.but(dilations=uneven), plain.but(strides=uneven, begins=(0, 2))]
            near += [
                plain.but(strides=uneven, begins=uneven, ends=(1, 0)),
                plain.but(begins=uneven, ends=(0, 1)),
            ]
        for layer in near:
            yield with_extents(op, layer, (5, _past(36 * layer.strides[1], sampler)))
