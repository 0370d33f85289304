"""What the harness knows about an operator. It knows nothing else, not even the name."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Callable, Literal, Mapping, NamedTuple, Sequence

import numpy as np

from opspec.operators.comparison import Comparison

REQUIRED: Any = object()
ACTIVATIONS = "nchw"

Shapes = Mapping[str, Sequence[int]]  # Of the operands that are given.
Attrs = Mapping[str, Any]


class Cost(NamedTuple):
    """What a call costs the reference, beyond a pass over its operands. A huge call is refused by this."""

    #: The elements of the result.
    result: int = 0
    #: The elements of the largest array on the way to it. An empty batch counts as one sample.
    cells: int = 0
    products: int = 0


@dataclass(frozen=True)
class Operand:
    name: str
    doc: str
    optional: bool = False
    #: For an operator that takes a memory order, the spec's order of the axes: ACTIVATIONS, "oihw" or "iohw".
    axes: str = ""
    #: As for an attribute.
    opt_in_since: int = 0


@dataclass(frozen=True)
class Attribute:
    name: str
    kind: Literal["int", "ints", "float", "text", "dtype"]
    doc: str
    default: Any = REQUIRED
    #: Entries for each spatial axis. The default is then one entry, repeated.
    per_axis: int = 0
    #: If it is handed only to implementations that ask for it, the catalogue version that added it.
    opt_in_since: int = 0
    #: For a number that may be None: a value that has the same effect, for C.
    neutral: float | None = None


@dataclass(frozen=True)
class Operator:
    name: str
    #: The spec as code. It takes its arguments by keyword, and raises ValueError on an invalid call.
    reference: Callable[..., np.ndarray]
    comparison: Comparison
    operands: tuple[Operand, ...]
    attributes: tuple[Attribute, ...] = ()
    #: Needed where the work can be far more than the operands' sizes. It may raise ValueError as well.
    cost: Callable[[Shapes, Attrs], Cost] | None = None
    #: The result's dtype: the first of these that is a given operand, an attribute or a dtype.
    #: With none, that of the first operand.
    result: tuple[str, ...] = ()
    #: The result's `axes`, as for an operand.
    result_axes: str = ""
    #: The operands that are added to a sum, in order; the others multiply to give its terms.
    addends: tuple[str, ...] = ()
    #: The operand that may be overwritten with the result.
    in_place: str | None = None
    #: The attribute whose length is the number of spatial axes, where the first operand does not tell.
    axes_from: str | None = None
    #: The length of the result's first axis depends on the data, so `out` has room for the most rows.
    variable_rows: bool = False
    #: The catalogue version that added it.
    since: int = 1
    #: Helper functions often have this name, so a Python module must list it in OPSPEC_OPT_IN.
    common_name: bool = False

    @property
    def parameters(self) -> tuple[Operand | Attribute, ...]:
        return (*self.operands, *self.attributes)

    @cached_property
    def added(self) -> dict[str, Any]:
        """The opt-in parameters that the first release did not know, with their defaults."""
        return {p.name: getattr(p, "default", None) for p in self.parameters if p.opt_in_since > 1}

    def spatial_axes(self, first_rank: int, attrs: Attrs) -> int:
        return len(attrs[self.axes_from]) if self.axes_from else max(first_rank - 2, 0)

    def defaults(self, axes: int) -> dict[str, Any]:
        return {
            a.name: [a.default] * (a.per_axis * axes) if a.per_axis and a.default is not None else a.default
            for a in self.attributes
            if a.default is not REQUIRED
        }

    @property
    def factors(self) -> list[str]:
        return [operand.name for operand in self.operands if operand.name not in self.addends]
