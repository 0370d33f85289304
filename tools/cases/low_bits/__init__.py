"""The opt-in cases of quantize_linear and dequantize_linear: float8, 4-bit integers and blocks.

No case mixes two quantised types, so a kernel that opts in to one of them gets a whole set.
"""

from collections.abc import Iterator

from opspec.catalogue.schema import OPT_IN_DTYPES
from opspec.operators.groups import LINEAR
from tools.cases.low_bits import arithmetic, blocks, common_blocks, hard_values, shapes
from tools.cases.low_bits.calls import QUANTIZED
from tools.cases.making import Case

OPS = LINEAR
TAGS = ["extended"]


def cases(op: str) -> Iterator[Case]:
    for dtype in OPT_IN_DTYPES:
        yield from arithmetic.cases(op, dtype)
        yield from shapes.cases(op, dtype)
    for dtype in QUANTIZED:
        yield from blocks.cases(op, dtype)
        yield from hard_values.cases(op, dtype)
        yield from common_blocks.cases(op, dtype)
    yield from shapes.invalid(op)
    yield from blocks.invalid(op)
