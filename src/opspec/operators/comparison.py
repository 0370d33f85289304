"""The ways to compare a result with the right one. Each operator's record points to one."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Comparison:
    #: Bit patterns must match. Otherwise values must: a zero's sign is free, and a case may give a bound.
    by_bits: bool
    #: Any NaN matches any other.
    any_nan: bool
    #: The result is a sum of products, so that a bound can be derived for it.
    of_sums: bool = False
    #: Each element of the result is made from one of the first operand, which a failure then shows.
    elementwise: bool = False
    #: The operands are bit patterns and no numbers, so that no pattern is a sign of a mistake.
    opaque: bool = False
    #: The allowances that can excuse a wrong element.
    allowances: tuple[str, ...] = ()

    @property
    def one_nan_pattern(self) -> bool:
        """Whether all NaNs are given one pattern before bit patterns are compared or hashed."""
        return self.by_bits and self.any_nan


SUM = Comparison(
    by_bits=False,
    any_nan=True,
    of_sums=True,
    allowances=("transform", "tf32", "half-accumulate", "flush-to-zero", "finite-inputs"),
)
VALUES = Comparison(by_bits=False, any_nan=True)
CONVERSION = Comparison(
    by_bits=True,
    any_nan=True,
    elementwise=True,
    allowances=("double-rounding", "flush-to-zero", "finite-inputs"),
)
COPY = Comparison(by_bits=True, any_nan=False, allowances=("flush-to-zero", "finite-inputs"))
BITS = Comparison(by_bits=True, any_nan=False, elementwise=True, opaque=True)
