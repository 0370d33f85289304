"""The topics tails, fast-paths, blocking and thresholds: sizes against tiles, blocks and narrow indices."""

from collections.abc import Iterator

from opspec.catalogue.schema import FLOATS
from tools.cases.choices import Dice, in_turn
from tools.cases.making import SINGLE, Case
from tools.cases.sums import SWAPPED, Sum, gemm, product, sum_case

SIZES = "tensor.sizes .sum"
_COUNTED = {"m": "rows", "k": "terms", "n": "columns"}
_AROUND = [size + step for size in (32, 64, 128, 256) for step in (-1, 0, 1)]
_TRANSPOSITIONS = ({}, {"b": SWAPPED}, {"a": SWAPPED}, {"a": SWAPPED, "b": SWAPPED})


def cases() -> Iterator[Case]:
    yield from _tiles()
    yield from _tails()
    yield from _shortcuts()
    yield from _blocks()
    yield from _thresholds()


def _with_other_dtype(number: int) -> tuple[str, ...]:
    return "float32", in_turn(("float16", "bfloat16", "float64"), number)


def _tiles() -> Iterator[Case]:
    """A micro-kernel has code for each count of leftover rows and columns. Tiles go up to 16 by 64."""
    why = "Each count of leftover rows and columns has code of its own, alone and after full tiles."
    for n in range(2, 66):
        m, k = 2 + (7 * n) % 31, 2 + (5 * n) % 33
        yield sum_case(gemm(m, k, n, bias=n % 3 > 0), "tails/", why, SIZES, _with_other_dtype(n // 2))
    why = "A transposed operand is packed by other code, which has tails of its own."
    for n in range(2, 35):
        m, k = 2 + (11 * n) % 19, 2 + (7 * n) % 33
        call = gemm(m, k, n, bias=n % 2 > 0).viewed(**in_turn(_TRANSPOSITIONS[1:], n))
        yield sum_case(call, "tails/", why, SIZES + " .transposed")


def _tails() -> Iterator[Case]:
    """One axis lies next to a multiple of a tile. The others have a tile and a tail, so that tails meet."""
    for axis, counted in _COUNTED.items():
        for number, size in enumerate(_AROUND):
            dice = Dice(f"matmul {axis} {size}")
            extents = {other: dice.pick((17, 19, 21, 23, 37)) for other in _COUNTED} | {axis: size}
            why = f"{size} {counted}: at or next to a multiple of 16."
            call = gemm(**extents, bias=number % 2 == 0).viewed(**dice.pick(_TRANSPOSITIONS))
            dtypes = FLOATS if size in (31, 257) else SINGLE
            yield sum_case(call, f"tails/{axis}-", why, SIZES, dtypes)
    why = "Every tile is full, so only the code without tails runs."
    for m, k, n in ((4, 4, 4), (8, 8, 8), (16, 16, 16), (32, 32, 32), (48, 64, 96), (128, 32, 128)):
        for views in _TRANSPOSITIONS[:2]:
            yield sum_case(
                gemm(m, k, n, bias=k != 8).viewed(**views),
                "tails/full-",
                why,
                SIZES,
                SINGLE if views else FLOATS,
            )


def _shortcuts() -> Iterator[Case]:
    lengths = ((3, 33), (8, 16), (17, 7), (31, 65), (67, 129), (259, 35), (1031, 19), (21, 1031))
    for number, (k, other) in enumerate(lengths):
        dtypes = FLOATS if k == 67 else SINGLE
        for turn, view in enumerate(("", SWAPPED)):
            bias = (number + turn) % 3 > 0
            why = "The shortcut for one row has vectors and blocks of its own."
            yield sum_case(gemm(1, k, other, bias).viewed(b=view), "fast-paths/", why, SIZES, dtypes)
            why = "The shortcut for one column has vectors and blocks of its own."
            yield sum_case(gemm(other, k, 1, bias).viewed(a=view), "fast-paths/", why, SIZES, dtypes)
        why = "A vector operand enters the shortcut for one row or one column."
        yield sum_case(product([k], [k, other], bias=True), "fast-paths/", why, SIZES + " .vectors")
        yield sum_case(product([other, k], [k]), "fast-paths/", why, SIZES + " .vectors")
        why = "A dot product has an unrolled loop and a tail."
        yield sum_case(product([k], [k]), "fast-paths/", why, SIZES + " .vectors", dtypes)
    why = "A few rows, columns or terms enter a routine that does not pack its operands."
    for few in (1, 2, 3, 4):
        yield sum_case(gemm(37, few, 67, bias=few % 2 > 0), "fast-paths/", why, SIZES, _with_other_dtype(few))
    for few in (2, 3, 4, 5, 8):
        for call in (gemm(few, 131, 67), gemm(few, 131, 67).viewed(b=SWAPPED), gemm(67, 131, few)):
            yield sum_case(call.but(bias=few != 3), "fast-paths/", why, SIZES, _with_other_dtype(few))
    why = "Small square matrices have unrolled routines."
    for size in (2, 3, 4):
        for number, views in enumerate(_TRANSPOSITIONS):
            call = product([5, size, size], [5, size, size]) if number == size % 4 else gemm(size, size, size)
            yield sum_case(call.viewed(**views), "fast-paths/", why, SIZES, _with_other_dtype(number))
    why = "A batch is shared out between threads or vector lanes, with a rest."
    for batch in (7, 8, 17, 33, 65, 257):
        yield sum_case(product([batch, 3, 4], [batch, 4, 5], batch % 2 > 0), "fast-paths/", why, SIZES)
    why = "The products of attention, whose matrices fill whole tiles inside a batch."
    for call in (
        product([2, 3, 19, 32], [2, 3, 32, 19]).viewed(b=SWAPPED),
        product([2, 3, 19, 19], [2, 3, 19, 32]),
        product([2, 4, 1, 64], [2, 4, 64, 37]).viewed(b=SWAPPED),
        product([2, 2, 3, 17, 16], [2, 2, 1, 16, 33]).viewed(b=SWAPPED),
    ):
        yield sum_case(call, "fast-paths/", why, SIZES + " .broadcast", FLOATS)


def _blocks() -> Iterator[Case]:
    """Libraries cut K into blocks of 128 to 1,024, M into 64 to 768, and N into up to 4,096."""
    plans: list[tuple[Sum, tuple[str, ...], str]] = []
    why = "The last block of K is full, short or a single term, and is added to those before it."
    for number, k in enumerate((384, 385, 512, 513, 768, 1023, 1024, 1025, 1920, 2049, 4096, 4103)):
        dtypes = FLOATS if k in (513, 1024) else ("float32", in_turn(("float16", "float64"), number))
        plans.append((gemm(9, k, 19, bias=True).viewed(**in_turn(_TRANSPOSITIONS, number)), dtypes, why))
    why = "The rows or the columns fill several blocks, and the bias must follow them."
    for number, size in enumerate((512, 771, 1024, 2051, 4096, 4103)):
        views = in_turn(_TRANSPOSITIONS, number)
        plans.append((gemm(size, 5, 17, bias=True).viewed(**views), _with_other_dtype(number), why))
        plans.append((gemm(9, 5, size, bias=True).viewed(**views), _with_other_dtype(number), why))
    why = "Two axes pass their blocks at once, so packed scratch fills and an offset needs both indices."
    for call in (
        gemm(771, 521, 9),
        gemm(263, 1031, 5).viewed(a=SWAPPED),
        gemm(7, 521, 1031),
        gemm(7, 1031, 263).viewed(b=SWAPPED),
        gemm(2, 261, 4103),
        gemm(521, 3, 531),
        gemm(131, 2, 4103),
        gemm(1, 521, 531),
        gemm(1, 531, 521).viewed(b=SWAPPED),
        gemm(521, 531, 1),
    ):
        plans.append((call.but(bias=True), SINGLE, why))
    why = "All three axes pass a block, so each loop resumes inside the others."
    plans.append((gemm(267, 523, 277, bias=True), SINGLE, why))
    plans.append((gemm(131, 261, 139, bias=True), FLOATS, why))
    plans += [(gemm(139, 259, 131).viewed(**views), SINGLE, why) for views in _TRANSPOSITIONS[1:]]
    plans.append(
        (gemm(133, 263, 137).viewed(a="padded-rows", b="padded-rows", out="padded-rows"), SINGLE, why)
    )
    why = "The last blocks are all but full, so a tail that is rounded up reaches the end of the scratch."
    plans.append((gemm(127, 511, 255, bias=True), SINGLE, why))
    why = "Each matrix of a batch passes a block, so what was packed for one must not serve the next."
    for a, b in (([2], [2]), ([2], []), ([], [2]), ([2, 1], [2])):
        plans.append((product([*a, 67, 261], [*b, 261, 69], bias=True), SINGLE, why))
    for call, dtypes, why in plans:
        yield sum_case(call, "blocking/", why, SIZES, dtypes)


def _thresholds() -> Iterator[Case]:
    """One axis is long and the rest tiny. It passes its limit by a few, so that no luck hides a fault."""
    why = "Past 2,048, an index no longer fits a 16-bit float."
    for call in (gemm(2053, 2, 3), gemm(2, 2053, 3), gemm(2, 3, 2053), product([2053, 1, 2], [2053, 2, 2])):
        yield sum_case(call.but(bias=True), "thresholds/", why, SIZES, ("float16", "bfloat16"))
    why, size = "Past 65,536, 16-bit indices and launch grids end.", 65543
    for call in (
        gemm(size, 2, 2),
        gemm(2, size, 2),
        gemm(2, 2, size),
        gemm(1, 1, size),
        gemm(size, 1, 1),
        gemm(2, size, 2).viewed(b=SWAPPED),
        product([size], [size]),
        product([size, 1, 2], [size, 2, 1]),
        product([257, 1, 1, 2], [257, 2, 1]),
    ):
        yield sum_case(call.but(bias=True), "thresholds/", why, SIZES)
