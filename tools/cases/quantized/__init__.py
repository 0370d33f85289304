"""The cases of the families with scales and zero points: quantization and integer_products."""

from collections.abc import Iterator

from opspec.operators.groups import INTEGER_CONVS, LINEAR, PRODUCTS
from tools.cases.making import Case
from tools.cases.quantized import arithmetic, convolutions, linear, matrices, rounding
from tools.cases.quantized.lawful import with_lawful_range

OPS = (*LINEAR, *PRODUCTS)
TAGS = ["extended"]


def cases(op: str) -> Iterator[Case]:
    if op in LINEAR:
        modules = [rounding, linear]
    elif op in INTEGER_CONVS:
        modules = [convolutions, arithmetic]
    else:
        modules = [matrices, arithmetic]
    for module in modules:
        yield from map(with_lawful_range, module.cases(op))
