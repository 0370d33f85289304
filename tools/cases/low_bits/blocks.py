"""Blocks: the shapes that kernels choose their loops by, memory, state and invalid calls."""

from collections.abc import Iterator

from opspec.authoring import tensor
from opspec.worker import NIBBLES
from tools.cases.low_bits.calls import QUANTIZED, case, described, plain, refused
from tools.cases.low_bits.shapes import VIEWS
from tools.cases.making import SINGLE, Case
from tools.cases.quantized.linear import DEQUANTIZE, QUANTIZE

# The shape, the axis and the block size. Blocks along the last axis have one loop, and the others another.
_SHAPES = (
    ([3, 9], -1, 3),
    ([4, 4, 4], -3, 2),
    ([2, 3, 5, 3], 2, 4),  # 4 cannot be worked out from the shapes, which 3 fits as well.
    ([3, 5], 1, 8),
    ([3, 4], 1, 1),
    ([3, 41], 1, 16),
    ([4, 96], 1, 32),
    ([3, 384], 1, 128),
    ([64, 64], 0, 32),
    ([259, 19], 0, 128),
    ([2, 35, 67], 1, 16),
    ([33, 2051], 1, 32),
)
# The 4-bit types, which blocks are mostly used with, get these as well.
_MORE_SHAPES = (
    ([7], 0, 3),
    ([3, 5], 1, 2),
    ([5, 3], 0, 2),
    ([5, 3], 0, 5),
    ([3, 10, 1], 1, 4),
    ([2, 1, 5, 2, 3], -3, 1000),
    ([2, 3, 2, 20], 3, 8),
    ([3, 48], 1, 16),
    ([3, 100], 1, 24),
    ([3, 82], 1, 32),
    ([2, 2, 192], 2, 64),
    ([3, 321], 1, 128),
    ([2, 600], 1, 256),
    ([2, 4099], 1, 2048),
    ([48, 24], 0, 16),
    ([67, 33], 0, 32),
    ([256, 32], 0, 128),
    ([1031, 67], 0, 16),
    ([131075], 0, 2),
)
_WITHOUT_ZERO_POINT = (([3, 96], 1, 32), ([35, 19], 0, 16))


def cases(op: str, dtype: str) -> Iterator[Case]:
    if dtype == "int4":
        yield _example(op)
    for shape, axis, block_size in (*_SHAPES, *_MORE_SHAPES) if dtype in NIBBLES else _SHAPES:
        attrs = {"axis": axis, "block_size": block_size}
        yield case(op, described(shape, attrs), "", ".blocks", dtype, plain(op, dtype, shape, attrs), attrs)
    for shape, axis, block_size in _WITHOUT_ZERO_POINT if op == DEQUANTIZE or dtype == "uint8" else ():
        attrs = {"axis": axis, "block_size": block_size}
        operands = [*plain(op, dtype, shape, attrs)[:2], None]
        name, floats = f"{described(shape, attrs)}-no-zero-point", ["float32", "float16"]
        yield case(op, name, "", ".blocks", dtype, operands, attrs, floats=floats)
    attrs = {"block_size": 2}
    for name, views, out in VIEWS[:2]:
        operands = plain(op, dtype, [2, 5, 3], attrs)
        yield case(op, name, "", "memory.views", dtype, operands, attrs, views=views, out=out)
    yield case(op, "empty-batch", "", "tensor.empty", dtype, plain(op, dtype, [0, 5], attrs), attrs)
    operands = plain(op, dtype, [2, 7], {"block_size": 4})
    for name, block_size in (("first", 4), ("new-size", 6)):
        why, attrs = "Blocks of 4 and of 6 give the scales one shape.", {"block_size": block_size}
        yield case(op, name, why, "state.none", dtype, operands, attrs, sequence=dtype, floats=SINGLE)


def _example(op: str) -> Case:
    quantized, real = [[1, -2, 7, 0, -8], [3, 4, -1, 2, 5]], [[0.5, -1, 3.5, 2, -14], [2, 3, -2, 16, 28]]
    operands = [tensor(real if op == QUANTIZE else quantized), [[0.5, 2], [1, 4]], [[0, -1], [1, -2]]]
    why = "Each row has a block of three and a short one of two."
    return case(op, "example", why, ".blocks", "int4", operands, {"block_size": 3})


def invalid(op: str) -> Iterator[Case]:
    for name, why, scales, zero_points, axis, block_size in (
        ("negative-size", "A block size is 0 or more.", [3, 3], [3, 3], 1, -2),
        ("axis-too-high", "Rank 2 has no axis 3.", [3, 3], [3, 3], 3, 2),
        ("axis-too-low", "Rank 2 has no axis -3.", [3, 3], [3, 3], -3, 2),
        ("too-few", "The short last block needs a scale too.", [3, 2], [3, 2], 1, 2),
        ("too-many", "Five elements make three blocks.", [3, 4], [3, 4], 1, 2),
        ("one-row", "Scales are not broadcast along the other axes.", [1, 3], [1, 3], 1, 2),
        ("extra-row", "On the other axes, the scales have the extents of x.", [4, 3], [4, 3], 1, 2),
        ("vector", "The scales have the rank of x.", [3], [3], 1, 2),
        ("per-axis", "With a block size, a scale per index of the axis is not enough.", [5], [5], 1, 2),
        ("too-few-zero-points", "Each block has a zero point.", [3, 3], [3, 2], 1, 2),
        ("transposed-zero-points", "The zero points have the shape of the scales.", [3, 2], [2, 3], 1, 3),
    ):
        attrs = {"axis": axis, "block_size": block_size}
        yield refused(op, f"blocks/invalid-{name}", why, QUANTIZED, [[3, 5], scales, zero_points], attrs)
