"""Blocks: the shapes that kernels choose their loops by, memory, state and invalid calls."""

from collections.abc import Iterator

from opspec.authoring import tensor
from opspec.operators.arithmetic import is_float8
from opspec.worker import NIBBLES
from tools.cases.choices import Dice
from tools.cases.low_bits.calls import QUANTIZED, REALS, case, described, plain, refused
from tools.cases.low_bits.shapes import VIEWS
from tools.cases.making import SINGLE, Case
from tools.cases.quantized.linear import DEQUANTIZE, QUANTIZE

# The shape, the axis and the block size. Blocks along the last axis have one loop, and the others another.
_SHAPES = (
    ([7], 0, 3),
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
    shapes = [*_SHAPES, *(_MORE_SHAPES if dtype in NIBBLES else ()), *_crossed(f"{op} {dtype}")]
    for shape, axis, block_size in shapes:
        attrs = {"axis": axis, "block_size": block_size}
        yield case(op, described(shape, attrs), "", ".blocks", dtype, plain(op, dtype, shape, attrs), attrs)
    for shape, axis, block_size in _WITHOUT_ZERO_POINT if op == DEQUANTIZE or dtype == "uint8" else ():
        attrs = {"axis": axis, "block_size": block_size}
        operands = [*plain(op, dtype, shape, attrs)[:2], None]
        # bfloat16 does not hold these products of a uint8 that nothing is subtracted from.
        floats = ["float32", "float16"] if (op, dtype) == (DEQUANTIZE, "uint8") else REALS
        name = f"{described(shape, attrs)}-no-zero-point"
        yield case(op, name, "", ".blocks", dtype, operands, attrs, floats=floats)
    attrs = {"block_size": 2}
    for name, views, out in VIEWS[:3]:
        operands = plain(op, dtype, [2, 5, 3], attrs)
        yield case(op, name, "", "memory.views", dtype, operands, attrs, views=views, out=out)
    yield case(op, "empty-batch", "", "tensor.empty", dtype, plain(op, dtype, [0, 5], attrs), attrs)
    yield from _state(op, dtype)


def _crossed(label: str) -> Iterator[tuple[list[int], int, int]]:
    """Further combinations of the conditions, which differ between operators and between types."""
    dice = Dice(label)
    for block_size in (dice.pick((4, 6, 8)), dice.pick((5, 17, 33)), 16, 32, 64, 128):
        length = dice.pick((1, 2, 3, 5)) * block_size + dice.pick((0, 0, 1, block_size // 2, block_size - 1))
        before = dice.pick(([], [1], [2], [5], [3, 2]))
        after = dice.pick(([], [], [1], [2], [7], [16], [3, 3], [33])) if before else [dice.pick((3, 8, 40))]
        shape = [*before, length, *after]
        yield shape, dice.pick((len(before), len(before) - len(shape))), block_size


def _state(op: str, dtype: str) -> Iterator[Case]:
    x, scale, zero_point = plain(op, dtype, [2, 7], {"block_size": 4})
    other_zero_point = zero_point if is_float8(dtype) else [[3, 4], [1, 2]]
    for name, why, vectors, block_size in (
        ("first", "", [scale, zero_point], 4),
        ("new-size", "Blocks of 4 and of 6 give the scales one shape.", [scale, zero_point], 6),
        ("new-scales", "Only the values differ.", [[[5, 3], [7, 5]], other_zero_point], 6),
    ):
        keys = {"sequence": dtype, "floats": SINGLE}
        yield case(op, name, why, "state.none", dtype, [x, *vectors], {"block_size": block_size}, **keys)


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
