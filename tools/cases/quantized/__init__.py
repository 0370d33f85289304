"""The cases of the families with scales and zero points: quantization and integer_products."""

from collections.abc import Iterator

from opspec.operators.groups import INTEGER_CONVS, LINEAR, PRODUCTS, REQUANTIZING
from tools.cases.making import Case
from tools.cases.quantized import (
    arithmetic,
    biases,
    clamped_paths,
    clamps,
    convolutions,
    invalid_convolutions,
    linear,
    matrices,
    rounding,
    transposed,
)
from tools.cases.quantized.lawful import with_lawful_range
from tools.cases.quantized.products import TRANSPOSED, with_short_vectors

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
            yield with_lawful_range(_of_catalogue_2(case) if op == TRANSPOSED else case)
    if op in REQUANTIZING:
        for module in (transposed, biases, clamps, clamped_paths):
            for case in module.cases(op):
                yield with_lawful_range(_of_catalogue_2(case))


def _of_catalogue_2(case: Case) -> Case:
    return with_short_vectors(case) | {"since": 2}
