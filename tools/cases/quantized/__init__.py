"""The cases of the families with scales and zero points: quantization and integer_products."""

from collections.abc import Iterator

from opspec.operators.groups import INTEGER_CONVS, LINEAR, PRODUCTS, REQUANTIZING
from tools.cases.making import Case
from tools.cases.quantized import (
    arithmetic,
    biases,
    clamps,
    convolutions,
    invalid_convolutions,
    linear,
    matrices,
    rounding,
    transposed,
)
from tools.cases.quantized.lawful import with_lawful_range
from tools.cases.quantized.products import TRANSPOSED

OPS = (*LINEAR, *PRODUCTS)
TAGS = ["extended"]


def cases(op: str) -> Iterator[Case]:
    if op in LINEAR:
        modules = [rounding, linear]
    elif op in INTEGER_CONVS:
        modules = [convolutions, invalid_convolutions, arithmetic]
    else:
        modules = [matrices, arithmetic]
    for module in modules:
        for case in module.cases(op):
            yield with_lawful_range(case | {"since": 2} if op == TRANSPOSED else case)
    if op in REQUANTIZING:
        for module in (transposed, biases, clamps):
            for case in module.cases(op):
                yield with_lawful_range(case | {"since": 2})
