"""Limits on what a case may ask of the harness. A few lines of YAML can stand for gigabytes."""

from collections.abc import Sequence
from math import prod

from opspec.catalogue.schema import MAX_ELEMENTS, View
from opspec.catalogue.tensors import layout
from opspec.operators import Operator
from opspec.operators.record import Attrs, Shapes

MAX_CELLS = 1 << 25
MAX_PRODUCTS = 1 << 34
MAX_FILE_WORK = 1 << 29
MAX_SEQUENCE = 64
MAX_LIST = 64
MAX_SPAN = 4 * MAX_ELEMENTS
_PRODUCTS_PER_ELEMENT = 512


class TooLarge(ValueError):
    pass


def require_size(shape: Sequence[int] | None) -> None:
    if shape and prod(filter(None, shape)) > MAX_ELEMENTS:
        raise TooLarge(f"the shape {list(shape)} is over the limit of {MAX_ELEMENTS:,} elements")


def span(view: View | None, shape: list[int]) -> int:
    """The cells that a tensor lies across, its gaps included."""
    cells = prod(shape)
    if view and cells:
        cells = 1 + sum((n - 1) * step for n, step in zip(shape, layout(view, shape)["strides"]))
    if cells > MAX_SPAN:
        raise TooLarge(f"the {view} view of {shape} spans {cells:,} cells, over the limit of {MAX_SPAN:,}")
    return cells


def work(op: Operator, shapes: Shapes, attrs: Attrs) -> int:
    """A call's work beyond its operands and result, in elements. Raises ValueError if it is invalid."""
    result, cells, products = op.cost(shapes, attrs) if op.cost else (0, 0, 0)
    for amount, limit, what in (
        (result, MAX_ELEMENTS, "elements in the result"),
        (cells, MAX_CELLS, "cells when unfolded"),
        (products, MAX_PRODUCTS, "products"),
    ):
        if amount > limit:
            raise TooLarge(f"the call has {amount:,} {what}, over the limit of {limit:,}")
    return cells + products // _PRODUCTS_PER_ELEMENT
